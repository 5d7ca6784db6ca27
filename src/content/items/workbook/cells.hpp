#pragma once

#include <string>
#include <vector>

#include "content/items/records.hpp"
#include "content/items/workbook/package.hpp"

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

/// Merged cells, by their corners. Only the first has a value.
struct MergedRange {
    TextPosition first;
    TextPosition last;
};

struct Worksheet {
    std::vector<Record> rows;  ///< Those that are not empty, with only the cells that are not.
    std::vector<MergedRange> merges;
};

/// Turns a workbook's cells into text.
class CellReader {
public:
    /// `links` are the workbook's. `awaits_calculation` says that its formulas' results may be placeholders.
    CellReader(Package& package, const std::vector<Package::Link>& links, bool awaits_calculation);

    [[nodiscard]] Worksheet read(const std::string& part);

private:
    void read_styles(const std::string& part);
    [[nodiscard]] Record record_in(const pugi::xml_node& row, std::size_t line);
    [[nodiscard]] Cell cell_in(const pugi::xml_node& element) const;
    [[nodiscard]] Cell number_in(const pugi::xml_node& element) const;

    Package& package_;
    std::vector<std::string> shared_texts_;
    std::vector<NumberFormat> formats_;  ///< By a cell's style.
    bool awaits_calculation_;
};

}  // namespace steelyard::content
