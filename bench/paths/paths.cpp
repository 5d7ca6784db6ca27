// usage: bench_paths MAP SCENARIO --lengths     prints each query's length, or -1
//        bench_paths MAP SCENARIO...            times each pair beside libtcod's A*

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <numbers>

#include "scenario.hpp"

#ifdef STEELYARD_HAS_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>
#endif

namespace {

using namespace steelyard;
using bench::Query;
using bench::Scenario;

void print_lengths(Scenario scenario) {
    RouteFinder finder;
    for (const Query& query : scenario.queries) {
        scenario.grid.edit(query.edits);
        const Route& route = finder.find(scenario.grid, query.from, query.to);
        route ? std::printf("%.8f\n", bench::length_of(route)) : std::printf("-1\n");
    }
}

#ifdef STEELYARD_HAS_LIBTCOD

template <class Work>
double microseconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

/// Each does every query once. They take turns, a few hundred queries at a time, so that both meet the same
/// noise.
double print_comparison(const std::string& name, Scenario scenario) {
    constexpr std::size_t turn = 200;
    const Grid& grid = scenario.grid;
    const std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)> map(TCOD_map_new(grid.width(), grid.height()),
                                                                    TCOD_map_delete);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            TCOD_map_set_properties(map.get(), x, y, true, grid.terrain({x, y}) != Grid::wall);
        }
    }
    const std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)> peer(
        TCOD_path_new_using_map(map.get(), std::numbers::sqrt2_v<float>), TCOD_path_delete);
    RouteFinder finder;
    double ours = 0;
    double theirs = 0;
    std::size_t right = 0;
    for (std::span rest(scenario.queries); !rest.empty(); rest = rest.subspan(std::min(turn, rest.size()))) {
        const std::span queries = rest.first(std::min(turn, rest.size()));
        ours += microseconds_for([&] {
            for (const auto& [edits, from, to, length] : queries) {
                const double cost =
                    static_cast<double>(finder.find(grid, from, to).cost.parts) / Fraction::parts_in_one;
                right += edits.empty() && std::abs(cost - length) < 0.01 ? 1U : 0U;
            }
        });
        theirs += microseconds_for([&] {
            for (const auto& [edits, from, to, length] : queries) {
                TCOD_path_compute(peer.get(), from.x, from.y, to.x, to.y);
            }
        });
    }
    if (right != scenario.queries.size() || right == 0) {
        throw std::runtime_error(name + ": a length is wrong, or the map changes");
    }
    const auto count = static_cast<double>(right);
    std::printf("| %s | %zu | %.1f µs | %.0f µs | %.1f |\n", name.c_str(), right, ours / count,
                theirs / count, theirs / ours);
    return theirs / ours;
}

void compare(const std::vector<std::string>& files) {
    std::puts("| Map | Queries | `RouteFinder` | libtcod | Times faster |\n|---|--:|--:|--:|--:|");
    double product = 1;
    for (std::size_t at = 0; at < files.size(); at += 2) {
        product *= print_comparison(std::filesystem::path(files[at]).stem().string(),
                                    bench::read_scenario(files[at], files[at + 1]));
    }
    std::printf("Geometric mean: %.1f\n", std::pow(product, 2 / static_cast<double>(files.size())));
}

#else

void compare(const std::vector<std::string>& /*files*/) {
    throw std::runtime_error("this was built without libtcod, so it can only print --lengths");
}

#endif

}  // namespace

int main(int argc, char** argv) try {
    std::vector<std::string> files(argv + 1, argv + argc);
    const bool wants_lengths = std::erase(files, "--lengths") > 0;
    if (files.empty() || files.size() % 2 != 0) {
        throw std::runtime_error("usage: bench_paths MAP SCENARIO... [--lengths]");
    }
    if (!wants_lengths) compare(files);
    for (std::size_t at = 0; wants_lengths && at < files.size(); at += 2) {
        print_lengths(bench::read_scenario(files[at], files[at + 1]));
    }
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "bench_paths: %s\n", error.what()));
    return 2;
}
