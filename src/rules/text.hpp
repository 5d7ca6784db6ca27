#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/describe.hpp"

namespace steelyard {

/// Words with blanks in them, as in "{heir} asks for {heir.debts * 2} crowns".
struct Text {
    /// Words, and then a role's name, a value or nothing.
    struct Piece {
        std::string words{};
        std::optional<std::uint32_t> role{};
        std::optional<Expression> value{};
    };

    std::vector<Piece> pieces{};

    template <class NameOf, class Evaluate>
    [[nodiscard]] std::string filled(const NameOf& name_of, const Evaluate& evaluate) const {
        std::string text;
        for (const auto& [words, role, value] : pieces) {
            text += words;
            if (role) text += name_of(*role);
            if (value) text += std::to_string(evaluate(*value));
        }
        return text;
    }
};

void describe(Text& text, AnyVisitor auto& v) {
    v.list(text.pieces, SIZE_MAX, [&](Text::Piece& piece) {
        v.text(piece.words);
        v.optional(piece.role, [&](std::uint32_t& role) { v.ordinal(role, most_roles - 1); });
        v.optional(piece.value);
    });
}

}  // namespace steelyard
