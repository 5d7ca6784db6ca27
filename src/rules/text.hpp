#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "rules/roles.hpp"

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

    template <class Test>
    [[nodiscard]] bool is_sound(const Test& is_sound_term) const {
        return std::ranges::all_of(pieces, [&](const Piece& piece) {
            return piece.role.value_or(0) < most_roles &&
                   (!piece.value || all_terms(*piece.value, is_sound_term));
        });
    }
};

}  // namespace steelyard
