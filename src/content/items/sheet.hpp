#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/error_log.hpp"
#include "content/items/mass.hpp"

// A table of items, whatever kind of file it came from.
namespace steelyard::content {

struct Cell {
    std::string text{};  ///< Trimmed.
    TextPosition position{};
    /// The file stores it as a number, so its decimal mark is a point.
    bool is_number = false;
    /// Why its text cannot be trusted, as a predicate: "is a date". It views a literal.
    std::string_view fault{};
};

struct ItemRow {
    Cell id{};
    Cell name{};
    Cell weight{};
    Cell unit{};
    /// Why the row's cells cannot be trusted, if so.
    std::string fault{};
};

struct Sheet {
    Cell weight_heading;
    std::optional<MassUnit> unit;  ///< The unit that the weights' heading names.
    std::vector<ItemRow> rows;
    /// What a user should know was left out.
    std::vector<std::string> notes{};
    /// The units' heading says that they are of weights. A plain "Unit" may be "each" or "box".
    bool has_weight_units = false;
};

struct SheetError {
    TextPosition position;
    std::string message;
};

/// Headings that the user has given, in place of those that are known.
struct ColumnChoice {
    std::optional<std::string> name;
    std::optional<std::string> weight;
};

/// Which of a row's cells are headings of each kind. More than one is ambiguous.
struct Columns {
    Columns(const std::vector<Cell>& headings, const ColumnChoice& choice);

    /// Why these are not one column of names and one of weights.
    [[nodiscard]] std::optional<SheetError> objection(const std::vector<Cell>& headings,
                                                      const ColumnChoice& choice) const;

    std::vector<std::size_t> ids;
    std::vector<std::size_t> names;
    std::vector<std::size_t> weights;
    std::vector<std::size_t> units;
    /// The units are headed "Weight unit" or the like, and not just "Unit".
    bool has_weight_units = false;
};

/// Whether text that is not known to be a weight looks like one: a number, perhaps with a unit, or a dash.
[[nodiscard]] bool looks_like_weight(std::string_view text);

/// The unit that a heading names, as in "Weight (kg)", "weight_kg" and "massLbs".
[[nodiscard]] std::optional<MassUnit> unit_in(std::string_view heading);

/// Reads cells that are separated by commas, semicolons, tabs or bars, whichever gives a header.
[[nodiscard]] Result<Sheet, SheetError> read_delimited(std::string_view text, const ColumnChoice& choice);
[[nodiscard]] Result<Sheet, SheetError> read_json_items(std::string_view text, const ColumnChoice& choice);

/// Turns offsets into positions. They must be asked for in rising order.
class PositionFinder {
public:
    explicit PositionFinder(std::string_view text) : text_(text) {}
    [[nodiscard]] TextPosition at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    TextPosition position_;
};

}  // namespace steelyard::content
