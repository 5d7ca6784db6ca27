// Every reason that is given for an impasse, against a plain search and against the trace that leads there.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>

#include <gmock/gmock.h>

#include "check/start.hpp"
#include "report/impasse_text.hpp"
#include "report/sketch.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using Sightings = std::map<std::string, int>;

std::vector<Pile> piles_of(const World& world, ThingId thing) {
    std::vector<Pile> piles = world.piles();
    std::erase_if(piles, [&](const Pile& pile) { return pile.thing != thing; });
    return piles;
}

bool is_within_reach(const World& world, PlaceId place) {
    const Place& here = world.room().place(world.place_of());
    const Place& there = world.room().place(place);
    return world.room().is_map() ? std::abs(here.x - there.x) + std::abs(here.y - there.y) <= 1
                                 : here.area == there.area;
}

void expect_true_obstacle(const PlainSearch& plain, const Impasse::Obstacle& obstacle, Sightings& seen) {
    using Kind = Impasse::Obstacle::Kind;
    const Room& room = plain.states[0].room();
    const auto expect_never = [&](const std::string& what, const std::function<bool(const World&)>& holds) {
        EXPECT_TRUE(std::ranges::none_of(plain.states, holds)) << what << " " << obstacle.name;
        ++seen[what];
    };
    const auto accepts = [](const Command& command) {
        return [command](const World& world) { return world.preview(command).ok; };
    };
    const auto stands_on = [](PlaceId place) {
        return [place](const World& world) { return world.place_of() == place; };
    };
    if (obstacle.kind == Kind::action) {
        expect_never("action", accepts(Command::act(room.find_action(obstacle.name))));
    }
    if (obstacle.kind == Kind::reset) expect_never("reset", accepts(Command::reset()));
    if (obstacle.kind == Kind::signal) {
        expect_never("signal",
                     [&](const World& world) { return world.value(room.find_signal(obstacle.name)) != 0; });
    }
    if (obstacle.kind == Kind::stranded) {
        EXPECT_GT(plain.states[0].count(Spot::on(obstacle.place), room.find_thing(obstacle.name)), 0);
        expect_never("stranded", [&](const World& world) { return is_within_reach(world, obstacle.place); });
    }
    if (obstacle.kind == Kind::walls) expect_never("walls", stands_on(obstacle.place));
    if (obstacle.kind == Kind::pit) {
        EXPECT_TRUE(plain.states[0].is_pit(obstacle.barrier));
        expect_never("pit", stands_on(obstacle.barrier));
    }
    if (obstacle.kind == Kind::block) {
        const auto has_block = [&](const World& world) {
            return std::ranges::any_of(world.piles(Spot::on(obstacle.barrier)),
                                       [&](const Pile& pile) { return room.thing(pile.thing).is_block; });
        };
        EXPECT_TRUE(std::ranges::any_of(plain.states, has_block));
        expect_never("block", stands_on(obstacle.barrier));
    }
}

void expect_true_impasse(const World& from, const Impasse& impasse, bool no_reset, Sightings& seen) {
    const auto plain = PlainSearch::explore(from, no_reset, 1500);
    if (!plain || !impasse.is_whole) return;
    EXPECT_FALSE(impasse.chain.empty());
    for (const Impasse::Link link : impasse.chain) {
        EXPECT_LT(link.index, link.is_shortfall ? impasse.shortfalls.size() : impasse.obstacles.size());
        EXPECT_EQ(std::ranges::count(impasse.chain, link), 1);
    }
    for (const ThingId thing : impasse.unmoved) {
        EXPECT_TRUE(std::ranges::all_of(plain->states, [&](const World& world) {
            return piles_of(world, thing) == piles_of(from, thing);
        }));
    }
    if (impasse.is_given_when) return;
    for (const Impasse::Obstacle& obstacle : impasse.obstacles) expect_true_obstacle(*plain, obstacle, seen);
}

/// "Never" is said only of what the trace does not have, and "never again" only of what it does.
void expect_agreement_with_trace(const Room& room, const Softlock& softlock, Sightings& seen) {
    std::vector<World> worlds{World(room)};
    for (const Command& command : softlock.trace.commands) {
        World next = worlds.back();
        next.apply(command);
        worlds.push_back(std::move(next));
    }
    std::string text;
    for (const report::Remark& reason : report::ImpasseText(room, softlock).reasons()) {
        text += reason.text + "\n";
    }
    const auto expect_listed = [&](const std::string& verb, const std::string& name,
                                   const std::function<bool(const World&)>& happens) {
        const std::string label = "Never " + verb + (std::ranges::any_of(worlds, happens) ? " again" : "");
        EXPECT_THAT(text, testing::ContainsRegex(label + ": ([^\n]* )?" + name + "[ ,\n]"));
        ++seen[label];
    };
    for (const PlaceId area : softlock.impasse.unreached_areas) {
        expect_listed("reached", room.name_of(area),
                      [&](const World& world) { return room.place(world.place_of()).area == area; });
    }
    for (const ThingId thing : softlock.impasse.unmoved) {
        expect_listed("moved", room.name_of(thing), [&](const World& world) {
            return piles_of(world, thing) != piles_of(worlds[0], thing);
        });
    }
    const std::string player =
        room.is_map() ? "@ you" : room.name_of(worlds.back().place_of()) + ": @ the player";
    EXPECT_THAT(report::sketch_lines(worlds.back()), testing::Contains(testing::HasSubstr(player)));
}

TEST(RandomRooms, EveryImpasseHasARootCauseAndEveryReasonIsTrue) {
    Sightings seen;
    for (std::uint64_t seed = 0; seed < seeds(1000) && !HasFailure(); ++seed) {
        const std::string text = random_room(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const Room room = room_from(text);
        const CheckResult result = check(room, {.limits = {.states = 1000}, .review_moves = 50'000});
        // The plain search restarts a lost room, and so goes back from anywhere.
        if (result.starts > 1 || RoomData::of(room).goal.lose) continue;
        if (result.impasse) expect_true_impasse(World(room), *result.impasse, false, seen);
        const auto expect_true_softlock = [&](const Softlock& softlock, bool no_reset) {
            expect_true_impasse(search::played(room, softlock.trace), softlock.impasse, no_reset, seen);
            expect_agreement_with_trace(room, softlock, seen);
        };
        for (const Softlock& softlock : result.softlocks) expect_true_softlock(softlock, false);
        for (const Warning& warning : result.warnings) {
            if (warning.dead_end) expect_true_softlock(*warning.dead_end, true);
        }
    }
    for (const char* what : {"action", "stranded", "walls", "Never reached", "Never reached again",
                             "Never moved", "Never moved again"}) {
        EXPECT_GE(seen[what], enough(5)) << what;
    }
}

}  // namespace
}  // namespace steelyard::test
