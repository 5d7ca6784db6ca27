// Slots, stacks, gear and modifiers in rooms.

#include <gmock/gmock.h>

#include "report/scene.hpp"
#include "report/turn.hpp"
#include "steelyard/carry/inventory.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

const std::string& packhorse() {
    static const std::string text = read_text(project_path("examples/rooms/packhorse.toml"));
    return text;
}

Answers answers_for(const std::string& text) {
    return answers_of(check(room_from(text)));
}

TEST(Gear, CheckHonoursEachKey) {
    EXPECT_EQ(answers_for(packhorse()), Answers{.solution = 4});
    for (const auto& [from, to] :
         std::vector<std::pair<std::string, std::string>>{{"slots = 1\n", "slots = 0\n"},
                                                          {"stack = 3", "stack = 1"},
                                                          {"capacity = 10, slots = 1", "capacity = 10"},
                                                          {"capacity = 10, slots = 1", "slots = 1"},
                                                          {"capacity_percent = 50", "capacity_percent = 40"},
                                                          {"if = \"drunk\"", "if = \"false\""}}) {
        EXPECT_FALSE(answers_for(replaced(packhorse(), from, to)).solution) << to;
    }
    const std::string cloak = "[things]\ncloak = { weight = 0, at = 'camp', wear = 'back', keep = true }";
    EXPECT_EQ(answers_for(replaced(packhorse(), "[things]", cloak)), (Answers{4, 1}))
        << "it takes the pack's place";
}

TEST(Gear, ThingsThatTheCheckerMergesStillTakeASlotEach) {
    const std::string text = R"(
        format = 1
        areas = ["hall"]
        player = { at = "hall", slots = 2 }
        things = { a = { weight = 1, at = "hall" }, b = { weight = 1, at = "hall" }, c = { weight = 1, at = "hall" } }
        goal.when = "player.load == 3")";
    EXPECT_FALSE(answers_for(text).solution);
    EXPECT_EQ(answers_for(replaced(text, "slots = 2", "slots = 3")).solution, 3);
}

TEST(Gear, AWorldSaysWhereItsCapacityComesFromAndWhyABagIsFull) {
    World world(room_from(packhorse()));
    EXPECT_EQ(give(world, "take ingot 6"), (Outcome{true, 2, 4, Reason::weight}));
    EXPECT_EQ(give(world, "take tonic").reason, Reason::slots);
    EXPECT_EQ(report::refusal_text(world, command_in(world.room(), "take tonic"), Reason::slots),
              "tonic needs another slot, and you use 1 of 1");
    play(world, {"take pack", "take tonic", "do drink"});
    EXPECT_THAT(
        report::status_text(world),
        HasSubstr("Slots: 1 of 2 in use\nCapacity: 10 of your own, +10 from pack, +10 from strength"));
    EXPECT_THAT(report::turn_json(world, nullptr),
                HasSubstr(R"("capacity":30,"bonuses":{"pack":10,"strength":10},"slots":2,"slots_used":1)"));
}

TEST(Gear, AModifierThatEndsChangesTheBurden) {
    World world(room_from(R"(
        format = 1
        areas = ["hall", "moon"]
        players = { ada.at = "hall", bo.at = "moon" }
        things.ore = { weight = 120, at = { ada = 1, bo = 1 } }
        modifiers.floating = { capacity_percent = 500, if = 'bo.at(moon)', for = "bo" }
        signals.slow = "bo.speed < 100"
        doors.rocket.between = ["hall", "moon"]
        goal.when = "slow and not floating")"));
    const ActorId bo = world.room().find_actor("bo");
    EXPECT_EQ(std::pair(world.burden(), world.burden(bo)), std::pair(Burden::burdened, Burden::light));
    play(world, {"bo: walk hall"});
    EXPECT_EQ(world.status(), Status::won);
    EXPECT_EQ(std::get<BurdenChanged>(world.events().back()).to, Burden::burdened);
}

TEST(Gear, ARoomAndAnInventoryAgree) {
    const Room room = room_from(R"(
        format = 1
        areas = ["hall"]
        player = { at = "hall", capacity = 20, slots = 3 }
        equipment.fingers = 2
        things.ore = { weight = 3, at = "hall", count = 99, stack = 4 }
        things.note = { weight = 0, at = "hall", count = 99, stack = 7 }
        things.band = { weight = 9, at = "hall", count = 99, wear = "fingers", bonus = { capacity_percent = 25, slots = 1 } }
        things.curse = { weight = 1, at = "hall", count = 99, wear = "fingers", bonus = { capacity = -4, slots = -1 } }
        goal.when = "false")");
    std::vector<Item> items;
    for (const ThingId id : room.things()) {
        const Thing& thing = room.thing(id);
        items.push_back({thing.name, thing.weight, thing.max_stack, {}, thing.bonus});
    }
    Inventory bag =
        Inventory::create(Catalog::create(items).value(), {{20}, 3, {{"fingers", {"band", "curse"}, 2}}})
            .value();
    World world(room);
    Dice dice(1);
    for (int step = 0; step < 3000; ++step) {
        const ThingId thing{dice.bits() % items.size()};
        const ItemId item{thing.index()};
        const Count count = dice.between(1, room.thing(thing).worn_on ? 3 : 9);
        if (dice.chance(55)) {
            ASSERT_EQ(world.apply(Command::put(thing, count)).ok, bag.put(item, count).has_value());
            continue;
        }
        const Outcome outcome = world.apply(Command::take(thing, count));
        const Placed placed =
            bag.take(item, count, room.thing(thing).worn_on ? Pocket{SlotId{0}} : Bag{}).value();
        ASSERT_EQ(
            std::tuple(outcome.moved, to_string(outcome.reason), world.slots_used(), world.slots(),
                       world.speed()),
            std::tuple(placed.moved, to_string(placed.limit), bag.slots_used(), bag.slots(), bag.speed()));
    }
}

}  // namespace
}  // namespace steelyard::test
