#ifndef STEELYARD_C_CELLS_H
#define STEELYARD_C_CELLS_H

#include "steelyard/c/world.h"

// Sand, water, gas and heat on a grid of cells, and the threads that a game can lend to it. A rule's
// temperatures are in whole degrees Celsius, and a cell's in thousandths of a degree.

/// A grid of its own, or a view of a world's cells, which changes only through that world. Each rectangle is
/// cut to the grid.
typedef struct sy_cell_grid sy_cell_grid;

/// A game's own threads, for the loops that can share them. No result depends on how many there are.
typedef struct sy_workers sy_workers;

/// It is called when there are so many jobs to share. Have some of your threads call `sy_workers_help`. You
/// need not wait for them: the calling thread does jobs too, and waits for those that have been begun.
typedef void (*sy_wake_workers)(void* user, int64_t jobs);

/// Makes workers.
SY_API sy_status sy_workers_create(sy_wake_workers wake, void* user, sy_workers** workers);
/// Does jobs until none is left. Any number of threads may call it at once, and at any time.
SY_API sy_status sy_workers_help(sy_workers* workers);
/// Lets a world's ticks use workers, until those are released. A copy of the world has none.
SY_API sy_status sy_world_set_workers(sy_world* world, sy_workers* workers);

/// How a material moves.
typedef int32_t sy_material_kind;
enum {
    SY_MATERIAL_KIND_SOLID,
    SY_MATERIAL_KIND_POWDER,
    SY_MATERIAL_KIND_LIQUID,
    SY_MATERIAL_KIND_GAS  ///< It rises if it is less dense than air.
};

/// What a cell can be made of. Every grid has "air" and "wall" too.
typedef struct sy_material {
    uint32_t struct_size;
    const char* name;
    sy_material_kind kind;
    int64_t density;       ///< It sinks through what is less dense: 1,000 by default. Air's is 10.
    int64_t weight;        ///< Of one cell, or of one unit of depth: 1 by default.
    int64_t conductivity;  ///< From 0 to 255: 50 by default.
    SY_OPTIONAL const char* heated_into;  ///< What it melts or boils into, which must weigh the same.
    int64_t heated_above;
    SY_OPTIONAL const char* cooled_into;
    int64_t cooled_below;
    /// That at which it is painted or made. By default it takes the cell's.
    SY_OPTIONAL int64_t temperature;
    sy_bool holds_temperature;
    int64_t color;  ///< As 0xRRGGBB.
} sy_material;
SY_LIST(sy_material);
SY_API sy_status sy_material_init(sy_material* material, uint32_t struct_size);

/// Two neighbours that turn into something else, or one cell that does so by itself.
typedef struct sy_reaction {
    uint32_t struct_size;
    const char* name;
    const char* first;
    SY_OPTIONAL const char* second;
    SY_OPTIONAL const char* first_becomes;
    SY_OPTIONAL const char* second_becomes;
    int64_t ticks;     ///< How long it takes on average: 1 by default.
    int64_t at_least;  ///< The temperature that the first must have: any by default.
    int64_t heat;      ///< Each cell gets so much warmer.
} sy_reaction;
SY_LIST(sy_reaction);
SY_API sy_status sy_reaction_init(sy_reaction* reaction, uint32_t struct_size);

/// A source of rain and of temperature. It acts on the top row; or from above, everywhere.
typedef struct sy_weather {
    uint32_t struct_size;
    int64_t spell;   ///< The ticks for which it stays wet or dry: 600 by default.
    int64_t year;    ///< It begins in spring: 100,000 ticks by default.
    int64_t summer;  ///< 20 by default.
    int64_t winter;  ///< 20 by default.
    int64_t swing;   ///< The most that a spell differs from its season.
    SY_OPTIONAL const char* rain;
    int64_t wet_percent;  ///< 30 by default.
    int64_t drop_ticks;   ///< In a wet spell, the mean ticks between drops on one cell: 200 by default.
} sy_weather;
SY_API sy_status sy_weather_init(sy_weather* weather, uint32_t struct_size);

/// All that decides how a grid behaves.
typedef struct sy_cell_rules {
    uint32_t struct_size;
    sy_material_list materials;
    sy_reaction_list reactions;
    sy_bool is_from_above;  ///< Then nothing falls, and a cell has a depth.
    int64_t temperature;    ///< That of every cell at the start: 20 by default.
    SY_OPTIONAL const sy_weather* weather;
} sy_cell_rules;
SY_API sy_status sy_cell_rules_init(sy_cell_rules* rules, uint32_t struct_size);

/// Makes a grid that is all air, of up to 4,096 cells each way.
SY_API sy_status sy_cell_grid_create(const sy_cell_rules* rules, int32_t width, int32_t height,
                                     SY_OPTIONAL int64_t seed, sy_cell_grid** grid);
/// Whether a room has cells over its map.
SY_API sy_status sy_room_get_has_cells(sy_room* room, sy_bool* has_cells);
/// Gives a view of the cells over a world's map. It fails if the world has none.
SY_API sy_status sy_world_cells(sy_world* world, sy_cell_grid** grid);
/// Makes a grid that is all air, with the same rules as this one. So a world's file can hold a grid's rules.
SY_API sy_status sy_cell_grid_blank(sy_cell_grid* grid, int32_t width, int32_t height,
                                    SY_OPTIONAL int64_t seed, sy_cell_grid** blank);

/// Lets a grid's ticks use workers, until those are released.
SY_API sy_status sy_cell_grid_set_workers(sy_cell_grid* grid, sy_workers* workers);
/// Runs one tick.
SY_API sy_status sy_cell_grid_step(sy_cell_grid* grid);
/// Replaces whatever is in a rectangle. The depth counts only from above, and is 1 by default.
SY_API sy_status sy_cell_grid_paint(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                    const char* material, SY_OPTIONAL int64_t depth);
/// Adds up to so much of a material, and gives how much there was room for.
SY_API sy_status sy_cell_grid_pour(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                   const char* material, int64_t amount, int64_t* poured);
/// Takes up to so much of a material away, and gives how much that was.
SY_API sy_status sy_cell_grid_drain(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                    const char* material, int64_t amount, int64_t* drained);
/// Makes each cell of a rectangle warmer, or colder.
SY_API sy_status sy_cell_grid_heat(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                   int64_t millidegrees);
/// Gives each cell of a rectangle one temperature.
SY_API sy_status sy_cell_grid_set_temperature(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width,
                                              int32_t height, int64_t millidegrees);

/// A hash of a grid's own state.
SY_API sy_status sy_cell_grid_hash(sy_cell_grid* grid, sy_hash* hash);
/// Saves a grid's own state. Materials are saved by name.
SY_API sy_status sy_cell_grid_save(sy_cell_grid* grid, sy_bytes* save);
/// Restores a save of a grid with the same size, and discards all checkpoints.
SY_API sy_status sy_cell_grid_restore(sy_cell_grid* grid, sy_bytes save);
/// Marks a moment to rewind to.
SY_API sy_status sy_cell_grid_checkpoint(sy_cell_grid* grid, int64_t* checkpoint);
/// Returns to a checkpoint, and discards the later ones.
SY_API sy_status sy_cell_grid_rewind(sy_cell_grid* grid, int64_t checkpoint);
/// Discards the checkpoints before the given one or, by default, all of them.
SY_API sy_status sy_cell_grid_forget_checkpoints(sy_cell_grid* grid, SY_OPTIONAL int64_t before);

/// What last changed a cell's material or its depth.
typedef int32_t sy_cell_cause;
enum {
    SY_CELL_CAUSE_UNKNOWN,  ///< Nothing has since the start, or since a restore or a rewind.
    SY_CELL_CAUSE_PAINTED,
    SY_CELL_CAUSE_FELL,
    SY_CELL_CAUSE_SLID,
    SY_CELL_CAUSE_DISPLACED,  ///< Something denser sank through it.
    SY_CELL_CAUSE_FLOWED,
    SY_CELL_CAUSE_HEATED,
    SY_CELL_CAUSE_COOLED,
    SY_CELL_CAUSE_RAINED,
    SY_CELL_CAUSE_REACTED
};

/// What is in one cell, and why.
typedef struct sy_cell_contents {
    uint32_t struct_size;
    const char* material;
    int64_t millidegrees;
    int64_t depth;
    sy_cell_cause cause;
    SY_OPTIONAL const char* reaction;
    int64_t gain;  ///< The heat that it is gaining from its neighbours in each tick.
} sy_cell_contents;

/// A rectangle of cells, from 0 at the top left.
typedef struct sy_cell_rect {
    uint32_t struct_size;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} sy_cell_rect;
SY_LIST(sy_cell_rect);

/// A grid as a whole.
typedef struct sy_cell_summary {
    uint32_t struct_size;
    int32_t width;
    int32_t height;
    sy_text_list materials;  ///< In order of id.
    int64_t awake_chunks;    ///< It is 0 once everything is at rest.
    sy_bool is_raining;
    int64_t weather_millidegrees;
} sy_cell_summary;

/// The matter and the heat in a rectangle.
typedef struct sy_cell_totals {
    uint32_t struct_size;
    int64_t weight;
    int64_t heat;  ///< The sum of its cells' temperatures.
} sy_cell_totals;

/// Gives the size, the materials and the weather.
SY_API sy_status sy_cell_grid_summary(sy_cell_grid* grid, const sy_cell_summary** summary);
/// Gives one cell. Outside the grid there is wall.
SY_API sy_status sy_cell_grid_at(sy_cell_grid* grid, int32_t x, int32_t y, const sy_cell_contents** contents);
/// How much of a material a rectangle has.
SY_API sy_status sy_cell_grid_count(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                    const char* material, int64_t* count);
/// Adds up a rectangle.
SY_API sy_status sy_cell_grid_totals(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                     const sy_cell_totals** totals);
/// What painting, weather, reactions and materials that hold their temperature have added since the start.
SY_API sy_status sy_cell_grid_added(sy_cell_grid* grid, const sy_cell_totals** totals);
/// Gives each cell's material id, row by row.
SY_API sy_status sy_cell_grid_materials(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width,
                                        int32_t height, sy_bytes* ids);
/// Gives each cell's red, green, blue and alpha, row by row. Air is clear.
SY_API sy_status sy_cell_grid_pixels(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                     sy_bytes* pixels);
/// Gives rectangles that cover each change of material since this was last called on the handle. The first
/// call gives all of the grid.
SY_API sy_status sy_cell_grid_take_dirty(sy_cell_grid* grid, sy_cell_rect_list* rects);

#endif
