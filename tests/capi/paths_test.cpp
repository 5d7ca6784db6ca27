#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

sy_numbers c_numbers(const std::vector<std::int32_t>& numbers) {
    return {numbers.data(), static_cast<std::uint32_t>(numbers.size())};
}

/// A wall, with a gap at the bottom, stands between the left column and the right.
std::shared_ptr<sy_route_grid> c_grid() {
    return made_by(sy_route_grid_create, 3, 3, SY_GRID_STEPS_FOUR, c_numbers({1, 0, 1, 1, 0, 1, 1, 1, 1}));
}

TEST(CRoutes, GoRoundWallsAndFollowEdits) {
    const auto grid = c_grid();
    const sy_route* const route = got(sy_route_grid_route, grid.get(), 0, 0, 2, 0);
    EXPECT_EQ(route->cost, 6 * SY_ONE);
    ASSERT_EQ(route->corners.count, 4U);
    EXPECT_EQ(std::pair(route->corners.items[1]->x, route->corners.items[1]->y), std::pair(0, 2));

    must(sy_route_grid_edit(grid.get(), c_numbers({1}), c_numbers({2}), c_numbers({0})));
    EXPECT_FALSE(got(sy_route_grid_connects, grid.get(), 0, 0, 2, 0));
    EXPECT_EQ(got(sy_route_grid_route, grid.get(), 0, 0, 2, 0), nullptr);
    EXPECT_EQ(got(sy_route_grid_route, grid.get(), 0, 0, INT32_MIN, 0), nullptr);
}

TEST(CRoutes, RefuseAnEditAsAWhole) {
    const auto grid = c_grid();
    const auto edit = [&](const std::vector<std::int32_t>& x, const std::vector<std::int32_t>& terrain) {
        return sy_route_grid_edit(grid.get(), c_numbers(x), c_numbers({0, 0}), c_numbers(terrain));
    };
    EXPECT_EQ(edit({1, 3}, {5, 5}), SY_BAD_ARGUMENT);
    EXPECT_EQ(edit({1, 2}, {5, 257}), SY_BAD_ARGUMENT);
    EXPECT_EQ(edit({1, 2}, {5}), SY_BAD_ARGUMENT);
    EXPECT_EQ(edit({1}, {5}), SY_BAD_ARGUMENT);
    EXPECT_EQ(got(sy_route_grid_terrain, grid.get(), 1, 0), 0);
}

TEST(CDistanceField, CoversOnlyWhatIsPaidFor) {
    const auto field = made_by(sy_distance_field_create, c_grid().get(), c_numbers({0}), c_numbers({0}));
    EXPECT_EQ(got(sy_distance_field_spread, field.get(), 2), 2);
    EXPECT_EQ(got(sy_distance_field_distance, field.get(), 2, 0), SY_NONE);
    EXPECT_EQ(got(sy_distance_field_next, field.get(), 2, 0), nullptr);
    EXPECT_FALSE(got(sy_distance_field_get_is_whole, field.get()));
    EXPECT_EQ(got(sy_distance_field_spread, field.get(), SY_NO_LIMIT), 5);
    EXPECT_EQ(got(sy_distance_field_distance, field.get(), 2, 0), 6 * SY_ONE);
    EXPECT_EQ(got(sy_distance_field_next, field.get(), 2, 0)->y, 1);
}

TEST(CAreaGraph, GivesEachAreaWithItsLinkOnward) {
    constexpr std::uint32_t size = sizeof(sy_area_link);
    const std::array<sy_area_link, 3> links{
        {{size, 0, 2, 40, 1, 1}, {size, 2, 1, 15, 1, 1}, {size, 0, 1, 5, 0, 1}}};
    const std::array listed{links.data(), &links[1], &links[2]};
    const auto graph = made_by(sy_area_graph_create, 3, sy_area_link_list{listed.data(), 3});
    const sy_area_route* const route = got(sy_area_graph_route, graph.get(), 1, 0);
    std::vector<std::int32_t> numbers;
    for (const sy_area_stop* const stop : std::span(route->stops.items, route->stops.count)) {
        numbers.insert(numbers.end(), {stop->area, stop->link});
    }
    EXPECT_THAT(numbers, testing::ElementsAre(1, 1, 2, 0, 0, SY_NO_ID));
    EXPECT_EQ(route->length, 55);

    must(sy_area_graph_set_open(graph.get(), 0, 0));
    EXPECT_EQ(got(sy_area_graph_route, graph.get(), 1, 0), nullptr);
    EXPECT_TRUE(got(sy_area_graph_connects, graph.get(), 0, 1));
    EXPECT_EQ(sy_area_graph_set_open(graph.get(), 3, 1), SY_UNKNOWN_NAME);
    EXPECT_EQ(sy_area_graph_connects(graph.get(), 0, 3, nullptr), SY_BAD_ARGUMENT);
}

}  // namespace
}  // namespace steelyard::test
