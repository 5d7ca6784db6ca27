#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/items/sheet.hpp"

// Rows of cells under a header, whether they come from CSV or from a workbook.
namespace steelyard::content {

/// One row. It has at least one cell.
struct Record {
    enum class Mark : std::uint8_t {
        none,
        doubtful,  ///< It starts with '#' or '//', as both a comment and "#2 pencil" may.
        comment,   ///< It starts as only a comment usually does, such as with "# ".
    };

    std::vector<Cell> cells{};
    /// Each cell's column, counted from 0 and in rising order. A workbook leaves gaps.
    std::vector<std::size_t> columns{};
    Mark mark = Mark::none;
    /// Why its cells cannot be trusted, if so.
    std::string fault{};

    /// If the column has no cell, this gives an empty one that is positioned at the row's start.
    [[nodiscard]] Cell at(std::size_t column) const;
};

[[nodiscard]] bool starts_like_comment(std::string_view text);

/// A row with one heading of names and one of weights.
struct Header {
    /// Whether a row is blank, a remark, a rule such as "---", or a repeat of the header.
    [[nodiscard]] bool is_filler(const Record& record) const;
    /// Reads the items from the rows under the header. The caller has removed the filler.
    [[nodiscard]] Sheet read(const std::vector<Record>& below) const;

    [[nodiscard]] std::size_t weight_column() const { return row.columns[columns.weights.front()]; }
    /// Lists the columns that an item is read from.
    [[nodiscard]] std::vector<std::size_t> columns_read() const;
    [[nodiscard]] ItemRow item_in(const Record& record) const;

    Record row;
    Columns columns;
    std::vector<Record> above;
};

class HeaderFinder {
public:
    /// The choice must outlive it.
    explicit HeaderFinder(const ColumnChoice& choice) : choice_(choice) {}

    /// Takes rows up to the header, which must be among the first.
    [[nodiscard]] std::optional<Header> find(const std::function<std::optional<Record>()>& next);
    /// After every search has failed, says what is wrong with the row that looked most like a header.
    [[nodiscard]] SheetError objection() const {
        return Columns(likeliest_, choice_).objection(likeliest_, choice_);
    }

private:
    const ColumnChoice& choice_;
    std::vector<Cell> likeliest_;
    std::pair<std::size_t, std::size_t> best_likeness_;
};

}  // namespace steelyard::content
