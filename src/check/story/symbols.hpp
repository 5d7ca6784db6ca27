#pragma once

#include <functional>
#include <string>
#include <vector>

#include "check/story/interval.hpp"
#include "world/room_data.hpp"

// The names by which the checker of stories knows a world's values, and the links between its events.
namespace steelyard::search::quest {

/// A term without its roles, such as a var, or one stat of any character.
struct Symbol {
    TermKind kind = TermKind::var;
    std::uint32_t index = 0;

    [[nodiscard]] static Symbol of(Term term) { return {kind_of(term), term.first}; }
    [[nodiscard]] static Symbol times_of(StoryEventId event) { return {TermKind::times, event.index()}; }
    [[nodiscard]] Term term() const { return make_term(kind, index); }

    /// Whether it keeps its value until an effect or an event changes it. Only these can be searched.
    [[nodiscard]] bool is_stored() const;
    [[nodiscard]] bool is_clock() const { return info_of(kind).reads == StatePart::clock; }
    [[nodiscard]] bool is_of_a_character() const { return info_of(kind).reads == StatePart::character; }

    friend constexpr auto operator<=>(const Symbol&, const Symbol&) = default;
};

inline constexpr Symbol gone_symbol{TermKind::gone};

/// The values that the rules of the game allow it.
[[nodiscard]] Bounds limits_of(const RoomData& room, Symbol symbol);
/// The values that a character's stat, trait or `gone` can start with, over all seeds.
[[nodiscard]] Bounds start_of(const RoomData& room, Symbol symbol, TemplateId made_from);
/// As a designer would know it, such as "gold" or "ROLE.hunger".
[[nodiscard]] std::string name_of(const RoomData& room, Symbol symbol);

/// Visits an expression, and then once each the signals that it reads, directly or not.
void for_each_part(const RoomData& room, const Expression& expression,
                   const std::function<void(const Expression&)>& visit);
/// The terms of all those, but for the signals themselves.
[[nodiscard]] std::vector<Term> leaves_of(const RoomData& room, const Expression& expression);

/// An event's `then`, `otherwise` and `instead`, in that order.
[[nodiscard]] std::vector<const story::FollowUp*> follow_ups_of(const story::StoryEvent& event);
/// The characters that a follow-up is given.
[[nodiscard]] Casting handed_on(const story::FollowUp& next, const Casting& roles);
/// The first so many roles.
[[nodiscard]] Casting first_roles(Casting roles, std::size_t count);

/// What a stored symbol becomes by an effect, given its value before and that of the effect's expression.
template <class Math, class Value>
[[nodiscard]] Value outcome_of(const Math& math, const RoomData& room, const Effect& effect, Value before,
                               Value value) {
    const Symbol symbol = Symbol::of(effect.target);
    if (symbol.kind == TermKind::mark || symbol.kind == TermKind::gone) return math.truth(value);
    return math.clamped(effect.adds() ? math.combine(Expression::Operation::add, before, value) : value,
                        limits_of(room, symbol));
}

}  // namespace steelyard::search::quest
