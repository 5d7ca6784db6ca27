#include "capi/held.hpp"
#include "steelyard/paths/area_graph.hpp"
#include "steelyard/paths/distance_field.hpp"
#include "steelyard/paths/route_finder.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_route_grid> : HandleState {
    static constexpr std::string_view noun = "a route grid";
    Grid grid;
    RouteFinder finder{};
};

template <>
struct Held<sy_distance_field> : HandleState {
    static constexpr std::string_view noun = "a distance field";
    DistanceField field;
};

template <>
struct Held<sy_area_graph> : HandleState {
    static constexpr std::string_view noun = "an area graph";
    AreaGraph graph;
    std::int32_t areas;
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

namespace {

static_assert(SY_GRID_STEPS_EIGHT == code_of(Grid::Steps::eight));

std::vector<Terrain> terrains_of(Request& request, sy_numbers list) {
    const auto numbers = request.items(list, "the list of terrains");
    std::vector<Terrain> terrains(numbers.size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        terrains[index] = request.choice(numbers[index], Grid::roughest, "a terrain");
    }
    return terrains;
}

/// Each must be on the grid.
std::vector<Cell> cells_on_grid(Call<sy_route_grid>& call, sy_numbers x, sy_numbers y) {
    const auto columns = call.items(x, "the list of x");
    const auto rows = call.items(y, "the list of y");
    if (!call.require(columns.size() == rows.size(), "the lists must be of one length")) return {};
    std::vector<Cell> cells(rows.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        call.is_in_range(columns[index], 0, call->grid.width() - 1, "x");
        call.is_in_range(rows[index], 0, call->grid.height() - 1, "y");
        cells[index] = {columns[index], rows[index]};
    }
    return cells;
}

sy_grid_cell written_cell(Cell cell) {
    return {.x = cell.x, .y = cell.y};
}

void require_areas(Call<sy_area_graph>& call, std::int32_t from, std::int32_t to) {
    if (!call) return;
    for (const std::int32_t area : {from, to}) call.is_in_range(area, 0, call->areas - 1, "an area");
}

}  // namespace

sy_status sy_route_grid_create(int32_t width, int32_t height, sy_grid_steps steps, sy_numbers terrain,
                               sy_route_grid** grid) {
    Request request;
    const Grid::Steps allowed = request.choice(steps, Grid::Steps::eight, "the steps");
    const std::vector<Terrain> cells = terrains_of(request, terrain);
    return request.make(grid, [&] {
        return hold_accepted<sy_route_grid>(request, {}, Grid::create(width, height, allowed, cells));
    });
}

sy_status sy_route_grid_terrain(sy_route_grid* grid, int32_t x, int32_t y, int32_t* terrain) {
    Call call(grid);
    return call.give(terrain, [&] { return call->grid.terrain({x, y}); });
}

sy_status sy_route_grid_edit(sy_route_grid* grid, sy_numbers x, sy_numbers y, sy_numbers terrain) {
    Call call(grid);
    const std::vector<Cell> cells = cells_on_grid(call, x, y);
    const std::vector<Terrain> terrains = terrains_of(call, terrain);
    call.require(terrains.size() == cells.size(), "the lists must be of one length");
    return call.run([&] {
        std::vector<Grid::Edit> edits(cells.size());
        for (std::size_t index = 0; index < edits.size(); ++index) {
            edits[index] = {cells[index], terrains[index]};
        }
        call->grid.edit(edits);
    });
}

sy_status sy_route_grid_connects(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x,
                                 int32_t to_y, sy_bool* connects) {
    Call call(grid);
    return call.give(connects, [&] { return flag_of(call->grid.connects({from_x, from_y}, {to_x, to_y})); });
}

sy_status sy_route_grid_route(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y,
                              const sy_route** route) {
    Call call(grid);
    return call.give(route, [&]() -> const sy_route* {
        const Route& found = call->finder.find(call->grid, {from_x, from_y}, {to_x, to_y});
        if (!found) return nullptr;
        return call.out().keep(sy_route{.corners = call.out().list(found.corners, written_cell),
                                        .cost = found.cost.parts,
                                        .work = found.work});
    });
}

sy_status sy_distance_field_create(sy_route_grid* grid, sy_numbers x, sy_numbers y,
                                   sy_distance_field** field) {
    Call call(grid);
    const std::vector<Cell> goals = cells_on_grid(call, x, y);
    return call.make(field, [&] { return hold<sy_distance_field>({}, DistanceField(call->grid, goals)); });
}

sy_status sy_distance_field_spread(sy_distance_field* field, int64_t cells, int64_t* covered) {
    Call call(field);
    call.is_in_range(cells, 0, INT64_MAX, "the number of cells");
    return call.give(covered, [&] { return call->field.spread(cells); });
}

sy_status sy_distance_field_get_is_whole(sy_distance_field* field, sy_bool* is_whole) {
    Call call(field);
    return call.give(is_whole, [&] { return flag_of(call->field.is_whole()); });
}

sy_status sy_distance_field_distance(sy_distance_field* field, int32_t x, int32_t y, sy_fraction* distance) {
    Call call(field);
    return call.give(distance,
                     [&] { return call->field.distance({x, y}).value_or(Fraction{SY_NONE}).parts; });
}

sy_status sy_distance_field_next(sy_distance_field* field, int32_t x, int32_t y, const sy_grid_cell** next) {
    Call call(field);
    return call.give(next, [&] {
        const std::optional<Cell> cell = call->field.next({x, y});
        return cell ? call.out().keep(written_cell(*cell)) : nullptr;
    });
}

sy_status sy_area_link_init(sy_area_link* link, uint32_t struct_size) {
    const AreaGraph::Link usual;
    return Request::init(link, struct_size,
                         {.from = number_of(usual.from),
                          .to = number_of(usual.to),
                          .length = usual.length,
                          .is_two_way = flag_of(usual.is_two_way),
                          .is_open = flag_of(usual.is_open)});
}

sy_status sy_area_graph_create(int32_t areas, sy_area_link_list links, sy_area_graph** graph) {
    Request request;
    request.is_in_range(areas, 1, AreaGraph::most_areas, "the number of areas");
    auto all = request.each(links, "a link", [](const sy_area_link& link) {
        return AreaGraph::Link{id_from<AreaId>(link.from), id_from<AreaId>(link.to), link.length,
                               link.is_two_way != 0, link.is_open != 0};
    });
    return request.make(graph, [&] {
        return hold_accepted<sy_area_graph>(
            request, {}, AreaGraph::create(static_cast<std::size_t>(areas), std::move(all)), areas);
    });
}

sy_status sy_area_graph_set_open(sy_area_graph* graph, int32_t link, sy_bool is_open) {
    Call call(graph);
    return call.run([&] {
        if (!call->graph.set_open(id_from<LinkId>(link), is_open != 0)) call.fail_to_find("link", link);
    });
}

sy_status sy_area_graph_connects(sy_area_graph* graph, int32_t from, int32_t to, sy_bool* connects) {
    Call call(graph);
    require_areas(call, from, to);
    return call.give(
        connects, [&] { return flag_of(call->graph.connects(id_from<AreaId>(from), id_from<AreaId>(to))); });
}

sy_status sy_area_graph_route(sy_area_graph* graph, int32_t from, int32_t to, const sy_area_route** route) {
    Call call(graph);
    require_areas(call, from, to);
    return call.give(route, [&]() -> const sy_area_route* {
        AreaRoute found = call->graph.route(id_from<AreaId>(from), id_from<AreaId>(to));
        if (!found) return nullptr;
        // The last area has no link onward.
        found.links.emplace_back();
        auto link = found.links.begin();
        const auto stop_at = [&](AreaId area) {
            return sy_area_stop{.area = number_of(area), .link = number_of(*link++)};
        };
        return call.out().keep(sy_area_route{
            .stops = call.out().list(found.areas, stop_at), .length = found.length, .work = found.work});
    });
}
