#include "content/items/workbook/workbook.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "content/items/workbook/cells.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

struct SheetEntry {
    std::string name;
    std::string part;
};

std::string names_listed(const std::vector<SheetEntry>& sheets) {
    constexpr std::size_t most = 20;
    std::vector<std::string> names;
    for (const SheetEntry& sheet : std::span(sheets).first(std::min(sheets.size(), most))) {
        names.push_back(quote(sheet.name));
    }
    return fmt::format("{}{}", fmt::join(names, ", "), sheets.size() > most ? " and more" : "");
}

/// Lists the sheets, including hidden ones but not charts.
std::vector<SheetEntry> sheets_of(const pugi::xml_node& workbook, const std::vector<Package::Link>& links,
                                  Package& package) {
    std::map<std::string_view, const Package::Link*> by_id;
    for (const Package::Link& link : links) by_id.emplace(link.id, &link);
    std::vector<SheetEntry> sheets;
    for (const pugi::xml_node sheet : workbook.child("sheets").children("sheet")) {
        const std::string name = sheet.attribute("name").value();
        const auto link = by_id.find(link_id_of(sheet));
        if (link == by_id.end()) {
            throw SheetError("this workbook is damaged: the sheet " + quote(name) + " is missing");
        }
        package.spend(link->second->part.size());
        if (link->second->type != "chartsheet") sheets.push_back({name, link->second->part});
    }
    return sheets;
}

/// This looks only at the shape, since the headings may be misspelled.
bool holds_table(const Worksheet& sheet) {
    return std::ranges::count_if(sheet.rows, [](const Record& row) { return row.cells.size() > 1; }) > 1;
}

/// Gives a fault to each cell of a column that is merged into another. One weight beside two items may be
/// that of each or of both, and some programs keep a value under a merge, where nobody sees it.
void mark_merged_cells(std::vector<Record>& rows, std::size_t column,
                       const std::vector<MergedRange>& merges) {
    std::map<std::size_t, const MergedRange*> by_first_line;
    for (const MergedRange& merge : merges) {
        if (merge.first.column <= column + 1 && column + 1 <= merge.last.column) {
            by_first_line[merge.first.line] = &merge;
        }
    }
    for (Record& row : rows) {
        const TextPosition here{row.cells.front().position.line, column + 1};
        const auto after = by_first_line.upper_bound(here.line);
        if (after == by_first_line.begin()) continue;
        const MergedRange& merge = *std::prev(after)->second;
        if (here.line > merge.last.line || here == merge.first) continue;
        const auto index = std::ranges::lower_bound(row.columns, column) - row.columns.begin();
        if (!std::ranges::binary_search(row.columns, column)) {
            row.columns.insert(row.columns.begin() + index, column);
            row.cells.emplace(row.cells.begin() + index);
        }
        row.cells[static_cast<std::size_t>(index)] = {
            .position = here, .fault = "is merged with another cell; give each item a cell of its own"};
    }
}

Sheet read_worksheet(Worksheet sheet, const ColumnChoice& choice) {
    auto next = sheet.rows.begin();
    HeaderFinder finder(choice);
    const std::optional<Header> header = finder.find(
        [&] { return next != sheet.rows.end() ? std::optional(std::move(*next++)) : std::nullopt; });
    if (!header) throw finder.objection();
    sheet.rows.erase(sheet.rows.begin(), next);
    std::erase_if(sheet.rows, [&](const Record& row) { return header->is_filler(row); });
    for (const std::size_t column : header->columns_read()) {
        mark_merged_cells(sheet.rows, column, sheet.merges);
    }
    return header->read(sheet.rows);
}

Sheet read_only_table(CellReader& reader, const std::vector<SheetEntry>& sheets, const ColumnChoice& choice) {
    std::vector<SheetEntry> tables;
    std::vector<SheetEntry> others;
    Worksheet best;
    for (const SheetEntry& entry : sheets) {
        Worksheet sheet = reader.read(entry.part);
        if (sheet.rows.empty()) continue;
        const bool is_table = holds_table(sheet);
        (is_table ? tables : others).push_back(entry);
        if (is_table || best.rows.empty()) best = std::move(sheet);
    }
    if (tables.empty()) tables.swap(others);
    if (tables.empty()) throw SheetError("this workbook is empty");
    if (tables.size() > 1) {
        throw SheetError("the items could be in any of the sheets " + names_listed(tables) +
                         "; choose one with --sheet");
    }
    Sheet read = read_worksheet(std::move(best), choice);
    if (!others.empty()) {
        read.notes.push_back(fmt::format("the items are those of the sheet {}; there is no table in {}",
                                         names_listed(tables), names_listed(others)));
    }
    return read;
}

}  // namespace

Sheet read_workbook(const PartReader& parts, const std::optional<std::string>& sheet_name,
                    const ColumnChoice& choice) {
    Package package(parts);
    const std::vector<Package::Link> roots = package.links_of("");
    const auto root = std::ranges::find(roots, "officeDocument", &Package::Link::type);
    const auto document =
        root != roots.end() && root->part.ends_with(".xml") ? package.open(root->part) : nullptr;
    const pugi::xml_node workbook = document ? document->child("workbook") : pugi::xml_node();
    if (workbook.empty()) throw SheetError("this is another kind of document than an .xlsx workbook");

    const std::vector<Package::Link> links = package.links_of(root->part);
    const std::vector<SheetEntry> sheets = sheets_of(workbook, links, package);
    CellReader reader(package, links, workbook.child("calcPr").attribute("fullCalcOnLoad").as_bool());
    if (!sheet_name) return read_only_table(reader, sheets, choice);
    const auto named = std::ranges::find(sheets, lower_case(*sheet_name),
                                         [](const SheetEntry& sheet) { return lower_case(sheet.name); });
    if (named == sheets.end()) {
        throw SheetError(
            fmt::format("there is no sheet {} among {}", quote(*sheet_name), names_listed(sheets)));
    }
    return read_worksheet(reader.read(named->part), choice);
}

}  // namespace steelyard::content
