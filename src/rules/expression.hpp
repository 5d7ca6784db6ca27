#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/base/result.hpp"

namespace steelyard {

/// A piece of an expression's text, with its offset in bytes.
struct Word {
    std::string_view text;
    std::size_t offset = 0;
};

/// A value that an expression asks of its context, as written: `name`, `name.member` or
/// `name.member(argument)`. A part that is left out is empty.
struct Reference {
    /// The member by which a context is asked for the draw in a `random`. Nobody can write it.
    static constexpr std::string_view draw = "()";

    Word name;
    Word member;
    std::optional<Word> argument;
    bool argument_is_quoted = false;
};

/// What a reference stands for. `rules/terms.hpp` gives the numbers their meaning.
struct Term {
    std::uint32_t kind = 0;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

struct ExpressionError {
    std::size_t offset = 0;  ///< In bytes, into the text.
    std::string message;
};

/// An error at a word, for a resolver to return.
[[nodiscard]] inline auto error_at(Word word, std::string message) {
    return failure(ExpressionError{word.offset, std::move(message)});
}

/// Turns a reference into a term, or says what is wrong with it.
using Resolver = std::function<Result<Term, ExpressionError>(const Reference&)>;

/// A compiled formula over whole numbers: the one language of conditions and effects. It knows no names of
/// its own but `true`, `false`, `min`, `max` and `random`. Immutable, so it can be shared between threads.
///
///     auto heavy = Expression::compile("load > 2 * 50", [](const Reference&) { return Term{}; });
///     heavy->evaluate([](Term) { return 120; });  // 1
class Expression {
public:
    /// How deeply brackets, calls, `not` and unary minus may nest.
    static constexpr std::size_t max_depth = 64;
    /// The largest number that may be written.
    static constexpr std::int64_t max_literal = 1'000'000'000'000;

    // clang-format off
    enum class Operation : std::uint8_t {
        constant, term, negate, logical_not,
        logical_or, logical_and, equal, not_equal, less, less_or_equal, greater, greater_or_equal,
        add, subtract, multiply, divide, remainder, minimum, maximum,
    };
    // clang-format on

    struct Instruction {
        Operation operation = Operation::constant;
        Term term{};
        std::int64_t constant = 0;
    };

    /// An expression that always has this value.
    explicit Expression(std::int64_t constant = 0) : code_{{.constant = constant}} {}
    /// An expression that has this term's value.
    explicit Expression(Term term) : code_{{Operation::term, term}} {}

    /// Fails with every bad reference up to the first error of syntax, and that error, in the text's order.
    [[nodiscard]] static Result<Expression, std::vector<ExpressionError>> compile(std::string_view text,
                                                                                  const Resolver& resolve);

    /// The expression with this `code()`. None if the code does not come to one value, or nests too deeply.
    [[nodiscard]] static std::optional<Expression> from_code(std::vector<Instruction> code);

    /// `value_of` maps a `Term` to a whole number. Evaluation cannot fail, and allocates nothing.
    template <class Context>
    [[nodiscard]] std::int64_t evaluate(const Context& value_of) const;

    /// The instructions in postfix order, for tools that reason about what an expression reads.
    [[nodiscard]] std::span<const Instruction> code() const { return code_; }
    /// Calls `visit` with each term, which it may change.
    void change_terms(const auto& visit) {
        for (Instruction& step : code_) {
            if (step.operation == Operation::term) visit(step.term);
        }
    }
    /// What an operation with two operands gives.
    [[nodiscard]] static std::int64_t combine(Operation operation, std::int64_t left, std::int64_t right);

private:
    /// Each level of nesting holds at most one waiting operand for each binary precedence, and one for a
    /// call. A `random` holds two more.
    static constexpr std::size_t max_stack = (6 * (max_depth + 2)) + 2;

    std::vector<Instruction> code_;
};

template <class Context>
std::int64_t Expression::evaluate(const Context& value_of) const {
    std::array<std::int64_t, max_stack> waiting;
    std::size_t depth = 0;
    std::int64_t value = 0;
    for (const Instruction& step : code_) {
        switch (step.operation) {
            case Operation::constant:
                waiting[depth++] = value;
                value = step.constant;
                break;
            case Operation::term:
                waiting[depth++] = value;
                value = value_of(step.term);
                break;
            case Operation::negate: value = combine(Operation::subtract, 0, value); break;
            case Operation::logical_not: value = value == 0 ? 1 : 0; break;
            default: value = combine(step.operation, waiting[--depth], value);
        }
    }
    return value;
}

}  // namespace steelyard
