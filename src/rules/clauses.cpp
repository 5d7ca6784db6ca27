#include "rules/clauses.hpp"

#include <algorithm>
#include <tuple>

namespace steelyard {

std::vector<Expression> clauses_of(const Expression& condition) {
    const std::span<const Expression::Instruction> code = condition.code();
    // Where the operand that ends with each instruction begins.
    std::vector<std::size_t> starts;
    for (const Expression::Instruction& step : code) {
        std::size_t start = starts.size();
        if (step.operation >= Expression::Operation::negate) start = starts[start - 1];
        if (step.operation >= Expression::Operation::logical_or) start = starts[start - 1];
        starts.push_back(start);
    }
    std::vector<Expression> clauses;
    for (std::size_t end = code.size(); end > 0;) {
        if (code[end - 1].operation == Expression::Operation::logical_and) {
            --end;
            continue;
        }
        const std::span clause = code.first(end).subspan(starts[end - 1]);
        clauses.push_back(Expression::from_code({clause.begin(), clause.end()}).value_or(Expression{}));
        end = starts[end - 1];
    }
    std::ranges::reverse(clauses);
    return clauses;
}

bool CodeOrder::operator()(const Expression& ours, const Expression& theirs) const {
    const auto key = [](const Expression::Instruction& step) {
        return std::tuple{step.operation, step.term.kind, step.term.first, step.term.second, step.constant};
    };
    return std::ranges::lexicographical_compare(ours.code(), theirs.code(), {}, key, key);
}

}  // namespace steelyard
