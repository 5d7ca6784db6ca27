#pragma once

#include "check/story/programs.hpp"
#include "check/story/variables.hpp"

namespace steelyard::search::quest {

/// A story's expressions, as functions of a model's state.
class StoryTerms {
public:
    using Quantity = Interval<Function>;

    /// Both must outlive it.
    StoryTerms(const Variables& variables, symbolic::Functions& functions);

    [[nodiscard]] Quantity value_of(Term term, const Casting& roles);
    [[nodiscard]] Quantity value_of(const Expression& expression, const Casting& roles = {});
    [[nodiscard]] Truth holds(const Expression& condition, const Casting& roles = {}) {
        return math.truth(value_of(condition, roles));
    }
    /// A variable's own value.
    [[nodiscard]] Function raw(Level level);
    [[nodiscard]] Truth equals(const Key& key, Value value);
    [[nodiscard]] Truth is_set(const Key& key) { return math.negation(equals(key, 0)); }
    [[nodiscard]] Truth has_status(Status status) {
        return equals({Key::Kind::status}, quest::value_of(status));
    }
    [[nodiscard]] Truth is_gone(ActorId actor) { return value_of(gone_symbol.term(), {actor}); }
    /// Whether one of an event's characters has gone, in a role that does not allow it.
    [[nodiscard]] Truth lacks_a_character(const story::StoryEvent& event, const Casting& roles);
    /// Whether the player can give a command.
    [[nodiscard]] Truth is_players_turn();
    /// The values of a symbol's variable that stand for a quantity.
    [[nodiscard]] symbolic::Relations::Choice encoded(const Key& key, Quantity quantity);

    static constexpr Truth yes{Function::one, Function::one};
    static constexpr Truth no{Function::zero, Function::zero};
    static constexpr Truth perhaps{Function::zero, Function::one};

    const IntervalMath<symbolic::Functions, Function> math;

private:
    [[nodiscard]] Quantity clock_reading(Term term);
    [[nodiscard]] Quantity of_variable(const Key& key, const std::function<Bounds(Value)>& bounds_for);

    const Variables& variables_;
    const Slice& slice_;
    symbolic::Functions& functions_;
    std::map<Key, Quantity> known_;
};

}  // namespace steelyard::search::quest
