#pragma once

#include "rules/expression.hpp"

// A term can be about those who play a rule's roles, as in `other.hunger` and `self.friendship(other)`. The
// roles' numbers ride in the upper half of its kind.
namespace steelyard {

inline constexpr std::uint32_t most_roles = 4;

[[nodiscard]] constexpr Term with_roles(Term term, std::uint32_t first, std::uint32_t second = 0) {
    term.kind |= (first << 16U) | (second << 24U);
    return term;
}

[[nodiscard]] constexpr Term without_roles(Term term) {
    term.kind &= 0xFFFFU;
    return term;
}

[[nodiscard]] constexpr std::uint32_t first_role(Term term) {
    return (term.kind >> 16U) & 0xFFU;
}

[[nodiscard]] constexpr std::uint32_t second_role(Term term) {
    return term.kind >> 24U;
}

template <class Visitor>
void for_each_term(const Expression& expression, const Visitor& visit) {
    for (const Expression::Instruction& step : expression.code()) {
        if (step.operation == Expression::Operation::term) visit(step.term);
    }
}

template <class Test>
[[nodiscard]] bool all_terms(const Expression& expression, const Test& test) {
    bool all = true;
    for_each_term(expression, [&](Term term) { all = all && test(term); });
    return all;
}

}  // namespace steelyard
