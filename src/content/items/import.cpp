#include "content/items/import.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// A JSON string is also a TOML string, except that TOML must escape the delete character.
std::string as_toml_string(const std::string& text) {
    std::string quoted = nlohmann::json(text).dump();
    for (std::size_t at = 0; (at = quoted.find('\x7F', at)) != std::string::npos;) {
        quoted.replace(at, 1, "\\u007F");
    }
    return quoted;
}

bool is_total(const ItemRow& row) {
    const auto says_so = [](const Cell& cell) {
        const std::string text = lower_case(cell.text);
        return text.starts_with("total weight") || text.starts_with("total (") || text.ends_with(" total") ||
               is_among(text, {"total", "total:", "totals", "subtotal", "sum", "summe", "gesamt", "razem",
                               "suma", "totale", "totaal"});
    };
    return says_so(row.name) || (row.name.text.empty() && says_so(row.id));
}

/// What is wrong with a row, its weight aside.
std::optional<std::string> objection_to(const ItemRow& row) {
    if (!row.fault.empty()) return quote(row.name.text) + ": " + row.fault;
    if (!row.name.fault.empty()) return fmt::format("this row's name {}", row.name.fault);
    if (!row.id.fault.empty()) return fmt::format("the id of {} {}", quote(row.name.text), row.id.fault);
    if (is_among(row.name.text, {"", "{...}", "[...]"})) return "this row has no name";
    if (!is_utf8(row.name.text)) return "this name is not UTF-8; save the table as UTF-8";
    return std::nullopt;
}

/// From the weight's own cell, or else from the row's cell of units.
std::optional<MassUnit> unit_of(const ItemRow& row) {
    const std::optional<MassUnit> written = WrittenWeight(row.weight.text).unit;
    return written ? written : unit_named(row.unit.text);
}

/// One mark for the whole column, if some of its cells show one and none shows the other.
DecimalMark mark_of(const Sheet& sheet) {
    std::set<DecimalMark> shown;
    for (const ItemRow& row : sheet.rows) {
        if (!row.weight.is_number) shown.insert(mark_shown_by(WrittenWeight(row.weight.text).number));
    }
    shown.erase(DecimalMark::unknown);
    return shown.size() == 1 ? *shown.begin() : DecimalMark::unknown;
}

class Importer {
public:
    Importer(const Sheet& sheet, std::string file, const ImportOptions& options)
        : sheet_(sheet),
          file_(std::move(file)),
          options_(options),
          mark_(options.decimal_mark != DecimalMark::unknown ? options.decimal_mark : mark_of(sheet)),
          unit_(sheet.unit ? sheet.unit : options.table_unit),
          has_weight_units_(sheet.has_weight_units || std::ranges::any_of(sheet.rows, [](const ItemRow& row) {
                                return unit_named(row.unit.text).has_value();
                            })) {}

    Import run() {
        const auto refuse = [&](const char* why) { throw SheetError(why, sheet_.weight_heading.position); };
        if (sheet_.rows.empty()) refuse("this table has no items");
        if (sheet_.unit && options_.table_unit && sheet_.unit != options_.table_unit) {
            refuse("this column names another unit than --table-unit does");
        }
        if (!unit_ &&
            std::ranges::none_of(sheet_.rows, [](const ItemRow& row) { return unit_of(row).has_value(); })) {
            // With a unit such as 0.1kg, 3 could be three of those or three kilograms.
            const Ratio& multiple = options_.unit.multiple;
            if (multiple.numerator != multiple.denominator ||
                has_any(sheet_.weight_heading.text, "([0123456789")) {
                refuse("the weights name no unit that is known; give it with --table-unit");
            }
            unit_ = options_.unit.unit;
            result_.notes.push_back(about(sheet_.weight_heading,
                                          "the weights name no unit in their cells or heading, so they are "
                                          "kept as they are; to convert them, give --table-unit"));
        }
        for (const std::string& note : sheet_.notes) result_.notes.push_back(about({}, note));
        for (const ItemRow& row : sheet_.rows) weigh(row);
        name_items();
        if (rounded_ > 0) {
            result_.notes.push_back(
                about(sheet_.weight_heading,
                      fmt::format("{} of the weights {} rounded", rounded_, rounded_ == 1 ? "was" : "were")));
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] Diagnostic about(const Cell& cell, std::string message) const {
        return {file_, cell.position.line, cell.position.column, std::move(message)};
    }

    void weigh(const ItemRow& row) {
        if (is_total(row)) {
            result_.notes.push_back(about(row.name, "this row is a total, not an item, and is left out"));
        } else if (std::optional<std::string> objection = objection_to(row)) {
            result_.bad_rows.push_back(about(row.name, std::move(*objection)));
        } else if (const auto weight = weight_of(row)) {
            weighed_.push_back(&row);
            result_.items.push_back({"", row.name.text, *weight});
        } else {
            const std::string written = row.weight.text.empty() ? "" : ", " + quote(row.weight.text) + ",";
            result_.bad_rows.push_back(
                about(row.weight,
                      fmt::format("the weight of {}{} {}", quote(row.name.text), written, weight.error())));
        }
    }

    /// A row that is left out takes no name, so the rest are named as if it were not there.
    void name_items() {
        const std::vector<std::string> names = thing_names(weighed_);
        for (std::size_t item = 0; item < names.size(); ++item) {
            result_.items[item].name = names[item];
            if (const Cell& id = weighed_[item]->id; names[item].empty()) {
                result_.bad_rows.push_back(about(id, "an earlier row has the id " + quote(id.text) + " too"));
            }
        }
        std::erase_if(result_.items, [](const ImportedItem& item) { return item.name.empty(); });
        std::ranges::stable_sort(result_.bad_rows, {}, &Diagnostic::line);
    }

    /// A cell of units must not be overruled in silence, nor overrule a heading.
    [[nodiscard]] std::optional<std::string> objection_to_unit(const ItemRow& row) const {
        if (!row.unit.fault.empty()) return fmt::format("has a unit that {}", row.unit.fault);
        if (row.unit.text.empty() || is_dash(row.unit.text) || !has_weight_units_) return std::nullopt;
        const std::optional<MassUnit> beside = unit_named(row.unit.text);
        const std::optional<MassUnit> written = WrittenWeight(row.weight.text).unit;
        if (!beside && !written) return "is in " + quote(row.unit.text) + ", which is not a known unit";
        if (const std::optional<MassUnit> other = written ? written : sheet_.unit;
            beside && other && other != beside) {
            return fmt::format("has the unit {}, but its {} names another", quote(row.unit.text),
                               written ? "cell" : "heading");
        }
        return std::nullopt;
    }

    Result<Weight, std::string> weight_of(const ItemRow& row) {
        if (!row.weight.fault.empty()) return failure(std::string(row.weight.fault));
        if (row.weight.text.empty()) return failure("is missing; write 0 or a dash for weightless");
        const WrittenWeight written(row.weight.text);
        if (is_dash(written.number)) return 0;
        const auto amount = read_amount(written.number, row.weight.is_number ? DecimalMark::point : mark_);
        if (!amount) return failure(amount.error());
        if (amount->numerator == 0) return 0;
        if (std::optional<std::string> objection = objection_to_unit(row)) return failure(*objection);
        const std::optional<MassUnit> unit = unit_of(row) ? unit_of(row) : unit_;
        if (!unit) return failure("has no unit, though others have; add one, or give --table-unit");

        const auto [nearest, is_exact] = options_.unit.convert(*amount, *unit);
        if (nearest > RoomDefinition::max_number) return failure("is more than 10^12 units");
        if (is_exact) return nearest;
        if (!options_.round) {
            return failure("is not a whole number of units; choose a smaller --unit, or give --round");
        }
        ++rounded_;
        if (nearest == 0) {
            result_.notes.push_back(
                about(row.weight, quote(row.name.text) + " is rounded to 0, which is weightless"));
        }
        return nearest;
    }

    const Sheet& sheet_;
    std::string file_;
    const ImportOptions& options_;
    DecimalMark mark_;
    std::optional<MassUnit> unit_;
    bool has_weight_units_;
    std::vector<const ItemRow*> weighed_;  ///< The row of each item.
    std::size_t rounded_ = 0;
    Import result_;
};

Result<Import, Diagnostics> import_sheet(const std::filesystem::path& path, const ImportOptions& options,
                                         const std::function<Sheet()>& read) {
    try {
        return Importer(read(), utf8_text(path), options).run();
    } catch (const SheetError& error) {
        return failure(
            Diagnostics{{utf8_text(path), error.position.line, error.position.column, error.what()}});
    }
}

}  // namespace

std::string Import::toml() const {
    std::string text = "[things]\n";
    for (const auto& [name, label, weight] : items) {
        text += fmt::format("{} = {{ label = {}, weight = {} }}\n", name, as_toml_string(label), weight);
    }
    return text;
}

Result<Import, Diagnostics> import_items(std::string_view text, const std::filesystem::path& path,
                                         const ImportOptions& options) {
    if (text.starts_with("\xD0\xCF\x11\xE0")) {
        return fault_of(path, "this is an .xls workbook, or one with a password; save it as a plain .xlsx");
    }
    if (options.sheet) return fault_of(path, "--sheet is for an .xlsx workbook, and this is none");
    if (const auto objection = objection_to_text(text, limits::item_table_bytes)) {
        return fault_of(path, *objection);
    }
    text = without_byte_order_mark(text);
    if (trimmed(text).empty()) return fault_of(path, "this file is empty");
    const std::string extension = extension_of(path);
    const bool is_json = extension == ".json" || (extension != ".csv" && extension != ".tsv" &&
                                                  trimmed(text).find_first_of("[{") == 0);
    const auto read = is_json ? read_json_items : read_delimited;
    return import_sheet(path, options, [&] { return read(text, options.columns); });
}

Result<Import, Diagnostics> import_workbook(const PartReader& parts, const std::filesystem::path& path,
                                            const ImportOptions& options) {
    return import_sheet(path, options, [&] { return read_workbook(parts, options.sheet, options.columns); });
}

}  // namespace steelyard::content
