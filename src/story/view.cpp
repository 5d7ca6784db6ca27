#include "story/view.hpp"

#include "base/mix.hpp"

namespace steelyard::story {

std::int64_t View::value_of(Term term, const Casting& roles) const {
    if (is(term, TermKind::mark)) return store.get(fields.mark, MarkId{term.first});
    if (is(term, TermKind::times)) return store.get(fields.times, StoryEventId{term.first});
    return minds.value_of(term, {roles}, around);
}

std::int64_t View::evaluate(const Expression& expression, const Casting& roles) const {
    return expression.evaluate([&](Term term) { return value_of(term, roles); });
}

std::string View::words(const Text& text, const Casting& roles) const {
    return text.filled([&](std::uint32_t role) { return name_in_text(roles[role], around); },
                       [&](const Expression& value) { return evaluate(value, roles); });
}

std::uint64_t View::draw(StoryEventId event, const Casting& roles, std::uint64_t purpose) const {
    std::uint64_t bits = mix(scenery.seed()) ^ index.salt[event];
    for (const std::int64_t part : {around.now(), store.get(fields.firings), reference_to(roles[0])}) {
        bits = mix(bits + static_cast<std::uint64_t>(part));
    }
    return mix(bits + purpose);
}

std::pair<FieldId, std::uint64_t> View::rest_of(const StoryEvent& event, const Casting& roles) const {
    if (event.given == 0 || !roles[0]) return {fields.rested.field, event.family.index()};
    return {fields.rested_for, row_of(event.family.index(), roles[0].index())};
}

bool View::lacks_a_player(const StoryEvent& event, const Casting& roles, std::size_t count) const {
    for (std::size_t role = 0; role < count; ++role) {
        if (!roles[role] || !minds.pattern(roles[role])) return true;
        if (minds.is_gone(roles[role]) && !event.roles[role].may_be_gone) return true;
    }
    return false;
}

}  // namespace steelyard::story
