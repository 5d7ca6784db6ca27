#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "rules/expression.hpp"

namespace steelyard::search::quest {

/// A value that is known only to lie between two others, both included. As a truth, `low` is 1 where it
/// surely holds, and `high` is 1 where it may.
template <class Number>
struct Interval {
    Number low;
    Number high;

    [[nodiscard]] constexpr bool is_exact() const { return low == high; }

    friend constexpr bool operator==(const Interval&, const Interval&) = default;
};

using Bounds = Interval<std::int64_t>;

inline constexpr Bounds any_value{INT64_MIN, INT64_MAX};

/// Plain numbers, with the same interface as the diagrams' `Functions`.
struct PlainNumbers {
    [[nodiscard]] static std::int64_t constant(std::int64_t number) { return number; }
    [[nodiscard]] static std::int64_t apply(Expression::Operation operation, std::int64_t left,
                                            std::int64_t right) {
        return Expression::combine(operation, left, right);
    }
    [[nodiscard]] static std::int64_t choose(std::int64_t condition, std::int64_t then,
                                             std::int64_t otherwise) {
        return condition != 0 ? then : otherwise;
    }
};

/// Evaluates expressions over intervals. A result holds every value that its operands could give, and is
/// exact where they are.
template <class Algebra, class Number>
class IntervalMath {
public:
    using Operation = Expression::Operation;
    using Value = Interval<Number>;

    constexpr explicit IntervalMath(Algebra& algebra) : algebra_(algebra) {}

    [[nodiscard]] Value constant(Bounds bounds) const { return {number(bounds.low), number(bounds.high)}; }
    [[nodiscard]] Value constant(std::int64_t value) const { return constant(Bounds{value, value}); }

    [[nodiscard]] Value truth(Value value) const {
        using enum Expression::Operation;
        const Number zero = number(0);
        if (value.is_exact()) return exact(apply(not_equal, value.low, zero));
        return {apply(logical_or, apply(greater, value.low, zero), apply(less, value.high, zero)),
                apply(logical_or, value.low, value.high)};
    }
    [[nodiscard]] Value negation(Value value) const { return combine(Operation::equal, value, constant(0)); }
    [[nodiscard]] Value both(Value left, Value right) const {
        return combine(Operation::logical_and, left, right);
    }
    [[nodiscard]] Value either(Value left, Value right) const {
        return combine(Operation::logical_or, left, right);
    }
    [[nodiscard]] Value clamped(Value value, Bounds limits) const {
        return combine(Operation::minimum, combine(Operation::maximum, value, constant(limits.low)),
                       constant(limits.high));
    }

    [[nodiscard]] Value combine(Operation operation, Value left, Value right) const {
        using enum Expression::Operation;
        if (left.is_exact() && right.is_exact()) return exact(apply(operation, left.low, right.low));
        switch (operation) {
            case logical_or:
            case logical_and: return rising(operation, truth(left), truth(right));
            case equal:
                return both(combine(less_or_equal, left, right), combine(greater_or_equal, left, right));
            case not_equal: return negation(combine(equal, left, right));
            case less:
            case less_or_equal: return rising(operation, Value{left.high, left.low}, right);
            case greater:
            case greater_or_equal:
            case subtract: return rising(operation, left, Value{right.high, right.low});
            case add:
            case minimum:
            case maximum: return rising(operation, left, right);
            case multiply: return corners(operation, left, right);
            case divide: return quotient(left, right);
            case remainder: return rest(left, right);
            case constant:
            case term:
            case negate:
            case logical_not: break;
        }
        return this->constant(any_value);
    }

    /// `value_of` gives the interval of a term.
    [[nodiscard]] Value evaluate(const Expression& expression, const auto& value_of) const {
        std::vector<Value> stack;
        for (const Expression::Instruction& step : expression.code()) {
            if (step.operation == Operation::constant) {
                stack.push_back(constant(step.constant));
            } else if (step.operation == Operation::term) {
                stack.push_back(value_of(step.term));
            } else if (step.operation == Operation::negate) {
                stack.back() = combine(Operation::subtract, constant(0), stack.back());
            } else if (step.operation == Operation::logical_not) {
                stack.back() = negation(stack.back());
            } else {
                const Value right = stack.back();
                stack.pop_back();
                stack.back() = combine(step.operation, stack.back(), right);
            }
        }
        return stack.back();
    }

private:
    [[nodiscard]] Number number(std::int64_t value) const { return algebra_.constant(value); }
    [[nodiscard]] Number apply(Operation operation, Number left, Number right) const {
        return algebra_.apply(operation, left, right);
    }
    [[nodiscard]] static Value exact(Number value) { return {value, value}; }

    /// For an operation that never falls as its operands go from their first ends to their second.
    [[nodiscard]] Value rising(Operation operation, Value left, Value right) const {
        return {apply(operation, left.low, right.low), apply(operation, left.high, right.high)};
    }

    [[nodiscard]] Value corners(Operation operation, Value left, Value right) const {
        Value result = exact(apply(operation, left.low, right.low));
        for (const Number corner :
             {apply(operation, left.low, right.high), apply(operation, left.high, right.low),
              apply(operation, left.high, right.high)}) {
            result = {apply(Operation::minimum, result.low, corner),
                      apply(Operation::maximum, result.high, corner)};
        }
        return result;
    }

    [[nodiscard]] Value choose(Number condition, Value then, Value otherwise) const {
        return {algebra_.choose(condition, then.low, otherwise.low),
                algebra_.choose(condition, then.high, otherwise.high)};
    }

    [[nodiscard]] Number is_single(Value value) const {
        return apply(Operation::equal, value.low, value.high);
    }

    /// The extremes are at the corners only if the divisor keeps its sign.
    [[nodiscard]] Value quotient(Value left, Value right) const {
        return choose(apply(Operation::logical_or, truth(right).low, is_single(right)),
                      corners(Operation::divide, left, right), constant(any_value));
    }

    [[nodiscard]] Value rest(Value left, Value right) const {
        using enum Expression::Operation;
        const Number zero = number(0);
        const Number most = apply(
            maximum, zero,
            apply(maximum, apply(subtract, right.high, number(1)), apply(subtract, number(-1), right.low)));
        const Value loose{apply(maximum, apply(minimum, left.low, zero), apply(subtract, zero, most)),
                          apply(minimum, apply(maximum, left.high, zero), most)};
        return choose(apply(logical_and, is_single(left), is_single(right)),
                      exact(apply(remainder, left.low, right.low)), loose);
    }

    Algebra& algebra_;
};

}  // namespace steelyard::search::quest
