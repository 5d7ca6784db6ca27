#include <gmock/gmock.h>

#include "support/answers.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A copy of one of examples/zones, to change.
class Zone {
public:
    explicit Zone(const std::string& name) {
        std::filesystem::copy(project_path("examples/zones/" + name), scratch_.path());
    }

    void change(const std::string& stem, std::string_view from, std::string_view to) {
        scratch_.write(stem + ".toml", replaced(read_text(path(stem)), from, to));
    }
    void add(const std::string& stem, const std::string& text) {
        scratch_.write(stem + ".toml", read_text(path(stem)) + text);
    }

    [[nodiscard]] std::string path(const std::string& stem = "zone") const {
        return scratch_.path(stem + ".toml");
    }
    [[nodiscard]] Room room(const std::string& stem = "zone") const {
        return room_from(read_text(path(stem)), path(stem));
    }
    [[nodiscard]] std::string errors() const { return steelyard({"check", path()}).err; }

private:
    Scratch scratch_;
};

TEST(Zones, TheTeachingZoneHasTheFourKindsInOrder) {
    Zone zone("teaching");
    const Room room = zone.room();
    const CheckResult result = check(room);
    EXPECT_EQ(answers_of(result), Answers{10});
    World world(room);
    std::vector<std::string> lit;
    for (const Command& command : must(result.solution).commands) {
        world.apply(command);
        for (const Event& event : world.events()) {
            if (const auto* scale = std::get_if<ScaleChanged>(&event)) {
                lit.push_back(room.name_of(scale->scale));
            }
        }
    }
    EXPECT_THAT(lit, ElementsAre("threshold.gauge", "reference.beam", "balance.beam", "sequence.first",
                                 "sequence.second"));
    EXPECT_EQ(room.legend_at(world.place_of()).unit, "stone");
    zone.change("sequence", ", latch = true", "");
    EXPECT_EQ(check(zone.room()).verdict(), Verdict::unsolvable);
}

TEST(Zones, AHeavyKeyFromOneRoomUpsetsAScaleInAnother) {
    Zone zone("heavy-key");
    EXPECT_EQ(answers_of(check(zone.room())), Answers{3});
    zone.change("gatehouse", "weight = 1", "weight = 5");
    for (const char* stem : {"gatehouse", "shrine"}) EXPECT_EQ(check(zone.room(stem)).verdict(), Verdict::ok);
    EXPECT_EQ(answers_of(check(zone.room())), (Answers{2, {}, {{"requires shrine: altar.has(idol)", 2}}}));
}

const std::vector<std::string>& to_the_shrine() {
    static const std::vector<std::string> lines{"take key from west", "walk east", "walk east", "walk east",
                                                "walk shrine.1,1"};
    return lines;
}

TEST(Zones, WhatIsCarriedTravelsAndARoomThatIsLeftKeepsItsState) {
    Zone zone("heavy-key");
    zone.add("shrine", "[vars]\ncandle = { start = 9, max = 9, loses = 1 }");
    zone.change("shrine", "weight = 5,", "weight = 50, loses = 1,");
    World world(zone.room());
    play(world, to_the_shrine());
    play(world, {"put key", "wait 2", "walk gatehouse.5,1", "wait 50"});
    const Bytes save = world.save();

    zone.change("gatehouse", "#k@.DX#", "#k@.DX#\n#.#####");
    World later(zone.room());
    must(later.restore(save));
    const Room& room = later.room();
    EXPECT_EQ(room.room_at(later.place_of()), "gatehouse");
    EXPECT_EQ(
        std::pair(later.value(room.find_var("shrine.candle")), later.weight_of(room.find_thing("idol"))),
        std::pair(Count{5}, Weight{46}));
    EXPECT_EQ(later.count(Spot::on(room.find_place("shrine.1,1")), room.find_thing("gatehouse.key")), 1);
}

TEST(Zones, ASaveMovesWithTheOneRoomThatHasShifted) {
    Zone zone("heavy-key");
    World world(zone.room());
    play(world, to_the_shrine());
    play(world, {"put key", "walk gatehouse.5,1"});

    zone.change("gatehouse", "#k@.DX#", "#######\n#k@.DX#");
    World later(zone.room());
    must(later.restore(world.save()));
    const Room& room = later.room();
    EXPECT_EQ(later.place_of(), room.find_place("gatehouse.5,2"));
    EXPECT_EQ(later.count(Spot::on(room.find_place("shrine.1,1")), room.find_thing("gatehouse.key")), 1);
}

TEST(Zones, AResetIsOfOneRoom) {
    const Zone zone("heavy-key");
    World world(zone.room());
    play(world, to_the_shrine());
    play(world, {"walk east", "take idol from east", "reset"});
    EXPECT_EQ(world.load(), 1) << "the idol is back, and the key stays";
}

TEST(Zones, WhatARoomMayCarryIsTheThingOfThatNameFromAnother) {
    Zone zone("heavy-key");
    zone.change("shrine", "[things]", "may_carry.key = 1\n[things]\nkey.weight = 1");
    zone.change("shrine", R"(open = "offering")", R"x(open = "offering and player.has(key)")x");
    EXPECT_EQ(check(zone.room("shrine")).verdict(), Verdict::unsolvable);
    EXPECT_EQ(actions_in(check(zone.room()).solution), 3);
    zone.change("shrine", "may_carry.key = 1", "");
    EXPECT_EQ(actions_in(check(zone.room()).solution), 3) << "so is a thing that it has none of";
    zone.change("shrine", "key.weight = 1", "key.weight = 2");
    EXPECT_THAT(zone.errors(),
                HasSubstr("zone.toml:5:28: error: the shared thing 'key' is not the same in 'shrine'"));
}

TEST(Zones, ItsOwnExitsGoalAndExpectationsReadItsRooms) {
    Zone zone("heavy-key");
    zone.add("zone", R"x(
        exits.hatch = { from = "gatehouse.k", to = "shrine.X", open = "not player.has(key)" }
        goal = { reach = "shrine", when = "not shrine.offering and idol.count == 1" }
        expect.never = ['player.at("shrine.X") and player.load == 0'])x");
    const Answers answers = answers_of(check(zone.room()));
    EXPECT_EQ(answers.solution, 0);
    EXPECT_EQ(answers.violations.size(), 2);
}

TEST(Zones, ErrorsNameTheFileAndTheCause) {
    for (const auto& [stem, from, to, message] : std::vector<std::array<std::string, 4>>{
             {"zone", "shrine.toml", "shrin.toml", "shrin.toml:1:1: error: cannot read this file"},
             {"zone", "shrine.toml", "zone.toml", "this is a zone, and so cannot be"},
             {"zone", "shrine.toml", "gatehouse.toml", "'gatehouse' cannot be this room's name"},
             {"zone", R"("shrine.toml")", "'" + case_file("sanctum") + "'",
              "must all be maps or all be areas"},
             {"zone", "name =", "shared = ['kye']\nname =", "no room has a thing named 'kye'"},
             {"zone", "name =", "exits.a = { from = 'gatehous', to = 'shrine' }\nname =",
              "did you mean 'gatehouse'?"},
             {"zone", "name =", "goal.when = 'shrine.ofering'\nname =", "did you mean 'shrine.offering'?"},
             {"zone", "name =", "exits.a = { from = 'shrine', to = 'gatehouse' }\nname =",
              "no exit leads to 'shrine'"},
             {"shrine", "at_least", "at_leest", "shrine.toml:25:29: error: unknown key"},
             {"gatehouse", R"(reach = "X")", R"(when = 'player.at("X")')", "has no 'reach' to leave by"}}) {
        Zone zone("heavy-key");
        zone.change(stem, from, to);
        EXPECT_THAT(zone.errors(), HasSubstr(message));
    }
}

}  // namespace
}  // namespace steelyard::test
