// Prints the tables of docs/performance.md. It fails if two methods' cells differ, never because one is slow.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <string>

#include "cells/grid_state.hpp"
#include "support/random_cells.hpp"
#include "support/thread_pool.hpp"

namespace {

using namespace steelyard;

constexpr int side = 2048;
constexpr int ticks_in_a_round = 8;
constexpr int rounds = 9;

/// Every cell differs in temperature from its neighbours, and nothing moves.
CellGrid hot_plate() {
    CellGrid grid = CellGrid::create(test::closed_cell_rules(), side, side).value();
    grid.paint(grid.view().bounds(), grid.view().find("iron"));
    test::CellDice dice(1);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) grid.set_temperature({x, y}, dice.below(1'000'000));
    }
    return grid;
}

/// Half of all cells, at random, are of a material in mid-air.
CellGrid downpour(std::string_view material) {
    CellGrid grid = CellGrid::create(test::closed_cell_rules(), side, side).value();
    const MaterialId id = grid.view().find(material);
    test::CellDice dice(2);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) grid.paint({x, y}, dice.below(2) == 0 ? id : the_air);
    }
    return grid;
}

double microseconds_of(const auto& work, int times = 1) {
    const auto start = std::chrono::steady_clock::now();
    for (int time = 0; time < times; ++time) work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
           times;
}

struct Method {
    std::string name;
    const cells::Kernels* kernels;
    Workers* workers;
    CellGrid grid;
    double best = 1e18;
};

/// The methods take their rounds in turn. The first is the reference.
std::vector<Method> timed(const CellGrid& start, Workers& two) {
    std::vector<Method> methods;
    for (const cells::Kernels* kernels : cells::usable_kernels()) {
        methods.push_back({std::string(kernels->name), kernels, nullptr, start});
    }
    methods.push_back({methods.back().name + ", two workers", methods.back().kernels, &two, start});
    for (int round = 0; round < rounds; ++round) {
        for (Method& method : methods) {
            CellGrid::State::of(method.grid).simulation.edit([&](cells::Board& board) {
                board.kernels = method.kernels;
            });
            method.best = std::min(
                method.best, microseconds_of([&] { method.grid.step(method.workers); }, ticks_in_a_round));
        }
    }
    return methods;
}

/// Conduction reads and writes four bytes for each cell.
double microseconds_to_copy() {
    std::vector<char> from(std::size_t{4} * side * side, 1);
    std::vector<char> to(from.size());
    double best = 1e18;
    for (int round = 0; round < rounds; ++round) {
        const auto copy = [&] {
            std::memcpy(to.data(), from.data(), from.size());
            from.swap(to);
        };
        best = std::min(best, microseconds_of(copy, ticks_in_a_round));
    }
    return from.back() == 1 ? best : 0;
}

bool print_rows(const char* scene, std::vector<Method> methods, double copying) {
    bool agree = true;
    for (Method& method : methods) {
        std::printf("| %s | %s | %d | %.0f µs | %.1f | %.1f |\n", scene, method.name.c_str(),
                    static_cast<int>(method.grid.view().awake_chunks()), method.best,
                    methods.front().best / method.best, method.best / copying);
        agree = agree && method.grid.hash() == methods.front().grid.hash();
    }
    return agree;
}

/// A full grid that is at rest, and then the same with one stream of sand.
void print_quiet_rows() {
    CellGrid grid = CellGrid::create(test::closed_cell_rules(), side, side).value();
    const MaterialId sand = grid.view().find("sand");
    grid.paint({0, side / 2, side, side / 2}, sand);
    for (int tick = 0; tick < 16; ++tick) grid.step();
    const auto print = [](const char* what, double time) { std::printf("| %s | %.1f µs |\n", what, time); };
    std::puts("\n| With half of the grid under sand | Time |\n|---|--:|");
    print("a tick at rest", microseconds_of([&] { grid.step(); }, 1000));
    print("the first hash", microseconds_of([&] { std::ignore = grid.hash(); }));
    const auto pour = [&] {
        grid.pour({side / 2, (side / 2) - 100, 4, 1}, sand, 4);
        grid.step();
    };
    microseconds_of(pour, 200);
    print("a tick with one stream 100 cells high", microseconds_of(pour, 200));
    const auto pour_and_mark = [&] {
        grid.forget_checkpoints_before(grid.checkpoint());
        pour();
    };
    print("the same with a checkpoint and a hash", microseconds_of(pour_and_mark, 200));
    const Checkpoint before = grid.checkpoint();
    microseconds_of(pour, 8);
    print("rewinding eight such ticks", microseconds_of([&] { grid.rewind(before); }));
    print("a save", microseconds_of([&] { std::ignore = grid.save(); }, 10));
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
    test::ThreadPool two(2);
    const double copying = microseconds_to_copy();
    std::printf("Copying the temperatures takes %.0f µs.\n\n", copying);
    std::puts(
        "| Scene | Method | Awake chunks | A tick | Times faster than scalar | Times as long as copying |\n"
        "|---|---|--:|--:|--:|--:|");
    const bool agree = print_rows("heat", timed(hot_plate(), two), copying) &&
                       print_rows("sand", timed(downpour("sand"), two), copying) &&
                       print_rows("water", timed(downpour("water"), two), copying);
    print_quiet_rows();
    if (!agree) std::puts("The cells differ.");
    return agree ? 0 : 1;
}
