#include "story/view.hpp"

#include <algorithm>

#include "base/mix.hpp"

namespace steelyard::story {

std::int64_t View::value_of(Term term, const Casting& roles) const {
    if (is(term, TermKind::mark)) return store.get(fields.mark, MarkId{term.first});
    if (is(term, TermKind::times)) return store.get(fields.times, StoryEventId{term.first});
    if (lateness > 0 && info_of(term).reads == StatePart::clock) {
        return minds.clock_reading(term, calendar_tick());
    }
    return minds.value_of(term, {roles}, mind_queries);
}

std::int64_t View::evaluate(const Expression& expression, const Casting& roles) const {
    return expression.evaluate([&](Term term) { return value_of(term, roles); });
}

bool View::all_hold(std::span<const Expression> conditions, const Casting& roles) const {
    return std::ranges::all_of(conditions,
                               [&](const Expression& condition) { return evaluate(condition, roles) != 0; });
}

std::vector<std::int64_t> View::values_in(const Text& text, const Casting& roles) const {
    std::vector<std::int64_t> values;
    for (const Text::Piece& piece : text.pieces) {
        if (piece.value) values.push_back(evaluate(*piece.value, roles));
    }
    return values;
}

std::string View::words(const Text& text, const Casting& roles, std::span<const std::int64_t> values,
                        std::span<const std::string> names) const {
    auto kept = values.begin();
    return text.filled(
        [&](std::uint32_t role) {
            return role < names.size() ? names[role] : name_in_text(roles[role], mind_queries);
        },
        [&](const Expression& value) { return kept != values.end() ? *kept++ : evaluate(value, roles); });
}

std::uint64_t View::draw(StoryEventId event, ActorId lead, std::uint64_t purpose, Moment when) const {
    std::uint64_t bits = mix(queries.seed()) ^ index.salt[event];
    for (const std::int64_t part : {when.tick, when.firings, reference_to(lead)}) {
        bits = mix(bits + static_cast<std::uint64_t>(part));
    }
    return mix(bits + purpose);
}

bool View::is_pulse_due(const Hook& hook) const {
    const Tick since_first = calendar_tick() - hook.offset;
    return hook.cue == Hook::Cue::pulse && since_first >= 0 && since_first % hook.every == 0 &&
           (!hook.waits || fields.agenda.prompts(store) == 0);
}

bool View::is_picking(HookId hook) const {
    return fields.agenda.picks(store) > 0 &&
           std::ranges::any_of(index.events_on[hook],
                               [&](StoryEventId event) { return fields.agenda.picks(store, event) > 0; });
}

std::pair<FieldId, std::uint64_t> View::rest_of(const StoryEvent& event, const Casting& roles) const {
    if (event.given == 0 || !roles[0]) return {fields.rested.field, event.family.index()};
    return {fields.rested_for, row_of(event.family.index(), roles[0].index())};
}

bool View::lacks_a_character(const StoryEvent& event, const Casting& roles, std::size_t count) const {
    for (std::size_t role = 0; role < count; ++role) {
        if (!roles[role] || !minds.template_of(roles[role])) return true;
        if (minds.is_gone(roles[role]) && !event.roles[role].may_be_gone) return true;
    }
    return false;
}

}  // namespace steelyard::story
