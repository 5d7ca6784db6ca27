#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace steelyard::test {

/// The XML of each part of an .xlsx file, by its name.
using WorkbookParts = std::map<std::string, std::string>;

/// Each sheet is a name and what is inside its root element. The shared texts are "Name", "Weight (kg)" and a
/// rich "Iron pot". A cell's style is 1 for a date, 2 for a percentage, and 3 for `format`.
[[nodiscard]] inline WorkbookParts workbook_parts(
    const std::vector<std::pair<std::string, std::string>>& sheets,
    const std::string& format = "0.0&quot; lb&quot;") {
    const auto link = [](const std::string& id, const char* type, const std::string& target) {
        return fmt::format(R"(<Relationship Id="{}" Type="relationships/{}" Target="{}"/>)", id, type,
                           target);
    };
    WorkbookParts parts{
        {"_rels/.rels",
         "<Relationships>" + link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/texts.xml",
         "<sst><si><t>Name</t></si><si><t>Weight (kg)</t></si><si><r><t>Iron</t></r><r><t> </t></r>"
         "<r><rPr><b/></rPr><t>pot</t></r><rPh><t>nabe</t></rPh></si></sst>"},
        {"xl/styles.xml",
         fmt::format(
             R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{}"/></numFmts><cellXfs><xf/>)"
             R"(<xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>)",
             format)}};
    std::string links = link("t", "sharedStrings", "texts.xml") + link("s", "styles", "/xl/styles.xml");
    std::string list;
    for (const auto& [name, xml] : sheets) {
        const std::string id = fmt::format("sheet{}", parts.size());
        parts[fmt::format("xl/{}.xml", id)] = fmt::format("<worksheet>{}</worksheet>", xml);
        links += link(id, "worksheet", fmt::format("../xl/{}.xml", id));
        list += fmt::format(R"(<sheet name="{}" r:id="{}"/>)", name, id);
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook><sheets>" + list + "</sheets></workbook>";
    return parts;
}

/// A pot of 4.5 kg, a bow of 0.3 kg and a nail of 2 lb, among most of what a sheet can hold.
[[nodiscard]] inline WorkbookParts sample_workbook() {
    return workbook_parts({{"Empty", "<sheetData/>"}, {"Gear", R"(<sheetData>
        <row r="1"><c r="B1" t="inlineStr"><is><t>Our kit</t></is></c></row>
        <row r="3"><c r="B3" t="s"><v>0</v></c><c r="AA3" t="s"><v>1</v></c></row>
        <row><c r="A4" t="b"><v>1</v></c><c t="s"><v>2</v></c><c t="e"><v>#N/A</v></c><c r="AA4"><v>4.5</v></c></row>
        <row r="6"><c r="B6" s="1"/><c r="AA6" t="str"><f>""</f><v></v></c></row>
        <row r="7"><c r="B7" t="inlineStr"><is><t># Arms</t></is></c></row>
        <x:row r="8" hidden="1"><x:c r="B8" t="str"><x:f>A1</x:f><x:v>_x0141_uk</x:v></x:c>
            <x:c r="AA8"><x:f>0.1+0.2</x:f><x:v>0.30000000000000004</x:v></x:c></x:row>
        <row r="900000"><c r="B900000" t="inlineStr"><is><t> #2 nail </t></is></c><c r="AA900000" s="3"><v>2</v></c>
            <c r="XFD900000" s="1"><v>45000</v></c></row>
        </sheetData><mergeCells><mergeCell ref="B1:AA1"/><mergeCell ref="B4:B5"/></mergeCells>)"}});
}

}  // namespace steelyard::test
