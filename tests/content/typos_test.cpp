#include <regex>

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/life.hpp"
#include "support/program.hpp"

// Misspells one word of a file at a time. The readers go on after an error, so each must bear with a name
// that stands for nothing.
namespace steelyard::test {
namespace {

Result<Room, Diagnostics> read_as(const std::string& text, const std::filesystem::path& path) {
    const auto file = RoomFile::from_text(text, path);
    if (!file) return failure(file.error());
    return file->room();
}

class Typos : public testing::TestWithParam<const char*> {};

TEST_P(Typos, EachIsAnErrorOrTakesEffect) {
    const std::filesystem::path path = project_path(GetParam());
    const std::string text = std::regex_replace(read_text(path), std::regex("(^|\\s)# .*"), "$1");
    const Bytes original = cook(read_as(text, path).value());
    const std::regex word("[a-z_]{2,}");
    int refused = 0;
    for (std::sregex_iterator found(text.begin(), text.end(), word); found != std::sregex_iterator();
         ++found) {
        const auto start = static_cast<std::size_t>(found->position());
        std::string misspelled = text;
        misspelled[start] = text[start] == 'q' ? 'z' : 'q';
        const auto room = read_as(misspelled, path);
        EXPECT_TRUE(room ? cook(*room) != original : !room.error().empty()) << misspelled.substr(start, 40);
        refused += room ? 0 : 1;
    }
    EXPECT_GT(refused, 10);
}

INSTANTIATE_TEST_SUITE_P(Files, Typos,
                         testing::Values("tests/fixtures/format-6/outpost.toml",
                                         "tests/fixtures/format-6/sluice.toml",
                                         "examples/worlds/factory.toml", "examples/faulty/last-ferry.toml",
                                         "examples/rules/melting-ice.toml", "examples/rules/weigh-in.toml",
                                         "examples/rules/locked-door.toml"));

TEST(WorldErrors, AMisspelledThingToMakeIsNamed) {
    const std::string path = project_path("tests/fixtures/format-6/outpost.toml");
    const auto room = read_as(replaced(read_text(path), R"(thing = "log")", R"(thing = "lgo")"), path);
    ASSERT_EQ(room.error().size(), 1);
    EXPECT_THAT(room.error()[0].message, testing::HasSubstr("no thing named 'lgo'"));
}

}  // namespace
}  // namespace steelyard::test
