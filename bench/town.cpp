// usage: bench_town examples/worlds/town.toml
// Prints the table of docs/performance.md. It fails if a run goes wrong, never because one is slow.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include <sys/resource.h>

#include "report/life/simulation_stats.hpp"
#include "steelyard/content/load.hpp"

namespace {

using namespace steelyard;

constexpr Tick warming_up = 3000;
constexpr Tick measured = 1200;
constexpr Tick after_the_wall = 300;
constexpr Tick for_the_pulse = 600;
constexpr int repetitions = 3;

/// Everyone has a birthday, and one in twenty a follow-up. A day stands for a month.
std::string yearly_pulse() {
    return "[hooks.new_year]\nat = " + std::to_string(warming_up + measured + 1) + R"(
every = "12 days"
each = true
[budgets.story]
per_tick = 4000
[stats]
age = { start = 20, max = 200 }
[events]
birthday = { on = "new_year", add.self.age = 1 }
resolution = { on = "new_year", if = "self.boredom > 10", chance = 5, then = { after = ["1 day", "3 days"], add.self.boredom = -10 } }
)";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

Room room_of(const std::string& text) {
    const auto room =
        RoomFile::from_text(text, "town.toml").and_then([](const RoomFile& file) { return file.room(); });
    if (!room) throw std::runtime_error(room.error().front().text());
    return *room;
}

/// Walls on all of a row's cells from `left` up to `right` that can take one.
std::vector<Command> wall_along(const World& world, int row, int left, int right) {
    std::vector<Command> walls;
    for (int x = left; x < right; ++x) {
        const Command wall = Command::wall(world.room().cell(x, row));
        if (world.preview(wall).ok) walls.push_back(wall);
    }
    return walls;
}

/// Each tick's time is the least of its repetitions, which do the very same work.
struct Stretch {
    std::vector<double> milliseconds;

    void run(World& world, Tick ticks, std::vector<Command> commands = {},
             report::SimulationStats* stats = nullptr) {
        milliseconds.resize(static_cast<std::size_t>(ticks), 1e9);
        for (double& least : milliseconds) {
            const auto start = std::chrono::steady_clock::now();
            world.step(commands);
            least = std::min(
                least,
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            commands.clear();
            if (stats != nullptr) stats->observe(world);
        }
    }

    [[nodiscard]] double median() const {
        std::vector<double> sorted = milliseconds;
        std::ranges::sort(sorted);
        return sorted[sorted.size() / 2];
    }
    [[nodiscard]] double worst() const { return std::ranges::max(milliseconds); }
    [[nodiscard]] double mean() const {
        double sum = 0;
        for (const double one : milliseconds) sum += one;
        return sum / static_cast<double>(milliseconds.size());
    }
};

struct Town {
    explicit Town(const std::string& text) : room(room_of(text + yearly_pulse())), stats(room) {}

    void run() {
        World world(room, Seed{1});
        stats = report::SimulationStats(room);
        start.run(world, warming_up, {}, &stats);
        steady.run(world, measured, {}, &stats);
        pulse.run(world, for_the_pulse);
        note_the_pulse(world);
        const int middle = room.width() / 64 * 32;
        const std::vector<Command> street = wall_along(world, middle + 12, middle, middle + 4);
        if (street.size() != 4) throw std::runtime_error("the street is not where it was");
        one_street.run(world, after_the_wall, street);
        every_street.run(world, after_the_wall, wall_along(world, middle + 32 + 12, 0, room.width()));
        if (hash != 0 && hash != world.hash()) throw std::runtime_error("two runs differ");
        hash = world.hash();
    }

    void note_the_pulse(const World& world) {
        const auto has_aged = [&](ActorId actor) { return world.stat(actor, StatId{0}) == 21; };
        ticks_of_the_pulse =
            world.why(room.find_story_event("birthday")).tick.value_or(0) - warming_up - measured;
        if (!std::ranges::all_of(room.actors(), has_aged)) {
            throw std::runtime_error("the pulse has missed someone");
        }
    }

    [[nodiscard]] double nanoseconds_each() const {
        return steady.mean() * 1e6 / static_cast<double>(stats.characters());
    }

    Room room;
    report::SimulationStats stats;
    Stretch start;
    Stretch steady;
    Stretch pulse;
    Stretch one_street;
    Stretch every_street;
    Tick ticks_of_the_pulse = 0;
    std::uint64_t hash = 0;
};

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

double largest_difference_in_needs(const Town& ours, const Town& theirs) {
    double largest = 0;
    for (const NeedId need : ours.stats.needs.ids()) {
        const auto mean = [&](const Town& town) {
            return static_cast<double>(town.stats.needs[need].mean().parts);
        };
        largest = std::max(largest, 100 * std::abs(mean(ours) - mean(theirs)) / mean(theirs));
    }
    return largest;
}

void compare(const std::string& text) {
    Town large(text);
    large.run();
    const double megabytes = peak_megabytes();
    Town small(replaced(text, "repeat = [16, 16]", "repeat = [5, 5]"));
    for (int round = 0; round < repetitions; ++round) {
        small.run();
        if (round > 0) large.run();
    }
    Town unbudgeted(replaced(replaced(text, "\ndecisions =", "\n# "), "\nroutes =", "\n# "));
    unbudgeted.run();

    const report::SimulationStats& stats = large.stats;
    const auto decisions = static_cast<double>(stats.decisions());
    const double median = large.steady.median();
    std::printf("| Measure | %zu characters |\n|---|--:|\n", stats.characters());
    std::printf("| Peak memory of the process | %.0f MB |\n", megabytes);
    std::printf("| A tick: mean, median, worst | %.2f, %.2f, %.2f ms |\n", large.steady.mean(), median,
                large.steady.worst());
    std::printf("| Ticks a second | %.0f |\n", 1000 / large.steady.mean());
    std::printf("| A character's share of a tick; among %zu; ratio | %.1f ns; %.1f ns; %.2f |\n",
                small.stats.characters(), large.nanoseconds_each(), small.nanoseconds_each(),
                large.nanoseconds_each() / small.nanoseconds_each());
    std::printf("| Worst tick after a wall cuts a main street, against the median | %.2f |\n",
                large.one_street.worst() / median);
    std::printf("| The same for a wall right across the town | %.2f |\n",
                large.every_street.worst() / median);
    std::printf("| Worst tick from a cold start, against the median | %.2f |\n",
                large.start.worst() / median);
    std::printf("| A yearly pulse over everyone: its ticks; its worst against the median | %d; %.2f |\n",
                static_cast<int>(large.ticks_of_the_pulse), large.pulse.worst() / median);
    std::printf("| Decisions in 60 ticks | %.0f |\n", decisions * 60 / (warming_up + measured));
    std::printf(
        "| Those put off at all; made within 30 ticks; longest delay | %.1f %%; %.1f %%; %d ticks |\n",
        100 - (100 * static_cast<double>(stats.decisions_within(0)) / decisions),
        100 * static_cast<double>(stats.decisions_within(30)) / decisions,
        static_cast<int>(stats.longest_delay()));
    std::printf("| Largest difference of a need's mean from a run with no budget | %.1f %% |\n",
                largest_difference_in_needs(large, unbudgeted));
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> arguments(argv, argv + argc);
        std::ifstream file(arguments.at(1));
        compare({std::istreambuf_iterator<char>(file), {}});
        return 0;
    } catch (const std::exception& error) {
        std::ignore = std::fprintf(stderr, "bench_town: %s\n", error.what());
        return 1;
    }
}
