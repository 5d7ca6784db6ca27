#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "steelyard/base/result.hpp"
#include "steelyard/base/units.hpp"

// Weights as people type them: numbers, which are read exactly, and units of mass.
namespace steelyard::content {

/// Neither part is over 10^18.
struct Ratio {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;
};

enum class DecimalMark : char { unknown = '?', point = '.', comma = ',' };

/// A decimal, a fraction or both, as in "1,5", "2.5e3", "1/4", "1 1/2" and "1½". The mark settles "1,250".
/// Fails with what is wrong, as a predicate: "is negative".
[[nodiscard]] Result<Ratio, std::string> read_amount(std::string_view text, DecimalMark mark);

/// Whether it is a number at all, though `read_amount` may refuse it as negative or ambiguous.
[[nodiscard]] bool is_numeral(std::string_view text);

/// Tables use a dash to mean "nothing".
[[nodiscard]] bool is_dash(std::string_view text);

/// Gives the decimal mark that a number must be using, or `unknown` if it could be either.
[[nodiscard]] DecimalMark mark_shown_by(std::string_view text);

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
