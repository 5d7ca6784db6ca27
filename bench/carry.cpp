// What an inventory's load and a pickup cost with few items and with many, and whether a pickup allocates.
// The peer is what many inventories do: keep a list, and add it up when asked.

#include <array>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <vector>

#include "steelyard/carry/inventory.hpp"
#include "two_sizes.hpp"

namespace {

using namespace steelyard;

constexpr bench::Sizes sizes{10, 10'000};

/// Of the whole program, whatever memory resource they go through.
std::size_t allocations = 0;
std::size_t allocations_in_pickups = 0;
std::size_t pickups = 0;

void* counted(void* block) {
    ++allocations;
    if (block == nullptr) std::abort();
    return block;
}

/// One stack of each of so many items: half in the bag, and half in a pouch within a magic bag.
struct Hoard {
    explicit Hoard(std::int64_t size) : bag(Inventory::create(catalog_of(size), {{1'000'000}}).value()) {
        const StackId outer = bag.take(ItemId{0}).value().stack;
        pouch = bag.take(ItemId{1}, 1, outer).value().stack;
        for (const ItemId item : bag.catalog().ids()) {
            if (item.index() > 1) bag.take(item, 3, item.index() % 2 == 0 ? Pocket{} : pouch).value();
        }
    }

    static Catalog catalog_of(std::int64_t size) {
        std::vector<Item> items{{.name = "magic_bag", .container = Container{.contents_percent = 50}},
                                {.name = "pouch", .container = Container{}}};
        while (std::ssize(items) < size) {
            items.push_back({std::to_string(items.size()), 1 + (std::ssize(items) % 9), 3});
        }
        return Catalog::create(items).value();
    }

    Inventory bag;
    StackId pouch;
};

void read_load(benchmark::State& run) {
    const Hoard hoard(run.range(0));
    for ([[maybe_unused]] const auto round : run) benchmark::DoNotOptimize(hoard.bag.load());
}

void add_up_a_list(benchmark::State& run) {
    std::vector<std::array<Weight, 2>> list;
    for (const Stack& stack : Hoard(run.range(0)).bag.stacks()) list.push_back({stack.count, stack.each});
    for ([[maybe_unused]] const auto round : run) {
        benchmark::DoNotOptimize(list.data());
        Weight load = 0;
        for (const auto& [count, each] : list) load += count * each;
        benchmark::DoNotOptimize(load);
    }
}

/// Every stack is full, so each pickup makes a new one in the pouch, and each drop ends it.
void take_and_put(benchmark::State& run) {
    Hoard hoard(run.range(0));
    const ItemId item{static_cast<std::size_t>(run.range(0) / 2)};
    const auto round_trip = [&] {
        if (!hoard.bag.put(hoard.bag.take(item, 2, hoard.pouch).value().stack, 2)) {
            run.SkipWithError("nothing was taken");
        }
    };
    round_trip();
    for ([[maybe_unused]] const auto round : run) {
        const std::size_t before = allocations;
        round_trip();
        allocations_in_pickups += allocations - before;
        ++pickups;
    }
}

// NOLINTBEGIN(cert-err58-cpp): this is how Google Benchmark registers.
BENCHMARK(read_load)->Name("read the load")->Arg(sizes[0])->Arg(sizes[1])->Repetitions(9);
BENCHMARK(add_up_a_list)->Name("the peer: add up a list")->Arg(sizes[0])->Arg(sizes[1])->Repetitions(9);
BENCHMARK(take_and_put)->Name("take and put")->Arg(sizes[0])->Arg(sizes[1])->Repetitions(9);
// NOLINTEND(cert-err58-cpp)

}  // namespace

// Were these inlined, GCC would take each `free` for a mismatch with `new`.
// clang-format off
[[gnu::noinline]] void* operator new(std::size_t size) { return counted(std::malloc(size)); }
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t /*alignment*/) { return counted(std::malloc(size)); }
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept { std::free(block); }
// clang-format on

int main(int argc, char** argv) {
    const bool is_whole = bench::compare(argc, argv, sizes, "items");
    std::printf("Allocations: %zu in %zu warmed-up pickups, and %zu in setting up.\n", allocations_in_pickups,
                pickups, allocations);
    return is_whole && pickups > 0 && allocations_in_pickups == 0 && allocations > 0 ? 0 : 1;
}
