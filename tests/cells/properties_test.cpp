// What must hold of any grid: conservation, and the same cells however they are worked out.

#include <gmock/gmock.h>

#include "cells/grid_state.hpp"
#include "support/dice.hpp"
#include "support/random_cells.hpp"
#include "support/thread_pool.hpp"

namespace steelyard::test {
namespace {

void edit_board(CellGrid& grid, const std::function<void(cells::Board&)>& change) {
    CellGrid::State::of(grid).simulation.edit(change);
}

CellTotals totals_of(const CellGrid& grid) {
    return grid.view().totals(grid.view().bounds());
}

TEST(RandomCells, ConserveMassAndHeatButForWhatIsDeclared) {
    for (std::uint64_t seed = 0; seed < seeds(24); ++seed) {
        SCOPED_TRACE(seed);
        CellGrid grid = random_grid(seed, 120);
        const CellRect all = grid.view().bounds();
        const CellTotals painted = grid.view().added();
        const std::uint64_t first = grid.hash();
        for (int tick = 0; tick < 150; ++tick) grid.step();
        const CellTotals added = grid.view().added();
        EXPECT_EQ(totals_of(grid),
                  (CellTotals{added.weight, added.heat + (Millidegrees{20'000} * all.width * all.height)}));
        if (seed % 4 < 2) {
            EXPECT_EQ(added, painted);
        }
        EXPECT_NE(grid.hash(), first);
    }
}

TEST(RandomCells, EveryVectorWidthGivesWhatTheReferenceDoes) {
    for (std::uint64_t seed = 0; seed < seeds(16); ++seed) {
        std::vector<std::vector<std::uint64_t>> results;
        for (const cells::Kernels* kernels : cells::usable_kernels()) {
            CellGrid grid = random_grid(seed);
            edit_board(grid, [&](cells::Board& board) { board.kernels = kernels; });
            std::vector<std::uint64_t>& result = results.emplace_back();
            for (int tick = 0; tick < 60; ++tick) {
                grid.step();
                result.push_back(grid.hash());
                result.push_back(static_cast<std::uint64_t>(grid.view().awake_chunks()));
            }
            edit_board(grid, [&](cells::Board& board) {
                board.for_each_cell(board.bounds(), [&](Cell cell) {
                    result.back() = mix(result.back() + board.causes[board.index_of(cell)]);
                });
            });
            ASSERT_EQ(result, results.front()) << kernels->name << " with seed " << seed;
        }
    }
}

TEST(RandomCells, WorkersChangeNothing) {
    ThreadPool pool(3);
    for (std::uint64_t seed = 0; seed < seeds(8); ++seed) {
        CellGrid alone = random_grid(seed, 600);
        CellGrid shared = alone;
        for (int tick = 0; tick < 30; ++tick) {
            alone.step();
            shared.step(&pool);
        }
        ASSERT_EQ(alone.hash(), shared.hash()) << seed;
    }
    EXPECT_GT(pool.runs, 20);
}

/// With heat that cannot spread, chunks fall asleep while the test lasts.
CellGrid drowsy_grid(std::uint64_t seed) {
    CellRules rules = random_grid(seed, 8).view().rules();
    rules.materials[the_air.index()].conductivity = 0;
    CellGrid grid = CellGrid::create(rules, 330, 150, Seed{seed}).value();
    CellDice dice(seed);
    for (int strokes = 0; strokes < 6; ++strokes) disturb(grid, dice);
    return grid;
}

TEST(RandomCells, SleepChangesNothing) {
    Count slept = 0;
    for (std::uint64_t seed = 0; seed < seeds(16); ++seed) {
        CellGrid sleeper = drowsy_grid(seed);
        CellGrid waker = sleeper;
        CellDice dice(seed + 99);
        for (int tick = 0; tick < 300; ++tick) {
            if (tick % 70 == 69) {
                CellDice same = dice;
                disturb(sleeper, dice);
                disturb(waker, same);
            }
            edit_board(waker, [](cells::Board& board) {
                board.activity.wake_all();
                board.activity.unpacked.fill();
                std::ranges::fill(board.present, cells::MaterialSet().set());
            });
            sleeper.step();
            waker.step();
            slept += waker.view().awake_chunks() - sleeper.view().awake_chunks();
            if (tick % 10 == 0) {
                ASSERT_EQ(sleeper.hash(), waker.hash()) << "seed " << seed << ", tick " << tick;
            }
        }
    }
    EXPECT_GT(slept, enough(20'000));
}

TEST(RandomCells, ASaveACopyOrARollbackInMidPourChangesNothing) {
    for (std::uint64_t seed = 0; seed < seeds(16); ++seed) {
        SCOPED_TRACE(seed);
        CellGrid plain = seed % 16 < 8 ? random_grid(seed, 120) : drowsy_grid(seed);
        CellGrid tossed = plain;
        CellDice dice(seed);
        for (int round = 0; round < 12; ++round) {
            const Checkpoint before = tossed.checkpoint();
            tossed.forget_checkpoints_before(before);
            for (int ticks = dice.below(9); ticks > 0; --ticks) {
                if (dice.below(4) == 0) disturb(tossed, dice);
                tossed.step();
                if (dice.below(2) == 0) std::ignore = tossed.checkpoint();
            }
            ASSERT_TRUE(tossed.rewind(before));
            if (round % 4 == 1) {
                ASSERT_TRUE(tossed.restore(tossed.save()));
            }
            for (int ticks = dice.below(25); ticks > 0; --ticks) {
                plain.step();
                tossed.step();
            }
            if (round % 4 == 3) tossed = CellGrid(tossed);
            ASSERT_EQ(tossed.hash(), plain.hash());
            ASSERT_EQ(tossed.view().added(), plain.view().added());
        }
    }
}

TEST(RandomCells, DirtyRectanglesCoverEveryChange) {
    for (std::uint64_t seed = 0; seed < seeds(8); ++seed) {
        CellGrid grid = drowsy_grid(seed);
        const CellRect all = grid.view().bounds();
        const Checkpoint start = grid.checkpoint();
        DirtyRects dirty;
        Bytes screen(grid.view().pixels(all).size());
        for (int frame = 0; frame < 40; ++frame) {
            for (int tick = 0; tick <= frame % 3; ++tick) grid.step();
            if (frame == 20) grid.rewind(start);
            if (frame == 30) grid = drowsy_grid(seed + 2);
            for (const CellRect rect : dirty.update(grid.view())) {
                const Bytes pixels = grid.view().pixels(rect);
                for (std::ptrdiff_t row = 0; row < rect.height; ++row) {
                    std::copy_n(pixels.begin() + (4 * row * rect.width), 4 * rect.width,
                                screen.begin() + (4 * (((rect.y + row) * all.width) + rect.x)));
                }
            }
            ASSERT_TRUE(screen == grid.view().pixels(all)) << "seed " << seed << ", frame " << frame;
        }
        EXPECT_THAT(dirty.update(grid.view()), testing::IsEmpty());
    }
}

}  // namespace
}  // namespace steelyard::test
