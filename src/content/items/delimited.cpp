#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "content/items/sheet.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// The header may have so many rows above it, comments aside.
constexpr int rows_before_header = 100;

struct Record {
    std::vector<Cell> cells;
    /// It starts with a bare '#' or '//' and no space, as both a comment and "#2 pencil" may.
    bool may_be_comment = false;
    bool has_open_quote = false;

    [[nodiscard]] Cell at(std::size_t column) const {
        return column < cells.size() ? cells[column] : Cell{"", cells.front().position};
    }

    [[nodiscard]] Cell first_of(const std::vector<std::size_t>& columns) const {
        return columns.empty() ? Cell{} : at(columns.front());
    }
};

/// RFC 4180, with any delimiter and line end, spaces around cells, and comment lines.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter)
        : text_(text), locator_(text), delimiter_(delimiter) {}

    std::optional<Record> next() {
        while (at_ < text_.size() && is_at_comment()) {
            at_ = std::min(text_.find_first_of("\r\n", at_), text_.size() - 1) + 1;
        }
        if (at_ >= text_.size()) return std::nullopt;
        Record record{.cells = {},
                      .may_be_comment = text_[at_] == '#' || text_.substr(at_).starts_with("//")};
        while (record.cells.empty() || (at_ <= text_.size() && text_[at_ - 1] == delimiter_)) {
            read_cell(record);
        }
        return record;
    }

private:
    /// Blank lines count too.
    [[nodiscard]] bool is_at_comment() const {
        const std::string_view line = trimmed(text_.substr(at_, text_.find_first_of("\r\n", at_) - at_));
        if (line.empty() || line == "//" || line.starts_with("// ") || line.starts_with("```")) return true;
        return line.starts_with('#') &&
               (line.size() == 1 || std::string_view(" #=-*").find(line[1]) != std::string_view::npos);
    }

    /// Leaves `at_` just past what ended the cell.
    void read_cell(Record& record) {
        at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
        Cell& cell = record.cells.emplace_back(Cell{"", locator_.at(at_)});
        const std::size_t start = at_;
        if (text_.substr(at_).starts_with('"') && !read_quoted(cell.text)) {
            record.has_open_quote = true;
            cell.text.clear();
            at_ = start;
        }
        const std::size_t end = end_of_cell(at_);
        cell.text = std::string(trimmed_of_all_spaces(cell.text += text_.substr(at_, end - at_)));
        at_ = end + 1;
    }

    [[nodiscard]] std::size_t end_of_cell(std::size_t from) const {
        return std::min(text_.find_first_of(std::string{delimiter_, '\r', '\n'}, from), text_.size());
    }

    /// False unless the quotes close at the cell's end. A stray one would otherwise swallow the rows after
    /// it.
    bool read_quoted(std::string& content) {
        while (true) {
            const std::size_t close = text_.find('"', ++at_);
            if (close == std::string_view::npos) return false;
            content += text_.substr(at_, close - at_);
            at_ = close + 1;
            if (!text_.substr(at_).starts_with('"')) {
                return trimmed(text_.substr(at_, end_of_cell(at_) - at_)).empty();
            }
            content += '"';
        }
    }

    std::string_view text_;
    Locator locator_;
    char delimiter_;
    std::size_t at_ = 0;
};

/// Reads the rows under a header.
struct Body {
    Record header;
    Columns columns;
    char delimiter;

    /// Blank rows, remarks, rules such as "---", and the header again.
    [[nodiscard]] bool is_filler(const Record& record) const {
        const auto is_blank = [](const Cell& cell) {
            return cell.text.find_first_not_of("-=:_ ") == std::string::npos;
        };
        const auto repeats = [&](std::size_t column) {
            return record.at(column).text == header.at(column).text;
        };
        const bool is_remark =
            record.may_be_comment && std::ranges::all_of(std::span(record.cells).subspan(1), is_blank);
        return is_remark || std::ranges::all_of(record.cells, is_blank) ||
               (repeats(columns.names[0]) && repeats(columns.weights[0]));
    }

    [[nodiscard]] std::string fault_of(const Record& record) const {
        if (record.has_open_quote) return "a quote in this row does not close at the end of its cell";
        if (record.may_be_comment) {
            return "this may be a comment or an item; quote the cell to keep it, or put a space after the "
                   "mark to leave it out";
        }
        if (const std::string name = record.first_of(columns.names).text;
            name.find_first_of("\r\n") != std::string::npos && name.find(delimiter) != std::string::npos) {
            return "this name seems to hold whole rows; look for a stray quote";
        }
        if (record.cells.size() <= header.cells.size()) return {};
        const bool has_more = std::ranges::any_of(std::span(record.cells).subspan(header.cells.size()),
                                                  [](const Cell& cell) { return !cell.text.empty(); });
        // An unquoted "0,5" pushes an empty last cell out of the row, and nothing else shows it.
        const std::string after = record.at(columns.weights[0] + 1).text;
        const bool may_be_split = delimiter == ',' && !after.empty() && after.front() >= '0' &&
                                  after.front() <= '9' && record.cells.size() != usual_width;
        if (!has_more && !may_be_split) return {};
        return fmt::format("this row has {} cells, and the header {}; quote any cell that has a '{}' in it",
                           record.cells.size(), header.cells.size(), delimiter);
    }

    Result<Sheet, SheetError> read(RecordReader& reader) {
        const std::size_t weights = columns.weights[0];
        Sheet sheet{header.at(weights), unit_in(header.at(weights).text), {}};
        std::vector<Record> records;
        while (std::optional<Record> record = reader.next()) {
            if (is_filler(*record)) continue;
            // The rows under it may have other columns or another unit, so it must not merely be skipped.
            if (!Columns(record->cells, {}).weights.empty() &&
                record->at(weights).text.find_first_of("0123456789") == std::string::npos) {
                return failure(
                    SheetError{record->cells.front().position,
                               "this is the header of another table; give each table a file of its own"});
            }
            records.push_back(std::move(*record));
        }
        for (const Record& record : records) usual_width = std::min(usual_width, record.cells.size());
        for (const Record& record : records) {
            ItemRow row{record.first_of(columns.ids), record.first_of(columns.names), record.at(weights),
                        record.first_of(columns.units), fault_of(record)};
            const std::optional<MassUnit> unit =
                sheet.rows.empty() && row.name.text.empty() ? unit_in(row.weight.text) : std::nullopt;
            if (unit && sheet.unit.value_or(*unit) == unit) {
                sheet.unit = unit;
            } else {
                sheet.rows.push_back(std::move(row));
            }
        }
        return sheet;
    }

    /// Of the narrowest row: some programs end every row but the header with a delimiter.
    std::size_t usual_width = SIZE_MAX;
};

}  // namespace

Result<Sheet, SheetError> read_delimited(std::string_view text, const ColumnChoice& choice) {
    // With no header, the complaint is about the row that looks most like one.
    std::vector<Cell> likeliest;
    std::pair<std::size_t, std::size_t> best_likeness;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        RecordReader reader(text, delimiter);
        for (int row = 0; row <= rows_before_header; ++row) {
            const std::optional<Record> record = reader.next();
            if (!record) break;
            const Columns columns(record->cells, choice);
            if (!columns.objection(record->cells, choice) && columns.names != columns.weights) {
                return Body{*record, columns, delimiter}.read(reader);
            }
            const std::pair likeness{columns.names.size() + columns.weights.size(), record->cells.size()};
            if (likeness > best_likeness) likeliest = record->cells;
            best_likeness = std::max(best_likeness, likeness);
        }
    }
    const std::optional<SheetError> objection = Columns(likeliest, choice).objection(likeliest, choice);
    return failure(objection.value_or(SheetError{{}, "the names and the weights need a column each"}));
}

}  // namespace steelyard::content
