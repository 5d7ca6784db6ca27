#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "content/items/records.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// RFC 4180, with any delimiter and line end, spaces around cells, and comment lines.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter)
        : text_(text), locator_(text), delimiter_(delimiter) {}

    std::optional<Record> next() {
        at_ = std::min(text_.find_first_not_of("\r\n", at_), text_.size());
        if (at_ == text_.size()) return std::nullopt;
        const std::size_t line_end = std::min(text_.find_first_of("\r\n", at_), text_.size());
        Record record{.mark = mark_of(text_.substr(at_, line_end - at_))};
        // A quote in a comment must not run on into the next line.
        const std::string_view all = text_;
        if (record.mark == Record::Mark::comment) text_ = text_.substr(0, line_end);
        while (record.cells.empty() || (at_ <= text_.size() && text_[at_ - 1] == delimiter_)) {
            read_cell(record);
        }
        text_ = all;
        return record;
    }

private:
    /// A blank line counts as a comment.
    static Record::Mark mark_of(std::string_view whole_line) {
        const std::string_view line = trimmed(whole_line);
        const bool is_hash_comment =
            line.starts_with('#') &&
            (line.size() == 1 || std::string_view(" #=-*").find(line[1]) != std::string_view::npos);
        if (is_hash_comment || line.empty() || line == "//" || line.starts_with("// ") ||
            line.starts_with("```")) {
            return Record::Mark::comment;
        }
        return starts_like_comment(whole_line) ? Record::Mark::doubtful : Record::Mark::none;
    }

    /// Leaves `at_` just past what ended the cell.
    void read_cell(Record& record) {
        at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
        Cell& cell = record.cells.emplace_back(Cell{"", locator_.at(at_)});
        record.columns.push_back(record.columns.size());
        const std::size_t start = at_;
        if (text_.substr(at_).starts_with('"') && !read_quoted(cell.text)) {
            record.fault = "a quote in this row does not close at the end of its cell";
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
    PositionFinder locator_;
    char delimiter_;
    std::size_t at_ = 0;
};

/// What shows that a row was not split as its writer meant. `usual_width` is that of the narrowest row: some
/// programs end every row but the header with a delimiter.
std::string fault_in_splitting(const Record& record, const Header& header, char delimiter,
                               std::size_t usual_width) {
    if (record.mark != Record::Mark::none) {
        return "this may be a comment or an item; quote its first cell to keep it, or else delete it";
    }
    if (const std::string name = header.item_in(record).name.text;
        name.find_first_of("\r\n") != std::string::npos && name.find(delimiter) != std::string::npos) {
        return "this name seems to hold whole rows; look for a stray quote";
    }
    const std::size_t width = header.row.cells.size();
    if (record.cells.size() <= width) return {};
    const bool has_more = std::ranges::any_of(std::span(record.cells).subspan(width),
                                              [](const Cell& cell) { return !cell.text.empty(); });
    // An unquoted "0,5" pushes an empty last cell out of the row, and nothing else shows it.
    const std::string after = record.at(header.weight_column() + 1).text;
    const bool may_be_split = delimiter == ',' && !after.empty() && after.front() >= '0' &&
                              after.front() <= '9' && record.cells.size() != usual_width;
    if (!has_more && !may_be_split) return {};
    return fmt::format("this row has {} cells, and the header {}; quote any cell that has a '{}' in it",
                       record.cells.size(), width, delimiter);
}

std::vector<Record> rows_under(const Header& header, RecordReader& reader, char delimiter) {
    std::vector<Record> records;
    std::size_t usual_width = SIZE_MAX;
    while (std::optional<Record> record = reader.next()) {
        if (header.is_filler(*record)) continue;
        if (record->mark == Record::Mark::none) usual_width = std::min(usual_width, record->cells.size());
        records.push_back(std::move(*record));
    }
    for (Record& record : records) {
        if (record.fault.empty()) record.fault = fault_in_splitting(record, header, delimiter, usual_width);
    }
    return records;
}

}  // namespace

Sheet read_delimited(std::string_view text, const ColumnChoice& choice) {
    HeaderFinder finder(choice);
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        RecordReader reader(text, delimiter);
        if (const std::optional<Header> header = finder.find([&] { return reader.next(); })) {
            return header->read(rows_under(*header, reader, delimiter));
        }
    }
    throw finder.objection();
}

}  // namespace steelyard::content
