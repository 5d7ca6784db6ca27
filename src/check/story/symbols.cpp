#include "check/story/symbols.hpp"

#include <algorithm>
#include <set>

namespace steelyard::search::quest {

bool Symbol::is_stored() const {
    using enum TermKind;
    return kind == var || kind == mark || kind == times || kind == stat || kind == trait || kind == gone;
}

Bounds limits_of(const RoomData& room, Symbol symbol) {
    constexpr std::int64_t last_hour = 23;
    switch (symbol.kind) {
        case TermKind::var: return {room.vars[VarId{symbol.index}].min, room.vars[VarId{symbol.index}].max};
        case TermKind::stat:
            return {room.cast.stats[StatId{symbol.index}].min, room.cast.stats[StatId{symbol.index}].max};
        case TermKind::need: return {0, minds::worst_level};
        case TermKind::hour: return {0, last_hour};
        case TermKind::scale:
        case TermKind::player_at:
        case TermKind::trait:
        case TermKind::situation:
        case TermKind::made_from:
        case TermKind::doing:
        case TermKind::gone:
        case TermKind::beside:
        case TermKind::mark: return {0, 1};
        case TermKind::site_has:
        case TermKind::thing_count:
        case TermKind::player_has:
        case TermKind::tick:
        case TermKind::day:
        case TermKind::times: return {0, INT64_MAX};
        default: return any_value;
    }
}

Bounds start_of(const RoomData& room, Symbol symbol, TemplateId made_from) {
    const minds::Template& pattern = room.cast.templates[made_from];
    if (symbol.kind == TermKind::gone) return pattern.starts_gone ? Bounds{1, 1} : Bounds{0, 0};
    if (symbol.kind == TermKind::trait) {
        Bounds has{0, 0};
        for (const auto& [trait, percent] : pattern.traits) {
            if (trait.index() != symbol.index) continue;
            if (percent >= 100) has.low = 1;
            if (percent > 0) has.high = 1;
        }
        return has;
    }
    const minds::Var& stat = room.cast.stats[StatId{symbol.index}];
    Bounds start{stat.start, stat.start};
    for (const auto& [id, low, high] : pattern.stats) {
        if (id.index() != symbol.index) continue;
        start = {std::clamp(low, stat.min, stat.max), std::clamp(high, stat.min, stat.max)};
    }
    return start;
}

std::string name_of(const RoomData& room, Symbol symbol) {
    const TermInfo info = info_of(symbol.kind);
    std::string syntax(info.syntax);
    if (info.is_about_an_actor()) syntax.replace(0, syntax.find('.'), "player");
    std::string name = info.first.empty() ? "" : room.name_in(info.first, symbol.index);
    if (name.empty()) return syntax;
    if (symbol.kind == TermKind::mark) return name;
    // The operand is in brackets if it can be, and otherwise it is the first word that is no role.
    const bool is_argument = syntax.ends_with(')') && !syntax.ends_with("(ROLE)");
    std::size_t start = syntax.starts_with("ROLE.") ? syntax.find('.') + 1 : 0;
    if (is_argument) start = syntax.find('(') + 1;
    return syntax.replace(start, syntax.find_first_of(".()", start) - start, name);
}

void for_each_part(const RoomData& room, const Expression& expression,
                   const std::function<void(const Expression&)>& visit) {
    std::set<std::uint32_t> signals;
    for (std::vector<const Expression*> pending{&expression}; !pending.empty();) {
        const Expression& part = *pending.back();
        pending.pop_back();
        visit(part);
        for_each_term(part, [&](Term term) {
            if (is(term, TermKind::signal) && signals.insert(term.first).second) {
                pending.push_back(&room.signals[SignalId{term.first}].value);
            }
        });
    }
}

std::vector<Term> leaves_of(const RoomData& room, const Expression& expression) {
    std::vector<Term> leaves;
    for_each_part(room, expression, [&](const Expression& part) {
        for_each_term(part, [&](Term term) {
            if (!is(term, TermKind::signal)) leaves.push_back(term);
        });
    });
    return leaves;
}

std::vector<const story::FollowUp*> follow_ups_of(const story::StoryEvent& event) {
    std::vector<const story::FollowUp*> all;
    all.reserve(event.follow_ups.size());
    for (const story::FollowUp& next : event.follow_ups) all.push_back(&next);
    if (event.otherwise) all.push_back(&*event.otherwise);
    if (event.instead) all.push_back(&*event.instead);
    return all;
}

Casting handed_on(const story::FollowUp& next, const Casting& roles) {
    Casting given{};
    std::ranges::transform(next.roles, given.begin(), [&](std::uint32_t role) { return roles[role]; });
    return given;
}

Casting first_roles(Casting roles, std::size_t count) {
    std::ranges::fill(std::span(roles).subspan(count), ActorId{});
    return roles;
}

}  // namespace steelyard::search::quest
