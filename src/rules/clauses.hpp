#pragma once

#include <vector>

#include "rules/expression.hpp"

namespace steelyard {

/// The operands of a condition's outermost `and`s, from left to right. It holds just when they all do.
[[nodiscard]] std::vector<Expression> clauses_of(const Expression& condition);

/// A total order of expressions by their code, for finding those that are the same.
struct CodeOrder {
    [[nodiscard]] bool operator()(const Expression& ours, const Expression& theirs) const;
};

}  // namespace steelyard
