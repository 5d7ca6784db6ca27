#pragma once

#include <optional>
#include <span>
#include <stdexcept>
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
    Cell weight_heading{};
    std::optional<MassUnit> unit{};  ///< The unit that the weights' heading names.
    /// The units' heading says that they are of weights. A plain "Unit" may be "each" or "box".
    bool has_weight_units = false;
    std::vector<ItemRow> rows{};
    /// What a user should know was left out.
    std::vector<std::string> notes{};
};

/// Why a table cannot be read at all. Every reader of items throws this.
struct SheetError : std::runtime_error {
    explicit SheetError(const std::string& message, TextPosition at = {})
        : std::runtime_error(message), position(at) {}

    TextPosition position;
};

/// Headings that the user has given, in place of those that are known.
struct ColumnChoice {
    std::optional<std::string> name;
    std::optional<std::string> weight;
};

/// Which of a row's cells are headings of each kind. More than one is ambiguous.
struct Columns {
    Columns(const std::vector<Cell>& headings, const ColumnChoice& choice);

    [[nodiscard]] bool has_one_of_each() const { return names.size() == 1 && weights.size() == 1; }
    /// Says why these are not one column of names and another of weights.
    [[nodiscard]] SheetError objection(const std::vector<Cell>& headings, const ColumnChoice& choice) const;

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
[[nodiscard]] Sheet read_delimited(std::string_view text, const ColumnChoice& choice);
[[nodiscard]] Sheet read_json_items(std::string_view text, const ColumnChoice& choice);

/// Makes a valid and distinct name for each row's thing, from its id if that can be a name, or else from its
/// label. A row that repeats an id gets an empty name. Saves refer to things by name, so a name depends on
/// other rows only where two labels give the same one.
[[nodiscard]] std::vector<std::string> thing_names(std::span<const ItemRow* const> rows);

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
