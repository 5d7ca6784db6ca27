#include "content/items/workbook/cells.hpp"

#include <charconv>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

[[noreturn]] void refuse_as_damaged(std::string_view why) {
    throw SheetError(fmt::format("this workbook is damaged: {}", why));
}

std::optional<std::size_t> whole_number(std::string_view digits, int base = 10) {
    std::size_t number = 0;
    const char* const first = digits.data();
    const auto [end, error] = std::from_chars(first, first + digits.size(), number, base);
    return error == std::errc{} && end == first + digits.size() ? std::optional(number) : std::nullopt;
}

/// From a reference such as "B7".
TextPosition position_named(std::string_view reference) {
    const std::string_view letters =
        reference.substr(0, reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    const std::optional<std::size_t> line = whole_number(reference.substr(letters.size()));
    if (letters.empty() || letters.size() > 3 || !line) {
        refuse_as_damaged(quote(reference) + " names no cell");
    }
    TextPosition position{*line, 0};
    for (const char letter : letters) {
        position.column = (position.column * 26) + static_cast<std::size_t>(letter - 'A' + 1);
    }
    return position;
}

/// A character that XML cannot hold is written as in "_x000D_".
std::string without_escapes(std::string_view text) {
    constexpr std::size_t escape_size = 7;
    std::string plain;
    while (!text.empty()) {
        const bool may_be_escape = text.starts_with("_x") && text.size() >= escape_size && text[6] == '_';
        const std::optional<std::size_t> code =
            may_be_escape ? whole_number(text.substr(2, 4), 16) : std::nullopt;
        if (code) {
            if (*code != 0) plain += encode_utf8(static_cast<char32_t>(*code));
        } else {
            plain += text.front();
        }
        text.remove_prefix(code ? escape_size : 1);
    }
    return plain;
}

/// Plain text or rich runs, without the phonetic guide that Japanese text has.
std::string rich_text_in(const pugi::xml_node& element) {
    std::string text = without_escapes(element.child_value("t"));
    for (const pugi::xml_node run : element.children("r")) text += without_escapes(run.child_value("t"));
    return text;
}

}  // namespace

CellReader::CellReader(Package& package, const std::vector<Package::Link>& links, bool awaits_calculation)
    : package_(package), awaits_calculation_(awaits_calculation) {
    for (const Package::Link& link : links) {
        if (link.type == "styles") read_styles(link.part);
        if (link.type != "sharedStrings") continue;
        const auto texts = package_.open(link.part);
        for (const pugi::xml_node text : texts->document_element().children("si")) {
            shared_texts_.push_back(rich_text_in(text));
        }
    }
}

void CellReader::read_styles(const std::string& part) {
    const auto document = package_.open(part);
    const pugi::xml_node styles = document->document_element();
    std::map<unsigned, NumberFormat> written;
    for (const pugi::xml_node format : styles.child("numFmts").children("numFmt")) {
        written[format.attribute("numFmtId").as_uint()] =
            NumberFormat::of_code(format.attribute("formatCode").value());
    }
    for (const pugi::xml_node style : styles.child("cellXfs").children("xf")) {
        const unsigned id = style.attribute("numFmtId").as_uint();
        formats_.push_back(written.contains(id) ? written[id] : NumberFormat::built_in(id));
        package_.spend(formats_.back().words.size());
    }
}

Cell CellReader::number_in(const pugi::xml_node& element) const {
    const pugi::xml_text value = element.child("v").text();
    const std::string_view stored = trimmed(value.get());
    const double number = value.as_double();
    // Programs that write workbooks do not calculate. They store no result, or 0.
    if (!element.child("f").empty() && (stored.empty() || (awaits_calculation_ && number == 0))) {
        return {
            .text = fmt::format("={}", element.child_value("f")),
            .fault = "is a formula with no stored result; open the workbook in a spreadsheet and save it"};
    }
    if (stored.find_first_not_of("0123456789+-.eE") != std::string_view::npos || !is_numeral(stored)) {
        return {std::string(stored)};
    }
    // A spreadsheet takes and shows 15 digits. Any more in its file are noise from binary fractions.
    Cell cell{.text = fmt::format("{:.15g}", number == 0 ? 0 : number), .is_number = true};
    if (const std::size_t style = element.attribute("s").as_uint(); style < formats_.size()) {
        if (!formats_[style].words.empty()) cell.text += " " + formats_[style].words;
        cell.fault = formats_[style].fault;
    }
    return cell;
}

Cell CellReader::cell_in(const pugi::xml_node& element) const {
    const std::string_view type = element.attribute("t").as_string("n");
    const std::string_view value = element.child_value("v");
    if (type == "n") return number_in(element);
    if (type == "inlineStr") return {rich_text_in(element.child("is"))};
    if (type == "str") return {without_escapes(value)};
    if (value.empty()) return {};
    if (type == "b") return {value == "0" ? "FALSE" : "TRUE"};
    if (type == "d") return {.text = std::string(value), .fault = "is a date"};
    if (type == "e") {
        return {.text = std::string(value), .fault = "is a spreadsheet's error; mend its formula"};
    }
    if (type != "s") refuse_as_damaged("no cell has the type " + quote(type));
    const std::size_t index = whole_number(trimmed(value)).value_or(SIZE_MAX);
    if (index >= shared_texts_.size()) refuse_as_damaged("a cell refers to text that is not there");
    return {shared_texts_[index]};
}

Record CellReader::record_in(const pugi::xml_node& row, std::size_t line) {
    Record record;
    std::size_t column = 0;
    for (const pugi::xml_node element : row.children("c")) {
        const pugi::xml_attribute reference = element.attribute("r");
        const std::size_t before =
            std::exchange(column, reference.empty() ? column + 1 : position_named(reference.value()).column);
        if (column <= before) refuse_as_damaged("its cells are out of order");
        Cell cell = cell_in(element);
        package_.spend(cell.text.size());
        cell.text = std::string(trimmed_of_all_spaces(cell.text));
        if (cell.text.empty()) continue;
        cell.position = {line, column};
        record.cells.push_back(std::move(cell));
        record.columns.push_back(column - 1);
    }
    if (!record.cells.empty() && record.cells.front().fault.empty() &&
        starts_like_comment(record.cells.front().text)) {
        record.mark = Record::Mark::doubtful;
    }
    return record;
}

Worksheet CellReader::read(const std::string& part) {
    const auto document = package_.open(part);
    const pugi::xml_node root = document->document_element();
    Worksheet sheet;
    std::size_t line = 0;
    for (const pugi::xml_node row : root.child("sheetData").children("row")) {
        const std::size_t before =
            std::exchange(line, row.attribute("r").as_uint(static_cast<unsigned>(line + 1)));
        if (line <= before) refuse_as_damaged("its rows are out of order");
        if (Record record = record_in(row, line); !record.cells.empty()) {
            sheet.rows.push_back(std::move(record));
        }
    }
    for (const pugi::xml_node merge : root.child("mergeCells").children("mergeCell")) {
        const std::string_view range = merge.attribute("ref").value();
        const std::size_t colon = range.find(':');
        sheet.merges.push_back(
            {position_named(range.substr(0, colon)), position_named(range.substr(colon + 1))});
    }
    return sheet;
}

}  // namespace steelyard::content
