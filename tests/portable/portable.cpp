// Built for each compiler and processor by the Makefile beside it, with the runtime alone.
//
//   portable play FIXTURES OUT   plays the pinned replays, prints their hashes, and writes files under OUT
//   portable open FIXTURES DIR   opens the files that `play` wrote there, on whatever machine

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/mix.hpp"
#include "base/random_stream.hpp"
#include "cells/grid_state.hpp"
#include "steelyard/paths/route_finder.hpp"
#include "steelyard/session/session.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/random_cells.hpp"

namespace {

using namespace steelyard;
namespace fs = std::filesystem;

constexpr std::array pinned_replays{"release-1/workshop.replay",      "release-1/yard.replay",
                                    "release-1/pinned/quarry.replay", "format-6/hamlet.replay",
                                    "format-6/fair.replay",           "format-6/outpost.replay",
                                    "format-6/sluice.replay"};

Bytes read_bytes(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void write_bytes(const fs::path& path, const Bytes& bytes) {
    std::ofstream(path, std::ios::binary) << std::string(bytes.begin(), bytes.end());
}

template <class T>
T must(Result<T, ReadError> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

Replay matching_replay(const fs::path& path) {
    Replay replay = must(Replay::read(read_bytes(path)));
    if (const auto divergence = replay.verify()) {
        throw std::runtime_error(path.string() + " diverges at tick " + std::to_string(divergence->tick));
    }
    return replay;
}

Tick middle_of(const Replay& replay) {
    return replay.last_tick() / 2;
}

void play_on(World& world, const Replay& replay) {
    while (world.tick() < replay.last_tick()) world.step(replay.commands_of(world.tick() + 1));
}

/// The first two players' commands go through a rollback session, whose packets are heard every third frame.
Bytes replay_of_session(const Replay& replay) {
    std::vector<Session> peers;
    for (const std::size_t self : {0U, 1U}) {
        peers.push_back(*Session::create(World(replay.room()), {.actors = {ActorId{0}, ActorId{1}},
                                                                .self = PeerId{self},
                                                                .input_delay = 0,
                                                                .recording = RecordingOptions{}}));
    }
    for (Tick frame = 1; frame <= 300; ++frame) {
        for (const std::size_t self : {0U, 1U}) {
            for (const Command& command : replay.commands_of(frame)) {
                std::ignore = peers[self].submit(command);
            }
            peers[self].advance();
            if (frame % 3 == 0) {
                must(peers[1 - self].receive(PeerId{self}, peers[self].packet_for(PeerId{1 - self})));
            }
        }
    }
    return peers.front().replay();
}

/// Of routes with each kind of step, over even ground and over rough.
std::uint64_t hash_of_routes() {
    constexpr int side = 90;
    std::uint64_t hash = 0;
    const auto draw = [&](std::uint64_t below) { return static_cast<int>((hash = mix(hash + 1)) % below); };
    RouteFinder finder;
    for (const std::uint64_t kind : {0U, 1U, 2U, 3U}) {
        std::vector<Terrain> cells(std::size_t{side} * side);
        for (Terrain& cell : cells) {
            cell = draw(5) == 0 ? Grid::wall : static_cast<Terrain>(1 + draw(1 + (kind / 2 * 8)));
        }
        const Grid grid =
            Grid::create(side, side, kind % 2 == 0 ? Grid::Steps::four : Grid::Steps::eight, cells).value();
        for (int query = 0; query < 25; ++query) {
            const Cell from{draw(side), draw(side)};
            const Route& route = finder.find(grid, from, {draw(side), draw(side)});
            hash += static_cast<std::uint64_t>(route.cost.parts + route.work);
            for (const auto [x, y] : route.corners) {
                hash = mix(hash + static_cast<std::uint64_t>((x * side) + y));
            }
        }
    }
    return hash;
}

/// Of grids of each kind, by the scalar rules and by each vector form that this processor has.
std::uint64_t hash_of_cells() {
    std::vector<std::uint64_t> hashes;
    for (const cells::Kernels* kernels : cells::usable_kernels()) {
        std::uint64_t hash = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            CellGrid grid = test::random_grid(seed, 100);
            CellGrid::State::of(grid).simulation.edit([&](cells::Board& board) { board.kernels = kernels; });
            for (int tick = 0; tick < 40; ++tick) grid.step();
            hash = mix(hash + grid.hash());
        }
        hashes.push_back(hash);
        if (hash != hashes.front()) {
            throw std::runtime_error(std::string(kernels->name) + " gives other cells");
        }
    }
#if defined(__x86_64__) || defined(__aarch64__) || defined(__wasm__)
    if (hashes.size() < 2) throw std::runtime_error("the cells have no vector form here");
#endif
    return hashes.front();
}

void play(const fs::path& fixtures, const fs::path& out) {
    for (const fs::path pinned : pinned_replays) {
        const std::string stem = pinned.stem().string();
        const Replay replay = matching_replay(fixtures / pinned);
        World world = replay.world_at(0);
        play_on(world, replay);
        write_bytes(out / (stem + ".cooked"), cook(replay.room()));
        write_bytes(out / (stem + ".save"), replay.world_at(middle_of(replay)).save());
        write_bytes(out / (stem + ".replay"), replay_of_session(replay));
        const Replay session = matching_replay(out / (stem + ".replay"));
        std::cout << stem << " replay " << std::hex << world.hash() << '\n'
                  << stem << " session " << session.world_at(session.last_tick()).hash() << '\n';
    }
    Store store(std::pmr::get_default_resource());
    const RandomStream stream(store, "random.test", store.declare({"seed"}));
    std::cout << "random " << stream.bits(store) << ' ' << stream.below(store, 1'000'000'000'039) << '\n';
    std::cout << "routes " << hash_of_routes() << '\n';
    std::cout << "cells " << hash_of_cells() << '\n';
}

void open(const fs::path& fixtures, const fs::path& directory) {
    for (const fs::path pinned : pinned_replays) {
        const std::string stem = pinned.stem().string();
        const Replay replay = must(Replay::read(read_bytes(fixtures / pinned)));
        World world(must(read_cooked_room(read_bytes(directory / (stem + ".cooked")))));
        must(world.restore(read_bytes(directory / (stem + ".save"))));
        const bool is_the_middle = world.hash() == replay.world_at(middle_of(replay)).hash();
        play_on(world, replay);
        if (!is_the_middle || world.hash() != replay.world_at(replay.last_tick()).hash()) {
            throw std::runtime_error("the save from " + directory.string() + " is another world here");
        }
        matching_replay(directory / (stem + ".replay"));
    }
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        if (arguments.at(0) == "play") {
            play(arguments.at(1), arguments.at(2));
        } else {
            open(arguments.at(1), arguments.at(2));
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
