#pragma once

#include "base/encoding.hpp"
#include "rules/effect.hpp"
#include "rules/text.hpp"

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

auto stored_members(Either<Effect> auto& effect) {
    return std::tuple_cat(std::tie(effect.target.kind, effect.target.first, effect.value),
                          since(5, effect.adds));
}

auto stored_members(Either<Text::Piece> auto& piece) {
    return std::tie(piece.words, piece.role, piece.value);
}

auto stored_members(Either<Text> auto& text) {
    return std::tie(text.pieces);
}

}  // namespace steelyard
