#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "steelyard/base/result.hpp"

// Numbers as people type them, read exactly.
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

}  // namespace steelyard::content
