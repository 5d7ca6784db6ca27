#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/program.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

// Whatever a zone's rooms say either holds in the zone or is an error.
namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TwoRooms : public testing::Test {
protected:
    /// Each room is a hall and a way out, with these lines more.
    [[nodiscard]] Result<Room, Diagnostics> join(const std::string& first, const std::string& second,
                                                 const std::string& more = "") {
        const std::string room =
            "format = 1\nareas = ['hall', 'out']\nplayer.at = 'hall'\ndoors.arch.between = ['hall', 'out']\n"
            "goal.reach = 'out'\n";
        folder.write("a.toml", room + first);
        folder.write("b.toml", room + second);
        return load_room(folder.write("zone.toml", "format = 1\nrooms = ['a.toml', 'b.toml']\n" + more));
    }

    [[nodiscard]] std::string error_of(const std::string& first, const std::string& second,
                                       const std::string& more = "") {
        const auto zone = join(first, second, more);
        return zone ? "" : zone.error().front().message;
    }

    Scratch folder;
};

TEST_F(TwoRooms, ASettingThatIsWrittenOutNeverGivesWay) {
    EXPECT_EQ(error_of("player.capacity = 100", "player.capacity = 300"),
              "'player.capacity' is not the same in 'b' as in 'a': it is 300 and 100");
    for (const auto& [key, fallback] :
         std::vector<std::pair<std::string, int>>{{"player.capacity", 100},
                                                  {"player.weight", 0},
                                                  {"player.hands", 1},
                                                  {"player.slots", 1},
                                                  {"player.hard_limit_percent", 150},
                                                  {"player.min_speed_percent", 30},
                                                  {"time.walk", 1},
                                                  {"time.push", 1},
                                                  {"time.take", 1},
                                                  {"time.put", 1},
                                                  {"time.reset", 1},
                                                  {"budgets.questions.per_tick", 1}}) {
        const std::string plain = fmt::format("{} = {}", key, fallback);
        const std::string other = fmt::format("{} = {}", key, fallback + 1);
        EXPECT_THAT(error_of(plain, other), HasSubstr("'" + key + "' is not the same"));
        EXPECT_THAT(error_of(other, plain), HasSubstr("'" + key + "' is not the same"));
        const Bytes agreed = cook(*join(other, other));
        EXPECT_EQ(cook(*join("", other)), agreed) << key;
        EXPECT_EQ(cook(*join(other, "")), agreed) << key;
        EXPECT_NE(cook(*join(plain, plain)), agreed) << key;
    }
    EXPECT_EQ(RoomData::of(*join("time.walk = 2", "time.push = 3")).time, (Durations{.walk = 2, .push = 3}));
}

TEST_F(TwoRooms, ACookedRoomGivesEverySetting) {
    ASSERT_EQ(error_of("player.capacity = 100", ""), "");
    const Bytes cooked = cook(*load_room(folder.path("a.toml")));
    folder.write("first.cooked", {cooked.begin(), cooked.end()});
    ASSERT_EQ(error_of("", "player.capacity = 300"), "");
    EXPECT_THAT(errors_in("format = 1\nrooms = ['first.cooked', 'b.toml']", folder.path("zone.toml")),
                ElementsAre(HasSubstr("'player.capacity' is not the same")));
}

TEST_F(TwoRooms, ASharedThingIsAlikeInEveryKey) {
    const auto ice = [](const std::string& at, const std::string& keys) {
        return fmt::format("equipment = {{ back = 1, head = 1 }}\nthings.ice = {{ at = '{}', {} }}\n", at,
                           keys.starts_with("weight") ? keys : "weight = 10, " + keys);
    };
    for (const auto& [key, one, other] : std::vector<std::array<std::string, 3>>{
             {"loses", "loses = { while = 'false' }", "loses = 1"},
             {"loses", "loses = 0", "loses = 1"},
             {"loses", "weight = 10", "loses = 1"},
             {"loses", "loses = { while = 'player.load > 1' }", "loses = { while = 'player.load > 2' }"},
             {"loses", "loses.every = 2", "loses.every = 3"},
             {"loses", "loses.down_to = 2", "loses.down_to = 3"},
             {"weight", "weight = 1", "weight = 2"},
             {"label", "label = 'Ice'", "label = 'Glace'"},
             {"bulky", "bulky = true", "bulky = false"},
             {"keep", "keep = true", "keep = false"},
             {"hidden", "hidden = true", "hidden = false"},
             {"stack", "stack = 1", "stack = 2"},
             {"size", "size = 1", "size = 2"},
             {"wear", "wear = 'back'", "wear = 'head'"},
             {"bonus", "wear = 'back', bonus.slots = 1", "wear = 'back'"}}) {
        const std::string message =
            "the shared thing 'ice' is not the same in 'b' as in 'a': its '" + key + "' differs";
        EXPECT_EQ(error_of(ice("hall", one), ice("player", other)), message);
        EXPECT_EQ(error_of(ice("hall", other), ice("player", one)), message);
        EXPECT_EQ(error_of(ice("hall", one), ice("player", one)), "");
    }
    const Room zone = *join(ice("hall", "weight = 1"), ice("player", "weight = 1, label = 'Ice'"));
    EXPECT_EQ(zone.thing(zone.find_thing("ice")).label, "Ice");

    const std::string own = "vars.warm = {}\n" + ice("hall", "loses = { while = 'warm' }");
    EXPECT_EQ(error_of(own, ice("player", "weight = 10")), "") << "no other room could repeat that";
    EXPECT_THAT(error_of(own, own, "shared = ['ice']"), HasSubstr("its 'loses' differs"))
        << "each has its own var";
}

TEST_F(TwoRooms, WhatCannotHoldInTheZoneIsAnError) {
    EXPECT_THAT(error_of("equipment.back = 1", "equipment.back = 2"),
                HasSubstr("the equipment slot 'back' is not the same"));
    EXPECT_THAT(error_of("", "things.lamp = { weight = 1, at = 'player' }"),
                HasSubstr("the player starts 'b' with 'lamp', but no room has any"));
    EXPECT_THAT(error_of("things.crate = { weight = 1, at = 'hall' }",
                         "things.crate = { weight = 1, at = 'hall', push = true }", "shared = ['crate']"),
                HasSubstr("'crate' is a block in 'b'"));
}

TEST_F(TwoRooms, WhatHoldsOnlyForARoomAloneIsNamedUntilTheZoneGivesItsOwn) {
    const auto named = [&](const std::string& more) {
        std::vector<std::string> names;
        for (const Warning& warning :
             check(*join("", "restart = true\nexpect.min_actions = 3", more)).warnings) {
            if (warning.kind == Warning::Kind::not_in_zone && warning.subject == "b") names = warning.names;
        }
        return names;
    };
    EXPECT_THAT(named(""), ElementsAre("min_actions", "restart"));
    EXPECT_THAT(named("restart = false"), ElementsAre("min_actions"));
    EXPECT_THAT(named("restart = false\nexpect.min_actions = 0"), IsEmpty());
}

TEST_F(TwoRooms, AMapsUnreadNamesAreNamedInItsZone) {
    std::filesystem::copy(project_path("examples/tiled"), folder.path());
    folder.write("storeroom.tmx", replaced(read_text(folder.path("storeroom.tmx")), "<properties>",
                                           "<properties><property name='music' value='cave'/>"));
    const Room zone = room_from("format = 1\nrooms = ['storeroom.tmx']", folder.path("zone.toml"));
    const std::vector<Warning> warnings = check(zone, {.limits = {.states = 1}}).warnings;
    const auto found = std::ranges::find(warnings, Warning::Kind::unread, &Warning::kind);
    ASSERT_NE(found, warnings.end());
    EXPECT_EQ(std::pair(found->subject, found->names),
              std::pair(std::string("storeroom"), std::vector<std::string>{"music"}));
    EXPECT_THAT(RoomData::of(zone).notes->sources.includes,
                testing::Contains(testing::EndsWith("tiles.tsx")));
}

/// Every key that is followed by " = " is Steelyard's. The author's own names have no space there.
TEST_F(TwoRooms, AnUnknownOrMisspelledKeyAnywhereIsAnError) {
    const std::array<std::string, 2> files{R"(
format = 1
name = 'Both'
rooms = ['a.toml', 'b.toml']
shared = ['coin']
restart = true
exits = { on= { from = 'a', to = 'b', open = 'true', length = 2 }, off= { between = ['b.hall', 'a.hall'] } }
goal = { reach = 'b.out', when = 'true', lose = 'false' }
expect = { never = ['false'], requires = ['true'], min_actions = 0, allow_stuck = 'true', unique = false, silence = ['dead_end'] }
)",
                                           R"(
format = 1
areas = ['hall', 'out']
player = { at = 'hall', capacity = 5 }
time = { walk = 2 }
things = { coin= { weight = 1, at = 'hall', loses = { every = 9 } } }
doors = { arch= { between = ['hall', 'out'], open = 'true' } }
goal = { reach = 'out', lose = 'false' }
expect = { never = ['false'] }
)"};
    ASSERT_EQ(error_of("", ""), "");
    const auto loads = [&](std::size_t file, const std::string& text) {
        folder.write("b.toml", file == 1 ? text : files[1]);
        return static_cast<bool>(load_room(folder.write("zone.toml", file == 0 ? text : files[0])));
    };
    ASSERT_TRUE(loads(0, files[0]));
    int tried = 0;
    const std::regex key("[a-z_]+ = ");
    for (std::size_t file = 0; file < files.size(); ++file) {
        const std::string& text = files[file];
        for (std::sregex_iterator found(text.begin(), text.end(), key), end; found != end; ++found, ++tried) {
            const auto at = static_cast<std::size_t>(found->position());
            const std::string unknown = text[at - 1] == '\n' ? "zzqq = 1\n" : "zzqq = 1, ";
            for (const std::string& changed :
                 {std::string(text).insert(at, unknown), std::string(text).erase(at, 1),
                  std::string(text).insert(at, 1, text[at])}) {
                EXPECT_FALSE(loads(file, changed)) << changed;
            }
        }
    }
    EXPECT_GT(tried, 40);
}

}  // namespace
}  // namespace steelyard::test
