#include "content/items/records.hpp"

#include <algorithm>
#include <span>

#include "content/text.hpp"

namespace steelyard::content {

Cell Record::at(std::size_t column) const {
    const auto found = std::ranges::lower_bound(columns, column);
    if (found == columns.end() || *found != column) return {"", cells.front().position};
    return cells[static_cast<std::size_t>(found - columns.begin())];
}

bool starts_like_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//");
}

Header::Header(Record row, Columns columns, std::vector<Record> above)
    : row_(std::move(row)), columns_(std::move(columns)), above_(std::move(above)) {}

Cell Header::cell_in(const Record& record, const std::vector<std::size_t>& headings) const {
    return headings.empty() ? Cell{} : record.at(row_.columns[headings.front()]);
}

ItemRow Header::item_in(const Record& record) const {
    return {cell_in(record, columns_.ids), name_in(record), cell_in(record, columns_.weights),
            cell_in(record, columns_.units), record.fault};
}

std::vector<std::size_t> Header::columns_read() const {
    std::vector<std::size_t> read;
    for (const auto* const headings : {&columns_.ids, &columns_.names, &columns_.weights, &columns_.units}) {
        if (!headings->empty()) read.push_back(row_.columns[headings->front()]);
    }
    return read;
}

bool Header::is_filler(const Record& record) const {
    const auto is_blank = [](const Cell& cell) {
        return cell.fault.empty() && cell.text.find_first_not_of("-=:_ ") == std::string::npos;
    };
    const auto repeats = [&](std::size_t column) { return record.at(column).text == row_.at(column).text; };
    if (std::ranges::all_of(record.cells, is_blank)) return true;
    // Only a weight, even a faulty one, tells "# of arrows,3" from a remark.
    const std::string weight = record.at(weight_column()).text;
    const bool has_weight = looks_like_weight(weight) || weight.find_first_of("0123456789") == 0;
    if (record.mark != Record::Mark::none && !has_weight &&
        (record.mark == Record::Mark::comment ||
         std::ranges::all_of(std::span(record.cells).subspan(1), is_blank))) {
        return true;
    }
    return repeats(row_.columns[columns_.names.front()]) && repeats(weight_column());
}

Result<Sheet, SheetError> Header::read(const std::vector<Record>& below) const {
    const Cell heading = row_.at(weight_column());
    Sheet sheet{.weight_heading = heading,
                .unit = unit_in(heading.text),
                .rows = {},
                .has_weight_units = columns_.has_weight_units};
    // Sorting a sheet can move its header down among the items.
    for (const Record& record : above_) {
        ItemRow row = item_in(record);
        if (row.name.text.empty() || !looks_like_weight(row.weight.text) || is_filler(record)) continue;
        row.fault = "this looks like an item, but is above the header";
        sheet.rows.push_back(std::move(row));
    }
    for (const Record& record : below) {
        ItemRow row = item_in(record);
        const std::optional<MassUnit> unit = row.name.text.empty() ? unit_in(row.weight.text) : std::nullopt;
        if (unit && &record == &below.front() && !sheet.unit) sheet.unit = unit;
        if (unit && unit == sheet.unit) continue;
        // The rows under it may have other columns or another unit, so it must not merely be skipped.
        if (unit || (!Columns(record.cells, {}).weights.empty() &&
                     row.weight.text.find_first_of("0123456789") == std::string::npos)) {
            return failure(
                SheetError{record.cells.front().position,
                           "this is the header of another table; give each table a file of its own"});
        }
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

std::optional<Header> HeaderFinder::find(const std::function<std::optional<Record>()>& next) {
    constexpr std::size_t most_titles = 100;
    std::vector<Record> above;
    while (above.size() <= most_titles) {
        std::optional<Record> record = next();
        if (!record) break;
        if (record->mark == Record::Mark::comment) continue;
        Columns columns(record->cells, choice_);
        if (!columns.objection(record->cells, choice_) && columns.names != columns.weights) {
            return Header(std::move(*record), std::move(columns), std::move(above));
        }
        const std::pair likeness{columns.names.size() + columns.weights.size(), record->cells.size()};
        if (likeness > best_likeness_) likeliest_ = record->cells;
        best_likeness_ = std::max(best_likeness_, likeness);
        above.push_back(std::move(*record));
    }
    return std::nullopt;
}

SheetError HeaderFinder::objection() const {
    return Columns(likeliest_, choice_)
        .objection(likeliest_, choice_)
        .value_or(SheetError{{}, "the names and the weights need a column each"});
}

}  // namespace steelyard::content
