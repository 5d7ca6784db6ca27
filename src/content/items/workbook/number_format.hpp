#pragma once

#include <string>
#include <string_view>

namespace steelyard::content {

/// What a cell's format adds to the meaning of its number. Rounding and grouping add nothing.
struct NumberFormat {
    /// From a code such as `0.0" kg"`.
    [[nodiscard]] static NumberFormat of_code(std::string_view code);
    /// From the number of a format that a workbook need not spell out.
    [[nodiscard]] static NumberFormat built_in(unsigned id);

    /// The text that is shown with the number, such as "kg".
    std::string words{};
    /// Why the number is not what the cell shows, as for `Cell::fault`.
    std::string_view fault{};
};

}  // namespace steelyard::content
