#include <algorithm>

#include <gtest/gtest.h>

#include "report/turn.hpp"
#include "support/counting_resource.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_play.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

/// Each event's place among the kinds of `Event`.
std::vector<std::size_t> kinds_of(std::span<const Event> events) {
    std::vector<std::size_t> kinds;
    for (const Event& event : events) kinds.push_back(event.index());
    return kinds;
}

template <class... Kinds>
std::vector<std::size_t> kinds() {
    return {Event(Kinds{}).index()...};
}

TEST(World, RaisesEventsInTheOrderOfCauseAndEffect) {
    World world(case_room("pit-with-reset"));
    EXPECT_TRUE(world.events().empty());
    play(world, {"take medium", "put medium on floor_pan", "set capacity 4", "take large"});
    EXPECT_EQ(kinds_of(world.events()), (kinds<ThingsMoved, BurdenChanged>()));
    play(world, {"put large on floor_pan"});
    EXPECT_EQ(kinds_of(world.events()), (kinds<ThingsMoved, BurdenChanged, ScaleChanged, DoorChanged>()));
    World other = world;
    play(other, {"reset"});
    EXPECT_EQ(kinds_of(other.events()), (kinds<ThingsReset, ScaleChanged, DoorChanged>()));
    play(world, {"walk vault"});
    EXPECT_EQ(kinds_of(world.events()), (kinds<ActorMoved, StatusChanged>()));
    give(world, "walk hall");
    EXPECT_TRUE(world.events().empty());
    EXPECT_EQ(world.tick(), 6);
}

TEST(World, AReadoutSharesOutTheReading) {
    World world(case_room("counterweight"));
    play(world, {"push statue from shaft to basket", "take urn", "put urn on platform", "take idol",
                 "walk platform"});
    const Readout readout = world.readout(ScaleId{0});
    std::vector<std::pair<std::string, Weight>> shares;
    shares.reserve(readout.shares.size());
    for (const auto& [thing, actor, weight, hidden] : readout.shares) {
        shares.emplace_back(thing ? world.room().name_of(thing) : world.room().name_of(actor), weight);
    }
    EXPECT_EQ(shares, (decltype(shares){{"statue", 5}, {"urn", -4}, {"player", -8}}));
    EXPECT_EQ(readout.load.reading(), -7);
    EXPECT_EQ(readout.text, "5 / 12");
}

TEST(World, ShowsItsValuesByName) {
    const World world(case_room("arithmetic"));
    EXPECT_EQ(world.value(world.room().find_var("n")), -7);
    EXPECT_EQ(world.value(world.room().find_signal("twice")), -12);
    EXPECT_FALSE(world.room().find_var("twice"));
    const World office(case_room("sequence"));
    EXPECT_EQ(office.readout(office.room().find_scale("second")).text, "0 / 8");
    EXPECT_FALSE(office.is_open(office.room().find_door("gate")));
}

TEST(World, RefusesToSpawnPastItsCeiling) {
    World world(
        room_from("format = 1\nareas = ['a']\nplayer.at = 'a'\ngoal.when = '0'\n"
                  "things.coin = { weight = 1, at = 'a' }\nactions.mint.spawn.coin = 'a'"));
    Count minted = 0;
    while (minted <= RoomData::max_count && world.apply(Command::act(ActionId{0})).ok) ++minted;
    EXPECT_EQ(minted, RoomData::max_count);
    EXPECT_EQ(world.preview(Command::act(ActionId{0})).reason, Reason::surplus);
}

TEST(World, OnceWarmAsksItsMemoryResourceForNothing) {
    CountingResource memory;
    World world(case_room("pit-with-reset"), &memory);
    const std::vector<std::string> round{"take medium", "put medium on floor_pan", "take large",
                                         "put large on floor_pan", "reset"};
    play(world, round);
    const int warm = memory.allocations;
    for (int again = 0; again < 100; ++again) play(world, round);
    EXPECT_GT(warm, 0);
    EXPECT_EQ(memory.allocations, warm);
}

/// Whatever differs from a world with every cache worked out afresh, and every gate updated.
std::vector<std::string> stale_caches(const World& world) {
    World rebuilt = world;
    WorldState::of(rebuilt).rebuild_caches();
    return all_differences(world, rebuilt);
}

void expect_menu_and_text(const World& world, const Command& accepted) {
    const Room& room = world.room();
    EXPECT_EQ(parse_command(room, to_string(room, accepted)), accepted);
    const bool names_own_place =
        accepted.from.place == world.place_of() || accepted.to.place == world.place_of();
    if (accepted.amount == 1 && accepted.verb != Command::Verb::set_capacity && !names_own_place &&
        (accepted.verb != Command::Verb::wait || RoomData::of(room).time)) {
        EXPECT_EQ(std::ranges::count(world.options(), accepted), 1) << to_string(room, accepted);
    }
}

TEST(World, KeepsItsPromisesThroughRandomPlay) {
    int accepted = 0;
    for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const World start(room_from(random_room(seed)));
        World world = start;
        const Checkpoint beginning = world.checkpoint();
        std::vector<Command> commands = every_command(world.room(), 2);
        commands.push_back(Command::set_capacity(2));
        Dice dice(seed);
        for (int step = 0; step < 1000; ++step) {
            const Command command = dice.pick(commands);
            const Outcome promised = world.preview(command);
            const std::uint64_t before = world.hash();
            if (promised.ok) expect_menu_and_text(world, command);
            EXPECT_EQ(world.apply(command), promised);
            EXPECT_TRUE(promised.ok || (world.hash() == before && world.events().empty()));
            if (!promised.ok) {
                EXPECT_NE(report::refusal_text(world, command, promised.reason), "");
                continue;
            }
            EXPECT_EQ(stale_caches(world), std::vector<std::string>{});
            ++accepted;
        }
        world.rewind(beginning);
        EXPECT_EQ(all_differences(world, start), std::vector<std::string>{});
        EXPECT_EQ(world.hash(), start.hash());
    }
    EXPECT_GT(accepted, 3000);
}

}  // namespace
}  // namespace steelyard::test
