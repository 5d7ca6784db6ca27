#include "support/workbook.hpp"

#include <gmock/gmock.h>
#include <zip.h>

#include "cli/zip_archive.hpp"
#include "content/limits.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

class Workbook : public testing::Test {
protected:
    /// Returns the file's path.
    std::string zipped(const WorkbookParts& parts) {
        const std::string path = scratch.path("items.xlsx");
        void* const archive = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
        for (const auto& [name, xml] : parts) {
            zipOpenNewFileInZip(archive, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                Z_BEST_SPEED);
            zipWriteInFileInZip(archive, xml.data(), static_cast<unsigned>(xml.size()));
            zipCloseFileInZip(archive);
        }
        EXPECT_EQ(zipClose(archive, nullptr), ZIP_OK);
        return path;
    }

    /// The things in grams, or else the errors.
    static std::string imported(const std::string& path, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"import", path, "--unit", "g"});
        const ProgramRun run = steelyard(std::move(options));
        EXPECT_EQ(run.status, run.out.empty() ? 2 : 0);
        return run.status == 0 ? run.out : run.err;
    }

    static std::string text_cell(const std::string& text) {
        return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
    }

    /// A header, and a row that starts with a name and goes on with these cells.
    static std::string table(const std::string& cells = "<c><v>1</v></c>", const std::string& name = "Club") {
        return R"(<sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row>)" + text_cell(name) +
               cells + "</row></sheetData>";
    }

    Scratch scratch;
};

TEST_F(Workbook, ImportsLikeTheSameTableInCsv) {
    const std::string csv =
        scratch.write("items.csv", "Name,Weight (kg)\nIron pot,4.5\nŁuk,0.3\n\"#2 nail\",2 lb\n");
    EXPECT_THAT(imported(csv, {"--round"}), HasSubstr("weight = 907 }"));
    EXPECT_EQ(imported(zipped(sample_workbook()), {"--round"}), imported(csv, {"--round"}));
}

TEST_F(Workbook, ThoseOfRealProgramsImportLikeTheirCsv) {
    const auto file = [](const std::string& name) {
        return project_path("tests/workbooks/" + name).string();
    };
    const std::string expected = imported(file("gear.csv"));
    EXPECT_THAT(expected, HasSubstr("Feather\", weight = 70 }"));
    for (const char* name :
         {"openpyxl.xlsx", "xlsxwriter.xlsx", "xlsxwriter-inline.xlsx", "libreoffice.xlsx"}) {
        EXPECT_EQ(imported(file(name)), expected) << name;
    }
    for (const char* name : {"openpyxl-formula.xlsx", "xlsxwriter-formula.xlsx"}) {
        EXPECT_THAT(imported(file(name)),
                    HasSubstr(":2:2: error: the weight of 'Club', '=1+1', is a formula with no"));
    }
}

TEST_F(Workbook, ACellIsWhatItsWriterTypedOrAnError) {
    for (const auto& [cell, expected] : std::vector<std::pair<std::string, std::string>>{
             {"<c><v>1.1000000000000001</v></c>", "weight = 1100 }"},
             {"<c><v>7.0000000000000007E-2</v></c>", "weight = 70 }"},
             {"<c><v>1.125</v></c>", "weight = 1125 }"},
             {"<c><f>B1-B1</f><v>0</v></c>", "weight = 0 }"},
             {text_cell("1 1/2"), "weight = 1500 }"},
             {text_cell("1.125"), "is ambiguous"},
             {"<c><v>-1</v></c>", "is negative"},
             {"<c><v>1x</v></c>", "is not a number"},
             {"<c><v>1e99</v></c>", "has too many digits"},
             {"<c><v>1e999</v></c>", "is not a number"},
             {R"(<c t="b"><v>1</v></c>)", "'TRUE', is not a number"},
             {R"(<c t="e"><v>#REF!</v></c>)",
              ":2:2: error: the weight of 'Club', '#REF!', is a spreadsheet's error"},
             {"<c><f>1+1</f></c>", "is a formula with no stored result"},
             {R"(<c s="1"><v>45661</v></c>)", "is a date"},
             {R"(<c t="d"><v>2025-01-04</v></c>)", "is a date"},
             {R"(<c s="2"><v>0.5</v></c>)", "percentage"},
             {R"(<c r="C2"><v>1</v></c>)", "is missing"},
             {R"(<c r="A2"><v>1</v></c>)", "out of order"},
             {R"(<c t="s"><v>3</v></c>)", "text that is not there"},
             {R"(<c t="q"><v>3</v></c>)", "no cell has the type 'q'"},
             {"<c>", "is not valid XML"}}) {
        EXPECT_THAT(imported(zipped(workbook_parts({{"Gear", table(cell)}}))), HasSubstr(expected)) << cell;
    }
    const std::string no_name = replaced(table(), text_cell("Club"), R"(<c t="e"><v>#N/A</v></c>)");
    EXPECT_THAT(imported(zipped(workbook_parts({{"Gear", no_name}}))),
                HasSubstr("name is a spreadsheet's error"));
}

TEST_F(Workbook, AUnitInACellsFormatTakesEffect) {
    for (const auto& [format, expected] : std::vector<std::pair<std::string, std::string>>{
             {"0&quot; g&quot;", "weight = 2 }"},
             {R"(#,##0.0\ \g;[Red]\-0)", "weight = 2 }"},
             {"General&quot; grams&quot;", "weight = 2 }"},
             {"0 g", "weight = 2 }"},
             {"0.0 [$g-409]", "weight = 2 }"},
             {"_(* #,##0.00_);_(* (#,##0.00)", "weight = 2000 }"},
             {"[Blue]0.00E+00", "weight = 2000 }"},
             {"# ?/?", "weight = 2000 }"},
             {"@", "weight = 2000 }"},
             {"0&quot; st&quot;", "'2 st', is not a number"},
             {"0.0,&quot; kg&quot;", "scales it"},
             {"[&gt;999]0&quot;kg&quot;;0&quot;g&quot;", "picks its unit"},
             {"[$-409]d/m", "is a date"},
             {"0.0%", "percentage"}}) {
        const WorkbookParts parts = workbook_parts({{"Gear", table(R"(<c s="3"><v>2</v></c>)")}}, format);
        EXPECT_THAT(imported(zipped(parts)), HasSubstr(expected)) << format;
    }
}

TEST_F(Workbook, AMergedWeightIsNotGuessedAt) {
    for (const std::string hidden : {"", "<c><v>9</v></c>"}) {
        const std::string sheet = table("<c><v>1</v></c></row><row>" + text_cell("Dart") + hidden) +
                                  R"(<mergeCells><mergeCell ref="B2:B3"/></mergeCells>)";
        EXPECT_THAT(imported(zipped(workbook_parts({{"Gear", sheet}}))),
                    HasSubstr(":3:2: error: the weight of 'Dart' is merged with another cell"));
    }
}

TEST_F(Workbook, NeverPicksOneOfSeveralTables) {
    const std::string misspelled = replaced(table(), R"(<c t="s"><v>1</v></c>)", text_cell("Wieght"));
    for (const std::string& second : {table(), misspelled}) {
        const std::string path =
            zipped(workbook_parts({{"Arms", second}, {"Tools", table("<c><v>2</v></c>", "Saw")}}));
        EXPECT_THAT(imported(path), HasSubstr("sheets 'Arms', 'Tools'; choose one with --sheet"));
        EXPECT_THAT(imported(path, {"--sheet", "tools"}),
                    testing::EndsWith("[things]\nsaw = { label = \"Saw\", weight = 2000 }\n"));
        EXPECT_THAT(imported(path, {"--sheet", "Food"}), HasSubstr("no sheet 'Food' among 'Arms', 'Tools'"));
    }
    const std::string notes = "<sheetData><row>" + text_cell("Read me") + "</row></sheetData>";
    const ProgramRun run =
        steelyard({"import", zipped(workbook_parts({{"Notes", notes}, {"Gear", table()}})), "--unit", "g"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("there is no table in 'Notes'"));
    EXPECT_THAT(imported(scratch.write("a.csv", "name,weight\na,1"), {"--sheet", "Gear"}),
                HasSubstr("--sheet is for"));
}

TEST_F(Workbook, OneThatUnpacksPastTheLimitIsRefused) {
    WorkbookParts parts = workbook_parts({{"Gear", table()}});
    parts["xl/texts.xml"].append(content::limits::workbook_bytes, ' ');
    EXPECT_THAT(imported(zipped(parts)), HasSubstr("may unpack to at most 64 MiB"));

    parts = workbook_parts({{"Gear", table(repeated(R"(<c t="s"><v>2</v></c>)", 1100))}});
    parts["xl/texts.xml"] = replaced(parts["xl/texts.xml"], "Iron", std::string(1U << 16U, 'x'));
    EXPECT_THAT(imported(zipped(parts)), HasSubstr("may unpack to at most 64 MiB"));
}

TEST_F(Workbook, OtherFilesAreToldApart) {
    EXPECT_THAT(imported(zipped({{"content.xml", "<a/>"}})), HasSubstr("not a whole .xlsx workbook"));
    WorkbookParts letter = sample_workbook();
    letter["xl/workbook.xml"] = "<document/>";
    EXPECT_THAT(imported(zipped(letter)), HasSubstr("another kind of document"));
    EXPECT_THAT(imported(zipped(workbook_parts({{"Gear", ""}}))), HasSubstr("is empty"));
    EXPECT_THAT(imported(scratch.write("old.xls", "\xD0\xCF\x11\xE0")),
                HasSubstr("save it as a plain .xlsx"));
    EXPECT_THAT(imported(scratch.write("cut.xlsx", read_text(zipped(letter)).substr(0, 300))),
                HasSubstr("cut short"));
}

TEST_F(Workbook, ADamagedArchiveNeverGivesOtherBytes) {
    const std::string xml = table();
    const std::string whole = read_text(zipped({{"Part.xml", xml}}));
    EXPECT_EQ(cli::ZipArchive(whole).read("part.XML", 1000).value(), xml);
    int refused = 0;
    for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
        std::string damaged = whole;
        damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ (1 << (bit % 8)));
        const auto part = cli::ZipArchive(damaged).read("part.xml", 1000);
        EXPECT_EQ(part.value_or(xml), xml) << bit;
        refused += part ? 0 : 1;
    }
    EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace steelyard::test
