// Prints the table of docs/performance.md. It fails if a colony does no work, never because one is slow.

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "steelyard/content/load.hpp"
#include "steelyard/world/world.hpp"

namespace {

using namespace steelyard;

constexpr Tick ticks_to_settle = 600;
constexpr Tick ticks_in_a_round = 300;
constexpr int rounds = 5;

/// Each plot has ten colonists. Trees shed logs, which are hauled, sawn, and built into huts that fall down
/// again.
constexpr std::string_view plot = R"(
map = """
T..T..T..T..T...
................
..c....W....S...
.l..l..l..l..l..
T..T..T..T..T...
................
..c....W....S...
.l..l..l..l..l..
.H..H..H..H..H..
................"""
minds.range = 24
things = { log = { weight = 10, at = "l", count = 2 }, plank = { weight = 4 } }
recipes.saw = { inputs.log = 1, outputs.plank = 2, time = 15, station = "bench" }
work = { haul.priority = 30, saw.priority = 30, build.priority = 40 }
characters.colonist = { at = "c", count = 5, capacity = 20 }
objects.tree = { at = "T", timers.shed = { after = 'random(60, 120)', make = { thing = "log", at = "beside" } } }
objects.pile = { at = "W", slots = 3, offers.stack = { work = "haul", hauls = "log" } }
objects.bench.at = "S"
objects.bench.offers.saw = { work = "saw", materials.log = 1, script = [{ do = "saw" }, { put = "plank", count = "all" }] }
objects.hut.timers.fall = { after = 'random(100, 200)', remove = "object", place = "site" }
objects.site.at = "H"
objects.site.offers.build.work = "build"
objects.site.offers.build.materials.plank = 3
objects.site.offers.build.script = [{ wait = 20, destroy = { thing = "plank", count = 3 }, remove = "object", place = "hut" }]
)";

struct Colony {
    Colony(int across, int down)
        : world(RoomFile::from_text(fmt::format("format = 1\nrepeat = [{}, {}]{}", across, down, plot),
                                    "colony.toml")
                    .value()
                    .room()
                    .value()) {}

    /// Returns the microseconds that a tick took.
    double run(Tick ticks) {
        const auto start = std::chrono::steady_clock::now();
        for (Tick tick = 0; tick < ticks; ++tick) {
            world.step();
            jobs += std::ranges::count_if(world.events(), [](const Event& event) {
                const auto* const ended = std::get_if<TaskEnded>(&event);
                return ended != nullptr && ended->ending == TaskEnding::finished;
            });
        }
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
               static_cast<double>(ticks);
    }

    World world;
    Count jobs = 0;
    double best = 1e18;
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    std::array colonies{Colony(5, 10), Colony(20, 25)};
    for (Colony& colony : colonies) {
        colony.run(ticks_to_settle);
        colony.jobs = 0;
    }
    for (int round = 0; round < rounds; ++round) {
        for (Colony& colony : colonies) colony.best = std::min(colony.best, colony.run(ticks_in_a_round));
    }
    fmt::print(
        "| Colonists | Objects | Piles at the end | Jobs finished | A tick | Ratio "
        "|\n|--:|--:|--:|--:|--:|--:|\n");
    for (const auto& [world, jobs, best] : colonies) {
        fmt::print("| {} | {} | {} | {} | {:.0f} µs | {:.1f} |\n", world.actors().size(),
                   world.objects().size(), world.piles().size(), jobs, best, best / colonies.front().best);
    }
    return colonies.front().jobs > 0 ? 0 : 1;
}
