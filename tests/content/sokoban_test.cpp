#include <gmock/gmock.h>

#include "support/answers.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string plain() {
    return "  ####\n###  #\n#@$ .#\n# * ##\n#####\n";
}

std::vector<std::string> names_in(const std::string& text) {
    const RoomFile file = RoomFile::from_text(text, "set.sok").value();
    std::vector<std::string> names;
    for (std::size_t level = 1; level <= file.levels(); ++level) {
        names.push_back(file.room(level).value().name());
    }
    return names;
}

TEST(Sokoban, ALevelIsARoomWhoseActionsAreItsPushes) {
    const Room room = room_from(plain(), "set.xsb");
    EXPECT_EQ(answers_of(check(room)), Answers{2});
    EXPECT_EQ(answers_of(check(room, {.no_reset = true})), (Answers{2, 1}));
    EXPECT_EQ(room.name_of(World(room).place_of()), "1,2");
    EXPECT_EQ(World(room).readout(ScaleId{0}).text, "1 / 2");
}

TEST(Sokoban, EveryWayOfSavingALevelGivesTheSameRoom) {
    const World expected(room_from(plain(), "set.xsb"));
    for (const std::string& text : std::vector<std::string>{
             "\xEF\xBB\xBF" + with_crlf(plain()), "  ####\r###  #\r#@$ .#\r# * ##\r#####",
             "--####\n###--#\n#@$-.#\n#-*-##\n#####-\n",
             "__####  \n###__#\t\n#pb_.# ; the player\n#_B_##\n#####\n", "2-4#|3#2-#|#@$-.#|#-*-2#|5#\n",
             "2-2(2#)|3#2-#|\n#@$ .#\n#-*-2#|5#|",
             "; A set\n# by me #\n\nLevel 1\n" + plain() +
                 "Title: One\nComment:\n#####\n#@$.#\nComment-End:\n\nSolution\nRR\n",
             "#1\n" + plain() + "----------\n"}) {
        const RoomFile file = RoomFile::from_text(text, "set.TXT").value();
        EXPECT_EQ(file.levels(), 1) << text;
        const World world(room_from(text, "set.txt"));
        EXPECT_EQ(world.hash(), expected.hash()) << text;
        EXPECT_EQ(world.room().name_of(world.place_of()), "1,2") << text;
    }
}

TEST(Sokoban, LevelsTakeTheirTitles) {
    EXPECT_THAT(names_in(plain() + "\n" + plain()), ElementsAre("set 1", "set 2"));
    EXPECT_THAT(names_in("; 1\n\n" + plain() + "; 2\n'Second'\n" + plain()), ElementsAre("1", "Second"));
    EXPECT_THAT(names_in("Title: Set\n\n1\n" + plain() + "Title: A\nAuthor: B\n\n2\n" + plain() + "Title: C"),
                ElementsAre("A", "C"));
    EXPECT_THAT(names_in("Title: A\n" + plain() + "\nTitle: B\nAuthor: C\n" + plain()),
                ElementsAre("A", "B"));
}

TEST(Sokoban, TitlesMayComeBeforeOrAfterAmongOtherText) {
    for (const std::string& text : std::vector<std::string>{
             plain() + "; A\n\n" + plain() + "; B\n", "Title: A\n" + plain() + "Title: B\n" + plain(),
             plain() + "\nTitle: A\n\n" + plain() + "\nTitle: B\n",
             "A\n---\n" + plain() + "\n*****\nB\n\n" + plain(),
             "A\n" + plain() + "\nB\n\nSolution\nRR\n\n" + plain(),
             "########\nMy levels\n########\n\n#####\n# 1 #\n#####\n\nA\n" + plain() + "\nB\n" + plain()}) {
        EXPECT_THAT(names_in(text), ElementsAre("A", "B")) << text;
    }
}

TEST(Sokoban, ADamagedLevelIsNamedWithItsPlace) {
    const auto errors = [](std::string_view from, std::string_view to) {
        return errors_in(replaced(plain(), from, to), "set.xsb");
    };
    EXPECT_THAT(errors("@", " "), ElementsAre("1:1: this level has no player '@'"));
    EXPECT_THAT(errors("# *", "#@*"), ElementsAre("4:2: a level has one player, and this is another"));
    EXPECT_THAT(errors(".", " "), ElementsAre(HasSubstr("2 '$' and 1 '.'")));
    EXPECT_THAT(errors("$ .", "$x."), ElementsAre("3:4: 'x' is not a Sokoban square"));
    EXPECT_THAT(errors("  ####", "\t####"), ElementsAre(HasSubstr("1:1: a tab")));
    EXPECT_THAT(errors("\n#####\n", "\n"), ElementsAre(HasSubstr("not closed by walls")));
    EXPECT_THAT(errors("$ .#", "$ ."), ElementsAre(HasSubstr("not closed by walls")));
    EXPECT_THAT(errors("###  #", "2(#  #"), ElementsAre(HasSubstr("never closed")));
    EXPECT_THAT(errors("###  #", "99999999999999999999999#"), ElementsAre(HasSubstr("at most 512 by 512")));
    EXPECT_THAT(errors("###  #", "99(99(99(#)))"), ElementsAre(HasSubstr("at most 512 by 512")));
    EXPECT_THAT(errors_in("Dear diary,\n", "notes.txt"),
                ElementsAre("1:1: there is no Sokoban level in this file"));
}

std::string stuck_level(const std::string& before = "", const std::string& after = "") {
    std::string text;
    for (const char* row : {"#####", "#$@.#", "#####"}) text.append(before).append(row).append(after) += '\n';
    return text;
}

TEST(Sokoban, NeitherAnOpenCommentNorAnIndentHidesALevel) {
    for (const std::string& rest : std::vector<std::string>{
             "Title: one\nComment:\nAuthor: me\n\n" + stuck_level() + "Title: two (unsolvable)\n",
             "Comment:\n\n" + stuck_level() + "Comment:\nHard.\nComment-End:\n",
             "Comment:\n\n" + stuck_level() + "Comment: Hard,\nvery.\nComment-End:\n",
             "\n" + stuck_level("\t"), "\n# Level 2\n" + stuck_level(" \t\t")}) {
        EXPECT_EQ(RoomFile::from_text(plain() + rest, "set.sok").value().levels(), 2) << rest;
        EXPECT_EQ(check(room_from(plain() + rest, "set.sok", 2)).verdict(), Verdict::unsolvable) << rest;
    }
}

TEST(Sokoban, AGarbledLevelIsAnErrorAndKeepsItsNumber) {
    for (const auto& [level, error] : std::vector<std::pair<std::string, std::string>>{
             {stuck_level("> "), "7:1: '>' is not"},
             {stuck_level("\"", "\","), "7:1: '\"' is not"},
             {stuck_level("\u00A0"), "is not a Sokoban square"},
             {stuck_level("", " // row"), "7:7: '/' is not"},
             {"\t\t#####\n\t#$@.#\n\t#####\n", "7:2: a tab"},
             {"#########\n#$@oooo.#\n#########\n", "8:4: 'o' is not"},
             {"Two: 5#|#$@.#|5#\n", "7:1: 'T' is not"}}) {
        const std::string text = plain() + "\n" + level + "\n" + plain();
        EXPECT_THAT(errors_in(text, "set.xsb", 2), ElementsAre(HasSubstr(error))) << level;
        EXPECT_THAT(errors_in(text, "set.xsb", 3), testing::IsEmpty()) << level;
    }
    EXPECT_THAT(names_in("##########\n# *** me@example.com *** #\n##########\n:: 5#|#@$.#|5# ::\n\n"
                         "After #1 + #2\n" +
                         plain() + "Comment: as in ##@$.#\n; ##@$.#\n"),
                ElementsAre("After #1 + #2"));
}

TEST(Sokoban, OneBadLevelLeavesTheOthersUsable) {
    const std::string text = plain() + "\n" + replaced(plain(), "@", " ") + "\n" + plain();
    EXPECT_THAT(errors_in(text, "set.xsb", 2), ElementsAre("7:1: this level has no player '@'"));
    EXPECT_EQ(answers_of(check(room_from(text, "set.xsb", 3))), Answers{2});
}

}  // namespace
}  // namespace steelyard::test
