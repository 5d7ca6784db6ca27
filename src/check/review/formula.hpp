#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "check/model/packed_state.hpp"

// Reasoning about a room's expressions. None of it recurses, since a sum may have a million terms.
namespace steelyard::search {

/// Writes a term or an expression as a designer would.
[[nodiscard]] std::string text_of(const RoomData& room, Term term);
[[nodiscard]] std::string text_of(const RoomData& room, const Expression& expression);
/// The file's own text for the door, action, scale or signal of that name, or else `text_of`.
[[nodiscard]] std::string written_text(const RoomData& room, std::string_view name,
                                       const Expression& expression);
/// The action's `if` joined with one more condition. An `if` that always holds is left out.
[[nodiscard]] std::string condition_with(const RoomData& room, const ActionDefinition& action,
                                         const std::string& more);

/// Lists each term once, in the order written.
[[nodiscard]] std::vector<Term> terms_of(const Expression& expression);

/// A term that gives an expression its value.
struct Culprit {
    Term term;
    std::int64_t value = 0;
    /// To change the expression's value, it would have to rise rather than fall.
    bool is_too_low = false;
};

/// The terms that decide the value, each once. An `and` that fails gives only the terms of its false parts. A
/// signal that is not 0 adds the terms of its own expression.
[[nodiscard]] std::vector<Culprit> culprits_in(const PackedState& state, const Expression& expression);

/// How far a reading is from a band; 0 within it.
[[nodiscard]] Weight gap_between(Weight reading, Band band);

/// Measures how far expressions are from holding, so that the nearest miss can be shown.
class Distance {
public:
    /// The result is 0 only if it holds. The parts of an `and` add up, and a comparison counts its gap.
    [[nodiscard]] std::int64_t to_true(const PackedState& state, const Expression& expression);

private:
    struct Operand {
        std::int64_t value;
        std::int64_t to_true;
        std::int64_t to_false;
    };

    static Operand plain(std::int64_t value);
    static Operand joined(Expression::Operation operation, Operand left, Operand right);

    std::vector<Operand> stack_;
};

/// Calls `visit(term, is_negated)`, with whether an odd number of `not`s stand over the term.
void for_each_signed_term(const Expression& expression, const std::function<void(Term, bool)>& visit);

/// Whether the expression is sure to be 0 while the terms that `is_zero` picks are.
[[nodiscard]] bool is_zero_given(const Expression& expression, const std::function<bool(Term)>& is_zero);

}  // namespace steelyard::search
