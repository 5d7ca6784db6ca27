#include <gmock/gmock.h>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

ProgramRun import_text(const std::string& text, std::vector<std::string> options = {"--unit", "g"},
                       const std::string& name = "items.txt") {
    Scratch scratch;
    options.insert(options.begin(), {"import", scratch.write(name, text)});
    return steelyard(options);
}

/// The things of a room that holds the output.
std::vector<Thing> things_in(const ProgramRun& run) {
    const Room room =
        room_from("format = 1\nareas = ['the_hall']\nplayer.at = 'the_hall'\ngoal.when = '0'\n" + run.out);
    std::vector<Thing> things;
    for (const ThingId thing : room.things()) things.push_back(room.thing(thing));
    return things;
}

/// The weight in units, or what is said of the cell.
std::string cell(const std::string& text, std::vector<std::string> options = {"--unit", "g"}) {
    const ProgramRun run = import_text("Name\tWeight (kg)\nrock\t" + text + "\n", std::move(options));
    return run.status == 0 ? std::to_string(things_in(run).at(0).weight) : run.err;
}

TEST(Import, ReadsWeightsExactlyAsPeopleTypeThem) {
    for (const auto& [text, grams] :
         std::vector<std::pair<std::string, std::string>>{{"2", "2000"},
                                                          {"0.5", "500"},
                                                          {",5", "500"},
                                                          {"0,125 kg", "125"},
                                                          {"1/4", "250"},
                                                          {"1 1/2 Kg.", "1500"},
                                                          {"1½kg", "1500"},
                                                          {"¾", "750"},
                                                          {"1,250.5", "1250500"},
                                                          {"1.250,5", "1250500"},
                                                          {"1\u00A0250\u00A0g", "1250"},
                                                          {"1,000,000 mg", "1000"},
                                                          {"2.5E-2", "25"},
                                                          {"1e3 grams", "1000"},
                                                          {"—", "0"},
                                                          {"-", "0"},
                                                          {"0.2900000000000000000000", "290"}}) {
        EXPECT_EQ(cell(text), grams) << text;
    }
    EXPECT_EQ(cell("58½ lb.", {"--unit", "0.25lb"}), "234");
    EXPECT_EQ(cell("1 1/2 lbs", {"--unit", "oz"}), "24");
    EXPECT_EQ(cell("0.45359237", {"--unit", "1/16 lb"}), "16");
    EXPECT_EQ(cell("0.3", {"--unit", "0.1kg"}), "3");
}

TEST(Import, NamesEachCellThatIsNotCertain) {
    for (const auto& [text, why] :
         std::vector<std::pair<std::string, std::string>>{{"Varies", "is not a number"},
                                                          {"5 lb. (full)", "is not a number"},
                                                          {"1-2", "is not a number"},
                                                          {"3 st", "is not a number"},
                                                          {"kg", "is not a number"},
                                                          {"", "is missing"},
                                                          {"-2", "is negative"},
                                                          {"0 125 kg", "is ambiguous"},
                                                          {"1,250", "is ambiguous"},
                                                          {"1.250", "is ambiguous"},
                                                          {"11/2", "is ambiguous"},
                                                          {"1/0", "is ambiguous"},
                                                          {"1/3", "not a whole number"},
                                                          {"1 lb", "not a whole number"},
                                                          {"1e18 t", "more than 10^12"},
                                                          {"1e99999999999999999999", "too many digits"}}) {
        EXPECT_THAT(cell(text),
                    testing::AllOf(HasSubstr("items.txt:2:6: error: the weight of 'rock'"), HasSubstr(why)))
            << text;
    }
    EXPECT_EQ(cell("1,250", {"--unit", "g", "--decimal", "comma"}), "1250");
    EXPECT_EQ(cell("1,250", {"--unit", "g", "--decimal", "point"}), "1250000");
    EXPECT_EQ(cell("1,250\nfeather\t0,5"), "1250");
    EXPECT_THAT(cell("1,250\nfeather\t0,5\nleaf\t0.5"), HasSubstr("is ambiguous"));
    EXPECT_EQ(cell("1 lb", {"--unit", "g", "--round"}), "454");
    EXPECT_EQ(cell("2.5 g", {"--unit", "g", "--round"}), "3");
}

TEST(Import, GivesTheSameForEveryUsualFormOfATable) {
    const ProgramRun clean = import_text("Name,Weight (kg)\nClub,1\n\"Pot, Iron\",4.5\nŻuk,0\n");
    EXPECT_EQ(clean.out,
              "# A weight of 1 is g.\n[things]\nclub = { label = \"Club\", weight = 1000 }\n"
              "pot_iron = { label = \"Pot, Iron\", weight = 4500 }\nzuk = { label = \"Żuk\", weight = 0 }\n");
    for (
        const char* text :
        {"\xEF\xBB\xBFsep=;\r\nOur \"kit;;\r\n\r\nWEIGHT_KG;Notes;Item "
         "name\r\n1;\"two\r\nlines\";Club\r\n;;\r\n4,5;;Pot, Iron\r\n–;;Żuk\r\n5,5;;Total",
         "# weights\rnazwa\twaga\r#Weapons\rClub\t1 kg\r# Mace\tto come\r Pot, Iron \t4500 g\r// "
         "gone\rnazwa\twaga\rŻuk\t—\r",
         "name, max weight, weight\n, , kg\nClub, 9, 1,\n\"Pot, Iron\", 9, 4 1/2,\nŻuk, 9, 0,\n",
         "Name;Weight (kg)\n;[kg]\nClub;1\nPot, Iron;4,5\nŻuk;0\n",
         "Name,Unit weight,Weight unit\nClub,1,kg\n\"Pot, Iron\",4500,grams\nŻuk,0,\n",
         "| Item | Mass in grams |\n|---|--:|\n| Club | 1000 |\n| Pot, Iron | 4500 |\n| Żuk | - |\n",
         R"([{"name": "Club", "weightKg": 1.000}, {"weightKg": "4½", "name": "Pot, Iron", "tags": [{}]}, {"name": "\u017Buk", "weightKg": 0}])",
         R"({"version": 2, /* kit */ "arms": {"club": {"name": "Club", "weight": "1 kg"}}, "rest": [{"name": "Pot, Iron", "weight": "4.5 kg"}, {"name": "Żuk", "weight": 0}]})",
         R"({"Club": "1 kg", "Pot, Iron": "4,5 kg", "Żuk": "-"})"}) {
        const ProgramRun run = import_text(text);
        EXPECT_EQ(run.out, clean.out) << text << run.err;
    }
}

TEST(Import, NamesRowsWhoseCellsCannotBeTrusted) {
    const std::string table =
        "name,weight_kg,notes\nClub,1,\nDart,0,5,\n#2 "
        "pencil,1,\n\"Pike,9,\nCaf\xE9,1,\n,3,\nMace,2,x,y\nAxe,3,\n";
    const ProgramRun strict = import_text(table);
    EXPECT_EQ(std::tuple(strict.status, strict.out), std::tuple(2, ""));
    const ProgramRun lenient = import_text(table, {"--unit", "kg", "--skip-bad"});
    EXPECT_EQ(lenient.status, 0);
    EXPECT_EQ(things_in(lenient).size(), 2);
    for (int line = 3; line <= 8; ++line) {
        EXPECT_THAT(strict.err, HasSubstr(":" + std::to_string(line) + ":1: error: "));
        EXPECT_THAT(lenient.err, HasSubstr(":" + std::to_string(line) + ":1: skipped: "));
    }
    EXPECT_THAT(import_text("[\n{\"name\": \"a\", \"weight_g\": 1},\n{\"name\": \"b\"}]").err,
                HasSubstr(":3:1: error: the weight of 'b' is missing"));
}

TEST(Import, AsksRatherThanGuessAColumnOrAUnit) {
    const auto complaint = [](const std::string& text, std::vector<std::string> options = {"--unit", "g"}) {
        const ProgramRun run = import_text(text, std::move(options));
        EXPECT_EQ(std::tuple(run.status, run.out), std::tuple(2, ""));
        return run.err;
    };
    EXPECT_THAT(complaint("Kit\nWhat;Heft\nClub;1 kg"),
                HasSubstr("no column of weights among 'What', 'Heft'; name one with --weight-column"));
    EXPECT_EQ(things_in(import_text("What;Heft\nClub;1 kg",
                                    {"--unit", "g", "--name-column", "what", "--weight-column", "Heft"}))
                  .at(0)
                  .weight,
              1000);
    EXPECT_THAT(complaint("name,weight_kg,weight_lb\na,1,2"), HasSubstr("both 'weight_kg' and 'weight_lb'"));
    EXPECT_THAT(complaint("name,weight\na,3", {"--unit", "0.1kg"}), HasSubstr("--table-unit"));
    EXPECT_THAT(complaint("name,weight\na,3\nb,1 kg"), HasSubstr("has no unit, though others have"));
    EXPECT_THAT(complaint("name,weight_kg\na,3", {"--unit", "g", "--table-unit", "lb"}),
                HasSubstr("another unit"));
    EXPECT_THAT(complaint("name,weight\na,3", {"--unit", "stone"}), HasSubstr("--unit: expected"));
    EXPECT_THAT(
        complaint("Name,Weight (kg)\nSword,3\nName,Weight (g)\nRing,5", {"--unit", "g", "--skip-bad"}),
        HasSubstr(":3:1: error: this is the header of another"));
    EXPECT_THAT(complaint("icon,name,weight_g\n#N/A,Wand,\nx,Cup,1"), HasSubstr("may be a comment"));
    EXPECT_THAT(complaint("icon,name,weight_g\n//a.png,Wand,1\nx,Cup,1"), HasSubstr("may be a comment"));
    EXPECT_THAT(complaint("name,weight_g\n\"Sword,3\nNail 2\",1\nCup,1"), HasSubstr("stray quote"));
    EXPECT_THAT(complaint(R"([{"name": "A", "stats": {"weight_g": 1}}])"), HasSubstr("inside 'stats'"));
    EXPECT_THAT(complaint(R"({"a": [{"name": "A", "weight_g": 1}], "b": [{"name": "B", "wieght": 2}]})"),
                HasSubstr("'B' is missing"));
    EXPECT_THAT(complaint(R"([{"name": {"en": "A"}, "weight_g": 1}])"), HasSubstr("has no name"));
    EXPECT_THAT(complaint("name,weight\n"), HasSubstr("no items"));
    EXPECT_THAT(complaint(R"({"a": 1, "a": 2})"), HasSubstr("comes twice"));
    EXPECT_THAT(complaint("[\n{\"a\": 1,}]"), HasSubstr(":2:9: error: this is not valid JSON"));
    EXPECT_EQ(
        things_in(import_text("name,weight\na,3", {"--unit", "0.1kg", "--table-unit", "kg"})).at(0).weight,
        30);
    EXPECT_THAT(import_text("name,weight\na,3").err, HasSubstr("note: the weights name no unit"));
}

/// Each thing with its weight, or else the errors.
std::string imported(const std::string& text, std::vector<std::string> options = {"--unit", "lb"}) {
    const ProgramRun run = import_text(text, std::move(options));
    if (run.status != 0) return run.err;
    std::string all;
    for (const Thing& thing : things_in(run)) all += thing.name + "=" + std::to_string(thing.weight) + " ";
    return all;
}

TEST(Import, NeverTakesARowWithAWeightForAComment) {
    const std::string table = "Name,Weight\nClub,2\n# of arrows,3\n#-shaped key,1\n";
    EXPECT_EQ(import_text(table).status, 2);
    const ProgramRun lenient = import_text(table, {"--unit", "1lb", "--skip-bad"});
    EXPECT_THAT(lenient.err, HasSubstr(":3:1: skipped: '# of arrows': this may be a comment or an item"));
    EXPECT_THAT(lenient.err, HasSubstr(":4:1: skipped: '#-shaped key'"));
    EXPECT_EQ(imported("Name,Weight\nClub,2\n\"# of arrows\",3\n\"#-shaped key\",1\n"),
              "club=2 of_arrows=3 shaped_key=1 ");

    for (const std::string row : {"#,1", "## nail,1/2", "#* star,2 lb", "// rope,1", "  # pin,1",
                                  "#2 pencil,-", "```,1", "# of axes,3 st"}) {
        EXPECT_THAT(imported("Name,Weight\nClub,2\n" + row), HasSubstr("may be a comment")) << row;
    }
    EXPECT_EQ(
        imported("# Made on May 3, 2024\nName,Weight\n# Arms, \"melee\n#---,---\nClub,2\n# The end\",\n"),
        "club=2 ");
}

TEST(Import, SaysThatAFileIsEmpty) {
    EXPECT_THAT(imported("\xEF\xBB\xBF\r\n"), HasSubstr("this file is empty"));
}

TEST(Import, NamesAnItemAboveTheHeader) {
    EXPECT_THAT(imported("Axe,3\nName,Weight\nRope,1\n"),
                HasSubstr(":1:1: error: 'Axe': this looks like an item"));
    EXPECT_EQ(imported("Our kit,\nMade,2024-05-03\nName,Weight\nRope,1\n"), "rope=1 ");
}

TEST(Import, EveryUnitTakesEffectOrIsAnError) {
    for (const auto& [table, expected] : std::vector<std::pair<std::string, std::string>>{
             {"Name,Weight,Weight unit\nAnvil,3,stone", "is in 'stone', which is not a known unit"},
             {"Name,Weight (lb),Unit\nAnvil,3,stone\nRope,1,lb", "is in 'stone'"},
             {"Name,Weight (lb),Unit\nAnvil,32,oz", "has the unit 'oz', but its heading names another"},
             {"Name,Weight,Unit\nAnvil,32 lb,oz", "has the unit 'oz', but its cell names another"},
             {"Name,Weight (lb),Unit\nAnvil,3,each", "anvil=3 "},
             {"Name,Unit,Weight,Weight unit\nOre,kg,32,oz", "ore=2 "},
             {"Name,Weight\n,lb\nAxe,1\nName,Weight\n,lb\nPin,2", "axe=1 pin=2 "},
             {R"({"unit": "oz", "items": [{"name": "Rope", "weight": 32}]})", "rope=2 "},
             {R"({"units": [{"name": "Ox", "weight": 9, "unit": "lb"}, {"name": "Imp", "weight": "1 lb"}]})",
              "ox=9 imp=1 "},
             {R"({"weight_unit": "st", "items": [{"name": "Rope", "weight": 2}]})", "is in 'st'"}}) {
        EXPECT_THAT(imported(table), HasSubstr(expected)) << table;
    }
    EXPECT_THAT(imported("Name,Weight\n,lb\nAxe,1\nName,Weight\n,oz\nPin,2", {"--unit", "lb", "--skip-bad"}),
                HasSubstr(":5:1: error: this is the header of another table"));
}

TEST(Import, SeesThroughAWrapperAroundEachRow) {
    const std::string rope = R"({"name": "Rope", "weight": "2 lb"})";
    const std::string lamp = R"({"name": "Lamp", "weight": "1 lb"})";
    for (const auto& [form, expected] : std::vector<std::pair<std::string, std::string>>{
             {R"([{"pk": 1, "fields": ROPE}, {"pk": 2, "fields": LAMP}])", "rope=2 lamp=1 "},
             {R"({"hits": [{"sys": {"id": 1}, "row": ROPE}, {"sys": {"id": 2}, "row": LAMP}]})",
              "rope=2 lamp=1 "},
             {R"([{"id": "cord", "data": ROPE}, {"id": 7, "data": LAMP}])", "cord=2 lamp=1 "},
             {R"({"cord": {"data": ROPE}, "light": {"data": LAMP}})", "cord=2 light=1 "},
             {R"([{"cord": ROPE}, {"light": LAMP}])", "cord=2 light=1 "},
             {R"([{"fields": ROPE}, {"fields": LAMP}, {"fields": {"name": "Tent"}}])", "'Tent' is missing"},
             {R"([{"fields": ROPE}, {"fields": LAMP}, {"pk": 3}])", "is among the items"}}) {
        EXPECT_THAT(imported(replaced(replaced(form, "ROPE", rope), "LAMP", lamp)), HasSubstr(expected))
            << form;
    }
    EXPECT_EQ(imported(R"([{"pk": 1, "fields": )" + rope + "}]"), "rope=2 ");
}

TEST(Import, ASlipInOneWrappedRowSpoilsNoOther) {
    const std::string rows = R"([{"pk": 1, "fields": {"name": "Rope", "weight": "2 lb"}},
        {"pk": 2, "fields": {"name": "Axe", "weight": "3 lb"}},
        {"pk": 3, "fields": {"name": "Cap", "weight": "1 lb"}}])";
    const std::string nameless = replaced(rows, R"("name": "Axe")", R"("nmae": "Axe")");
    for (const std::string& table : {nameless, replaced(nameless, R"("pk": 2)", R"("id": 2)")}) {
        EXPECT_THAT(imported(table),
                    testing::MatchesRegex("[^\n]*:2:9: error: this row has no name\nNothing[^\n]*\n"));
        EXPECT_EQ(imported(table, {"--unit", "lb", "--skip-bad"}), "rope=2 cap=1 ");
    }
    EXPECT_EQ(imported(replaced(rows, R"(2, "fields")", R"(2, "feilds")")), "rope=2 axe=3 cap=1 ");
    EXPECT_THAT(
        imported(R"([{"fields": {"nmae": "A", "weight": 1}}, {"fields": {"nmae": "B", "weight": 1}}])"),
        HasSubstr("no column of names among 'nmae'"));
}

TEST(Import, NamesAMisspelledWeightAtAnyDepth) {
    for (
        const char* table :
        {R"({"arms": [{"name": "Axe", "weight": "2 lb"}], "armor": {"light": [{"name": "Cap", "wieght": 1}]}})",
         R"([{"name": "Axe", "weight": "2 lb", "contents": [{"name": "Cap", "Wght": "1 lb"}]}])",
         R"({"name": "Cap", "weigth": "1 lb", "contents": [{"name": "Axe", "weight": "2 lb"}]})",
         R"({"arms": {"axe": {"weight": "2 lb"}}, "armor": {"light": {"Cap": {"weigt": 1}}}})"}) {
        EXPECT_THAT(imported(table), HasSubstr("error: the weight of 'Cap' is missing; this key looks"))
            << table;
        EXPECT_EQ(imported(table, {"--unit", "lb", "--skip-bad"}), "axe=2 ") << table;
    }
    EXPECT_EQ(
        imported(R"([{"name": "Axe", "weight": "2 lb", "icon": {"name": "a", "height": 8, "width": 8}}])"),
        "axe=2 ");
}

TEST(Import, NamesWhatIsAmongTheItemsOfJsonAndIsNone) {
    for (const auto& [form, expected] : std::vector<std::pair<std::string, std::string>>{
             {R"([ROPE, "Lamp"])", "'Lamp': this is among the items"},
             {R"([ROPE, ["Lamp", 1]])", "'Lamp': this is among the items"},
             {R"({"rope": ROPE, "lamp": 1})", "'lamp': this is among the items"},
             {R"({"a": {"x": [ROPE]}, "b": {"y": [{"name": "Lamp", "wieght": 1}]}})", "'Lamp' is missing"},
             {R"({"version": 2, "tags": ["kit"], "rope": ROPE})", "rope=2 "},
             {R"([ROPE, null])", "rope=2 "}}) {
        EXPECT_THAT(imported(replaced(form, "ROPE", R"({"name": "Rope", "weight": "2 lb"})")),
                    HasSubstr(expected))
            << form;
    }
}

TEST(Import, ARowThatIsLeftOutTakesNoName) {
    EXPECT_EQ(imported(R"({"spawns":[{"name":"Rope","weight":10}],"items":[{"name":"Rope","weight_lbs":2}]})",
                       {"--unit", "lb", "--weight-column", "weight_lbs", "--skip-bad"}),
              "rope=2 ");
    EXPECT_EQ(
        imported("id,name,weight\ntea,Green,?\n,Tea,1\ncup,Cup,?\ncup,Mug,2", {"--unit", "lb", "--skip-bad"}),
        "tea=1 cup=2 ");
}

TEST(Import, MakesValidNamesAndKeepsLabelsAsText) {
    const std::vector<std::string> labels{
        "Tea",          "tea!",      "Tea 2",      "North", "10-foot pole",
        "Healer's Kit", "Große Æxt", "Cafe\u0301", "剣",    "a\\\x7F\x1B = 1 }"};
    std::string table = "id\tname\tweight_g\nsword_0\tSword\t1\n";
    for (const std::string& label : labels) table += "7\t" + label + "\t1\n";
    const std::vector<Thing> things = things_in(import_text(table));
    std::vector<std::string> names;
    for (std::size_t index = 1; index < things.size(); ++index) {
        names.push_back(things[index].name);
        EXPECT_EQ(things[index].label, labels[index - 1]);
    }
    EXPECT_EQ(things.at(0).name, "sword_0");
    EXPECT_THAT(names, testing::ElementsAre("tea", "tea_2", "tea_2_2", "item_north", "item_10_foot_pole",
                                            "healers_kit", "grosse_aext", "cafe",
                                            testing::MatchesRegex("item_[0-9a-f]{8}"), "a_1"));
}

TEST(PublicItemTables, ImportWithEachBadCellNamed) {
    const std::filesystem::path folder = std::filesystem::path(STEELYARD_PUBLIC_DATA) / "items";
    if (!exists(folder)) GTEST_SKIP() << "the public item tables are not here";
    struct Expected {
        const char* file;
        const char* unit;
        std::size_t items;
        std::ptrdiff_t bad_rows;
        Weight total;
    };
    for (const Expected& table : {Expected{"humanity_items.csv", "g", 794, 0, 454199000},
                                  {"srd521_en.csv", "0.25lb", 154, 6, 11801},
                                  {"srd521_pl.tsv", "0.1kg", 150, 10, 13838}}) {
        const std::string path = (folder / table.file).string();
        EXPECT_EQ(steelyard({"import", path, "--unit", table.unit}).status, table.bad_rows > 0 ? 2 : 0);
        const ProgramRun run = steelyard({"import", path, "--unit", table.unit, "--skip-bad"});
        Weight total = 0;
        for (const Thing& thing : things_in(run)) total += thing.weight;
        EXPECT_EQ(std::tuple(things_in(run).size(), std::ranges::count(run.err, '\n'), total),
                  std::tuple(table.items, table.bad_rows, table.total));
    }
}

TEST(ImportIds, AreNeverTakenByALabelNorRepeated) {
    Scratch scratch;
    const std::string table =
        scratch.write("t.csv", "id,name,weight (g)\n,Tea,1\ntea,Green,2\ntea,Black,3\n");
    const ProgramRun run = steelyard({"import", table, "--unit", "g", "--skip-bad"});
    EXPECT_THAT(run.out,
                testing::EndsWith(
                    "tea_2 = { label = \"Tea\", weight = 1 }\ntea = { label = \"Green\", weight = 2 }\n"));
    EXPECT_THAT(run.err, testing::HasSubstr("an earlier row has the id 'tea' too"));
}

}  // namespace
}  // namespace steelyard::test
