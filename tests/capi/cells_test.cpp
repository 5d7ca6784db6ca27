#include <thread>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

std::shared_ptr<sy_cell_grid> sandpit(std::int32_t side) {
    sy_material sand = usual(sy_material_init);
    sand.name = "sand";
    sand.kind = SY_MATERIAL_KIND_POWDER;
    sand.color = 0x010203;
    const auto* const materials = &sand;
    sy_cell_rules rules = usual(sy_cell_rules_init);
    rules.materials = {&materials, 1};
    return made_by(sy_cell_grid_create, &rules, side, side, SY_NONE);
}

TEST(CCells, FallAreDrawnAndRewind) {
    const auto grid = sandpit(100);
    EXPECT_EQ(got(sy_cell_grid_take_dirty, grid.get()).items[0]->height, 100);
    const std::int64_t start = got(sy_cell_grid_checkpoint, grid.get());
    EXPECT_EQ(got(sy_cell_grid_pour, grid.get(), 70, 0, 1, 1, "sand", 5), 1);
    must(sy_cell_grid_step(grid.get()));
    EXPECT_EQ(got(sy_cell_grid_at, grid.get(), 70, 1)->cause, SY_CELL_CAUSE_FELL);
    const sy_cell_rect_list dirty = got(sy_cell_grid_take_dirty, grid.get());
    ASSERT_EQ(dirty.count, 1);
    EXPECT_EQ(dirty.items[0]->x, 64);
    const sy_bytes pixels = got(sy_cell_grid_pixels, grid.get(), 70, 1, 1, 1);
    EXPECT_THAT(Bytes(pixels.items, pixels.items + pixels.count), testing::ElementsAre(1, 2, 3, 255));

    const sy_hash hash = got(sy_cell_grid_hash, grid.get());
    const sy_bytes save = got(sy_cell_grid_save, grid.get());
    must(sy_cell_grid_rewind(grid.get(), start));
    EXPECT_EQ(got(sy_cell_grid_count, grid.get(), 0, 0, 100, 100, "sand"), 0);
    must(sy_cell_grid_restore(grid.get(), save));
    EXPECT_EQ(got(sy_cell_grid_hash, grid.get()), hash);
    EXPECT_EQ(sy_cell_grid_paint(grid.get(), 0, 0, 1, 1, "snad", SY_NONE), SY_UNKNOWN_NAME);
}

TEST(CCells, AWorldsAreReadOnlyAndFollowIt) {
    const auto world = c_world("examples/worlds/hourglass.toml");
    const auto cells = made_by(sy_world_cells, world.get());
    EXPECT_EQ(sy_cell_grid_step(cells.get()), SY_REFUSED);
    must(sy_world_restore(world.get(), got(sy_world_save, world.get())));
    EXPECT_TRUE(got(sy_world_apply, world.get(), "pour sand 7 at 2,7")->ok);
    EXPECT_EQ(got(sy_cell_grid_totals, cells.get(), 0, 0, 999, 999)->weight, (9 * 64) + 7);
    const auto blank = made_by(sy_cell_grid_blank, cells.get(), 9, 9, SY_NONE);
    EXPECT_STREQ(got(sy_cell_grid_summary, blank.get())->materials.items[2], "sand");
    sy_cell_grid* none = nullptr;
    EXPECT_EQ(sy_world_cells(c_world("examples/worlds/pet.toml").get(), &none), SY_REFUSED);
}

TEST(CCells, LentThreadsChangeNothing) {
    struct Host {
        sy_workers* workers = nullptr;
        std::vector<std::jthread> threads{};
    };
    Host host;
    const auto wake = [](void* user, std::int64_t /*jobs*/) {
        auto& own = *static_cast<Host*>(user);
        own.threads.emplace_back(sy_workers_help, own.workers);
    };
    auto workers = made_by(sy_workers_create, +wake, &host);
    host.workers = workers.get();
    const auto hash_with = [](sy_workers* lent) {
        const auto grid = sandpit(512);
        must(sy_cell_grid_paint(grid.get(), 9, 9, 490, 300, "sand", SY_NONE));
        if (lent != nullptr) must(sy_cell_grid_set_workers(grid.get(), lent));
        for (int tick = 0; tick < 20; ++tick) must(sy_cell_grid_step(grid.get()));
        return got(sy_cell_grid_hash, grid.get());
    };
    EXPECT_EQ(hash_with(workers.get()), hash_with(nullptr));
    EXPECT_GE(host.threads.size(), 20);
    host.threads.clear();

    const auto grid = sandpit(512);
    must(sy_cell_grid_set_workers(grid.get(), workers.get()));
    workers.reset();
    must(sy_cell_grid_step(grid.get()));
    EXPECT_TRUE(host.threads.empty());
}

}  // namespace
}  // namespace steelyard::test
