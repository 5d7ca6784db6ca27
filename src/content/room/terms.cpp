#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/room/draft.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;
using Resolved = Result<Term, ExpressionError>;

/// One `owner.member` form.
struct MemberTerm {
    Kind owner;
    std::string_view name;
    std::string_view argument;
    TermKind term;
};

constexpr std::array<MemberTerm, 13> members{{
    {Kind::scale, "reading", "", TermKind::reading},
    {Kind::scale, "progress", "", TermKind::var},
    {Kind::pan, "weight", "", TermKind::pan_weight},
    {Kind::pan, "has", "THING", TermKind::site_has},
    {Kind::area, "has", "THING", TermKind::site_has},
    {Kind::door, "has", "THING", TermKind::site_has},
    {Kind::thing, "count", "", TermKind::thing_count},
    {Kind::thing, "weight", "", TermKind::thing_weight},
    {Kind::pit, "filled", "", TermKind::pit_filled},
    {Kind::player, "has", "THING", TermKind::player_has},
    {Kind::player, "load", "", TermKind::player_load},
    {Kind::player, "speed", "", TermKind::player_speed},
    {Kind::player, "at", "PLACE", TermKind::player_at},
}};

std::string spelled(std::string_view owner, const MemberTerm& member) {
    return quote(fmt::format(fmt::runtime(member.argument.empty() ? "{}.{}" : "{}.{}({})"), owner,
                             member.name, member.argument));
}

/// "; write 'pan.weight' or 'pan.has(THING)'", or nothing if the owner has no members.
std::string usage(std::string_view name, Kind owner) {
    std::vector<std::string> forms;
    for (const MemberTerm& member : members) {
        if (member.owner == owner) forms.push_back(spelled(name, member));
    }
    return forms.empty() ? "" : fmt::format("; write {}", fmt::join(forms, " or "));
}

Resolved resolve_bare(const Draft& draft, Word name) {
    if (name.text == "player") {
        return error_at(name, "'player' is not a value" + usage(name.text, Kind::player));
    }
    if (const Symbol* modifier = draft.names.find(name.text);
        modifier != nullptr && modifier->kind == Kind::modifier) {
        const auto signals = static_cast<std::uint32_t>(draft.names.entries(Kind::signal).size());
        return make_term(TermKind::signal, signals + modifier->index);
    }
    const auto symbol = draft.names.look_up(name.text, {Kind::scale, Kind::signal, Kind::var},
                                            {"true", "false", "not", "min", "max"});
    if (!symbol) {
        const Symbol* const other = draft.names.find(name.text);
        return error_at(name, symbol.error() + (other != nullptr ? usage(name.text, other->kind) : ""));
    }
    if (symbol->kind == Kind::scale) return make_term(TermKind::scale, symbol->index);
    return make_term(symbol->kind == Kind::signal ? TermKind::signal : TermKind::var, symbol->index);
}

Result<MemberTerm, ExpressionError> find_member(const Reference& reference, Kind owner) {
    std::vector<std::string_view> valid;
    for (const MemberTerm& member : members) {
        if (member.owner != owner) continue;
        valid.push_back(member.name);
        if (member.name != reference.member.text) continue;
        if (member.argument.empty() != reference.argument.has_value()) return member;
        return error_at(reference.member, "write this as " + spelled(reference.name.text, member));
    }
    const std::string meant = suggestion(reference.member.text, valid);
    return error_at(reference.member,
                    fmt::format("{} has no {}{}", quote(reference.name.text), quote(reference.member.text),
                                meant.empty() ? usage(reference.name.text, owner) : meant));
}

Resolved resolve_place(Draft& draft, Word place, bool is_quoted, std::uint32_t who) {
    const auto site = draft.geography.surroundings(place.text);
    if (!site) return error_at(place, site.error());
    if (!is_quoted && draft.room.sites[*site].name == place.text && draft.names.find(place.text) == nullptr) {
        return error_at(place, fmt::format(R"(a label needs quotes here: player.at("{}"))", place.text));
    }
    return make_term(TermKind::player_at, site->index(), who);
}

/// One that takes no argument.
Resolved resolve_member(Draft& draft, const Reference& reference, const MemberTerm& member,
                        std::uint32_t owner, std::uint32_t who) {
    if (member.term == TermKind::var) {
        const VarId progress = draft.progress_of(ScaleId{owner});
        if (!progress) return error_at(reference.member, "only a scale with 'readings' has 'progress'");
        return make_term(member.term, progress.index());
    }
    if (member.term != TermKind::pit_filled) return make_term(member.term, owner, who);
    const auto site = draft.geography.places(reference.name.text);
    if (!site) return error_at(reference.name, site.error());
    return make_term(member.term, site->index());
}

}  // namespace

Resolved resolve_term(Draft& draft, const Reference& reference) {
    const Word name = reference.name;
    if (reference.member.text.empty()) return resolve_bare(draft, name);

    Kind owner = Kind::player;
    std::uint32_t owner_index = 0;
    std::uint32_t who = 0;
    if (name.text != "player") {
        const auto symbol = draft.names.look_up(
            name.text, {Kind::scale, Kind::pan, Kind::area, Kind::door, Kind::thing, Kind::pit, Kind::player},
            {"player"});
        if (!symbol) return error_at(name, symbol.error());
        owner = symbol->kind;
        if (owner == Kind::player) {
            who = static_cast<std::uint32_t>(reference_to(draft.actor_of(*symbol)));
        } else {
            owner_index = symbol->index;
        }
    }
    const auto member = find_member(reference, owner);
    if (!member) return failure(member.error());
    if (!reference.argument) return resolve_member(draft, reference, *member, owner_index, who);

    const Word argument = *reference.argument;
    if (member->term == TermKind::player_at) {
        return resolve_place(draft, argument, reference.argument_is_quoted, who);
    }
    const auto thing = draft.names.look_up(argument.text, {Kind::thing});
    if (!thing) return error_at(argument, thing.error());
    if (owner == Kind::player) return make_term(member->term, thing->index, who);
    const auto site = draft.geography.places(name.text);
    if (!site) return error_at(name, site.error());
    return make_term(member->term, thing->index, site->index());
}

}  // namespace steelyard::content
