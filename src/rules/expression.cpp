#include "rules/expression.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "steelyard/base/saturating.hpp"

namespace steelyard {

std::optional<Expression> Expression::from_code(std::vector<Instruction> code) {
    std::size_t depth = 0;
    for (const Instruction& step : code) {
        const std::size_t operands = (step.operation >= Operation::negate ? 1U : 0U) +
                                     (step.operation >= Operation::logical_or ? 1U : 0U);
        if (step.operation > Operation::maximum || depth < operands) return std::nullopt;
        depth = depth - operands + 1;
        if (depth > max_stack) return std::nullopt;
    }
    if (depth != 1) return std::nullopt;
    Expression expression;
    expression.code_ = std::move(code);
    return expression;
}

std::int64_t Expression::combine(Operation operation, std::int64_t left, std::int64_t right) {
    const auto truth = [](bool holds) -> std::int64_t { return holds ? 1 : 0; };
    switch (operation) {
        case Operation::logical_or: return truth(left != 0 || right != 0);
        case Operation::logical_and: return truth(left != 0 && right != 0);
        case Operation::equal: return truth(left == right);
        case Operation::not_equal: return truth(left != right);
        case Operation::less: return truth(left < right);
        case Operation::less_or_equal: return truth(left <= right);
        case Operation::greater: return truth(left > right);
        case Operation::greater_or_equal: return truth(left >= right);
        case Operation::add: return saturating::add(left, right);
        case Operation::subtract: return saturating::subtract(left, right);
        case Operation::multiply: return saturating::multiply(left, right);
        case Operation::divide: return saturating::divide(left, right);
        case Operation::remainder: return saturating::remainder(left, right);
        case Operation::minimum: return std::min(left, right);
        case Operation::maximum: return std::max(left, right);
        default: assert(false && "not a binary operation"); return 0;
    }
}

}  // namespace steelyard
