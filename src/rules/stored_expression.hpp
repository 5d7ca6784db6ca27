#pragma once

#include "base/encoding.hpp"
#include "steelyard/rules/expression.hpp"

namespace steelyard {

auto stored_members(Either<Expression::Instruction> auto& step) {
    return std::tie(step.operation, step.term.kind, step.term.first, step.term.second, step.constant);
}

inline void encode(ByteWriter& out, const Expression& expression) {
    encode(out, expression.code());
}

inline void decode(ByteReader& in, Expression& expression) {
    std::vector<Expression::Instruction> code;
    decode(in, code);
    if (std::optional<Expression> sound = Expression::from_code(std::move(code))) {
        expression = std::move(*sound);
    } else {
        in.fail();
    }
}

}  // namespace steelyard
