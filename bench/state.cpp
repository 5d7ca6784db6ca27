// What a checkpoint, a hash and a rollback cost with 100 actors changing, in a small world and a large one.
// The peer is what a rollback library asks of a game: to copy all of its state, and to checksum it.

#include <algorithm>
#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "two_sizes.hpp"
#include "world/design_notes.hpp"
#include "world/world_state.hpp"

namespace {

using namespace steelyard;

constexpr bench::Sizes sizes{1'000, 100'000};
constexpr std::size_t changing = 100;
constexpr ThingId ore{0};
constexpr ThingId gem{1};

/// Each actor has two cells of its own, one a pan that weighs it. It carries ore and stands on a gem, so the
/// map, the piles and the loads all grow with the crowd.
Room crowded_room(std::size_t actors) {
    constexpr int side = RoomDefinition::max_side;
    RoomContent room;
    room.things.add({"ore", 3});
    room.things.add({"gem", 1});
    const PanId pan = room.pans.add({"floor"});
    room.scales.add({{"gauge", ScaleRule::at_least(500), pan, {}, true, true}, std::nullopt});
    room.goal.when = Condition{"false", Expression{0}};
    room.begin_map(side, static_cast<int>(((2 * actors) + side - 1) / side));
    for (int cell = 0; room.actors.size() < actors; cell += 2) {
        const PlaceId home = room.add_cell(cell % side, cell / side);
        Place& next_door = room.places[room.add_cell((cell % side) + 1, cell / side)];
        next_door.kind = Place::Kind::pan;
        next_door.pan = pan;
        const ActorId actor = room.actors.add({"a" + std::to_string(cell), home, 70});
        room.start.push_back({Spot::with(actor), ore, 2});
        room.start.push_back({Spot::on(home), gem, 1});
    }
    return RoomData::make(std::move(room));
}

const World& crowd_of(std::int64_t actors) {
    static std::map<std::int64_t, World> worlds;
    auto found = worlds.find(actors);
    if (found == worlds.end()) {
        found = worlds.emplace(actors, crowded_room(static_cast<std::size_t>(actors))).first;
    }
    return found->second;
}

/// One actor from each hundredth of the crowd, other ones for each round, takes, puts and walks.
void choose_commands(std::size_t actors, std::uint64_t round, std::vector<Command>& commands) {
    commands.clear();
    const std::size_t stride = actors / changing;
    for (std::size_t index = 0; index < changing; ++index) {
        const ActorId actor{(index * stride) +
                            static_cast<std::size_t>(mix((round * changing) + index) % stride)};
        commands.push_back(Command::take(gem).by(actor));
        commands.push_back(Command::put(ore).by(actor));
        commands.push_back(Command::walk(Direction::east).by(actor));
    }
}

/// Runs a tick and takes it back, again and again. It times the parts, and leaves out choosing the commands.
void journal(benchmark::State& state) {
    using Timer = std::chrono::steady_clock;
    using Nanoseconds = std::chrono::duration<double, std::nano>;
    // A checkpoint and a hash take far less time than reading the timer does.
    constexpr int repeats = 1000;

    World world = crowd_of(state.range());
    const std::uint64_t hash_at_start = world.hash();
    std::vector<Command> commands;
    std::map<std::string, double> spent;
    const auto timed = [&](const char* part, int times, const auto& work) {
        const Timer::time_point start = Timer::now();
        for (int time = 0; time < times; ++time) benchmark::DoNotOptimize(work());
        const Nanoseconds taken = Timer::now() - start;
        spent[part] += taken.count() / times;
    };

    std::uint64_t round = 0;
    while (state.KeepRunning()) {
        choose_commands(static_cast<std::size_t>(state.range()), ++round, commands);
        const Checkpoint before = world.checkpoint();
        std::span<const Outcome> outcomes;
        timed("tick", 1, [&] { return outcomes = world.step(commands); });
        if (!std::ranges::all_of(outcomes, &Outcome::ok)) state.SkipWithError("a command was refused");
        timed("checkpoint", repeats, [&] { return world.checkpoint(); });
        timed("hash", repeats, [&] { return world.hash(); });
        timed("rollback", 1, [&] { return world.rewind(before); });
        if (world.hash() != hash_at_start) state.SkipWithError("the rollback missed something");
    }
    spent["all three"] = spent["checkpoint"] + spent["hash"] + spent["rollback"];
    for (const auto& [part, total] : spent) {
        state.counters[part] = {total, benchmark::Counter::kAvgIterations};
    }
}

/// The peer at its best: all state in one flat block, of just the values that the world holds.
void flat_copy(benchmark::State& state) {
    const Store& store = WorldState::of(crowd_of(state.range())).store();
    std::size_t values = 0;
    for (const FieldId field : store.fields()) values += store.entries(field).size();
    Bytes live(values * sizeof(std::int64_t), 1);
    Bytes saved = live;
    while (state.KeepRunning()) {
        saved = live;
        benchmark::DoNotOptimize(checksum(saved));
        live = saved;
        benchmark::ClobberMemory();
    }
}

// NOLINTBEGIN(cert-err58-cpp): this is how Google Benchmark registers.
BENCHMARK(journal)->Name("journal")->Arg(sizes[0])->Arg(sizes[1])->Repetitions(9);
BENCHMARK(flat_copy)->Name("the peer, a flat copy: all three")->Arg(sizes[0])->Arg(sizes[1])->Repetitions(9);
// NOLINTEND(cert-err58-cpp)

}  // namespace

int main(int argc, char** argv) {
    for (const std::int64_t size : sizes) crowd_of(size);
    return bench::compare(argc, argv, sizes, "actors") ? 0 : 1;
}
