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

ItemRow Header::item_in(const Record& record) const {
    const auto under = [&](const std::vector<std::size_t>& headings) {
        return headings.empty() ? Cell{} : record.at(row.columns[headings.front()]);
    };
    return {under(columns.ids), under(columns.names), under(columns.weights), under(columns.units),
            record.fault};
}

std::vector<std::size_t> Header::columns_read() const {
    std::vector<std::size_t> read;
    for (const auto* const headings : {&columns.ids, &columns.names, &columns.weights, &columns.units}) {
        if (!headings->empty()) read.push_back(row.columns[headings->front()]);
    }
    return read;
}

bool Header::is_filler(const Record& record) const {
    const auto is_blank = [](const Cell& cell) {
        return cell.fault.empty() && cell.text.find_first_not_of("-=:_ ") == std::string::npos;
    };
    const auto repeats = [&](std::size_t column) { return record.at(column).text == row.at(column).text; };
    if (std::ranges::all_of(record.cells, is_blank)) return true;
    // Only a weight, even a faulty one, tells "# of arrows,3" from a remark.
    const std::string weight = record.at(weight_column()).text;
    const bool has_weight = looks_like_weight(weight) || weight.find_first_of("0123456789") == 0;
    if (record.mark != Record::Mark::none && !has_weight &&
        (record.mark == Record::Mark::comment ||
         std::ranges::all_of(std::span(record.cells).subspan(1), is_blank))) {
        return true;
    }
    return repeats(row.columns[columns.names.front()]) && repeats(weight_column());
}

Sheet Header::read(const std::vector<Record>& below) const {
    const Cell heading = row.at(weight_column());
    Sheet sheet{heading, unit_in(heading.text), columns.has_weight_units};
    // Sorting a sheet can move its header down among the items.
    for (const Record& record : above) {
        ItemRow item = item_in(record);
        if (item.name.text.empty() || !looks_like_weight(item.weight.text) || is_filler(record)) continue;
        item.fault = "this looks like an item, but is above the header";
        sheet.rows.push_back(std::move(item));
    }
    for (const Record& record : below) {
        ItemRow item = item_in(record);
        const std::optional<MassUnit> unit =
            item.name.text.empty() ? unit_in(item.weight.text) : std::nullopt;
        if (unit && &record == &below.front() && !sheet.unit) sheet.unit = unit;
        if (unit && unit == sheet.unit) continue;
        // The rows under it may have other columns or another unit, so it must not merely be skipped.
        if (unit || (!Columns(record.cells, {}).weights.empty() &&
                     item.weight.text.find_first_of("0123456789") == std::string::npos)) {
            throw SheetError("this is the header of another table; give each table a file of its own",
                             record.cells.front().position);
        }
        sheet.rows.push_back(std::move(item));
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
        if (columns.has_one_of_each() && columns.names != columns.weights) {
            return Header{std::move(*record), std::move(columns), std::move(above)};
        }
        const std::pair likeness{columns.names.size() + columns.weights.size(), record->cells.size()};
        if (likeness > best_likeness_) likeliest_ = record->cells;
        best_likeness_ = std::max(best_likeness_, likeness);
        above.push_back(std::move(*record));
    }
    return std::nullopt;
}

}  // namespace steelyard::content
