#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/items/amount.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::content {

/// A unit of mass, by its size in eighths of a microgram, of which an ounce and a gram both have a whole
/// number.
enum class MassUnit : std::int64_t {};

/// From a word such as "kg", "Lbs." or "ounces".
[[nodiscard]] std::optional<MassUnit> unit_named(std::string_view word);

/// A weight as written: a number, and a unit if it ends in one.
struct WrittenWeight {
    explicit WrittenWeight(std::string_view text);

    std::string_view number;
    std::optional<MassUnit> unit;
};

/// What a weight of 1 stands for in a game, such as a quarter of a pound.
struct GameUnit {
    struct Converted {
        Weight nearest;  ///< Halves go up. It saturates.
        bool is_exact;
    };

    /// As in "g" or "0.25lb".
    [[nodiscard]] static std::optional<GameUnit> read(std::string_view text);

    [[nodiscard]] Converted convert(Ratio amount, MassUnit from) const;

    Ratio multiple;
    MassUnit unit;
};

}  // namespace steelyard::content
