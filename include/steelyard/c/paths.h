#ifndef STEELYARD_C_PATHS_H
#define STEELYARD_C_PATHS_H

#include "steelyard/c/base.h"

// Cheapest routes on a grid, or a graph of areas, that the game describes. They are the same on every
// machine.

/// A map to find routes on. A cell's terrain is 0 for a wall, or else its cost, from 1 for plain floor to 64.
/// Everything outside the map is wall.
typedef struct sy_route_grid sy_route_grid;
/// A flow field: the way from every cell to the nearest of some goals, for a crowd to share.
typedef struct sy_distance_field sy_distance_field;
/// A level described as areas, which count from 0, and the links between them.
typedef struct sy_area_graph sy_area_graph;

/// The steps that a route on a grid may take.
typedef int32_t sy_grid_steps;
enum {
    SY_GRID_STEPS_FOUR,
    SY_GRID_STEPS_EIGHT  ///< A diagonal step needs both of the cells beside it to be open.
};

/// A position on a grid, from 0 at the top left.
typedef struct sy_grid_cell {
    uint32_t struct_size;
    int32_t x;
    int32_t y;
} sy_grid_cell;
SY_LIST(sy_grid_cell);

/// A cheapest route on a grid.
typedef struct sy_route {
    uint32_t struct_size;
    /// The start, each cell where it turns, and the end. It runs straight or diagonally between them.
    sy_grid_cell_list corners;
    sy_fraction cost;  ///< A step costs its length times the mean terrain of its two cells.
    int64_t work;      ///< How many cells and lines the search looked at.
} sy_route;

/// Makes a grid of up to 2,048 cells each way. The terrain is listed row by row, and by default is all floor.
SY_API sy_status sy_route_grid_create(int32_t width, int32_t height, sy_grid_steps steps,
                                      SY_OPTIONAL sy_numbers terrain, sy_route_grid** grid);
/// Gives one cell's terrain.
SY_API sy_status sy_route_grid_terrain(sy_route_grid* grid, int32_t x, int32_t y, int32_t* terrain);
/// Changes cells, with one number in each list for each. Adding or removing a wall scans every row once, so
/// pass a tick's edits in one call.
SY_API sy_status sy_route_grid_edit(sy_route_grid* grid, sy_numbers x, sy_numbers y, sy_numbers terrain);
/// Whether there is a route. This is a lookup, not a search.
SY_API sy_status sy_route_grid_connects(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x,
                                        int32_t to_y, sy_bool* connects);
/// Finds a cheapest route, or gives nothing if there is none.
SY_API sy_status sy_route_grid_route(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x,
                                     int32_t to_y, SY_OPTIONAL const sy_route** route);

/// Starts a field from the goals at these positions, leaving out any that are walls. It has its own copy of
/// the grid, so make a new field after an edit.
SY_API sy_status sy_distance_field_create(sy_route_grid* grid, sy_numbers x, sy_numbers y,
                                          sy_distance_field** field);
/// Covers up to so many more cells, outward from the goals, and gives how many it covered.
SY_API sy_status sy_distance_field_spread(sy_distance_field* field, int64_t cells, int64_t* covered);
/// Whether every cell that can reach a goal has been covered.
SY_API sy_status sy_distance_field_get_is_whole(sy_distance_field* field, sy_bool* is_whole);
/// The cost of the route to the nearest goal, or nothing for a cell that is not covered.
SY_API sy_status sy_distance_field_distance(sy_distance_field* field, int32_t x, int32_t y,
                                            SY_OPTIONAL sy_fraction* distance);
/// The next cell on a cheapest route, which at a goal is the same cell. Nothing for one that is not covered.
SY_API sy_status sy_distance_field_next(sy_distance_field* field, int32_t x, int32_t y,
                                        SY_OPTIONAL const sy_grid_cell** next);

/// A way between two areas. Its id is its index in the list that the graph was made from.
typedef struct sy_area_link {
    uint32_t struct_size;
    int32_t from;
    int32_t to;
    int64_t length;      ///< In any unit, from 0 to a million million: 1 by default.
    sy_bool is_two_way;  ///< True by default.
    sy_bool is_open;     ///< True by default.
} sy_area_link;
SY_LIST(sy_area_link);
SY_API sy_status sy_area_link_init(sy_area_link* link, uint32_t struct_size);

/// One area on a route.
typedef struct sy_area_stop {
    uint32_t struct_size;
    int32_t area;
    SY_OPTIONAL int32_t link;  ///< The link to the next area. The last has none.
} sy_area_stop;
SY_LIST(sy_area_stop);

/// A shortest route through areas.
typedef struct sy_area_route {
    uint32_t struct_size;
    sy_area_stop_list stops;  ///< From the start to the end.
    int64_t length;
    int64_t work;  ///< How many areas the search visited.
} sy_area_route;

/// Makes a graph of up to 16,384 areas.
SY_API sy_status sy_area_graph_create(int32_t areas, sy_area_link_list links, sy_area_graph** graph);
/// Opens or closes a link. A change goes over all the links once.
SY_API sy_status sy_area_graph_set_open(sy_area_graph* graph, int32_t link, sy_bool is_open);
/// Whether there is a route. This is a lookup, not a search.
SY_API sy_status sy_area_graph_connects(sy_area_graph* graph, int32_t from, int32_t to, sy_bool* connects);
/// Finds a shortest route, or gives nothing if there is none.
SY_API sy_status sy_area_graph_route(sy_area_graph* graph, int32_t from, int32_t to,
                                     SY_OPTIONAL const sy_area_route** route);

#endif
