#pragma once

#include <cstddef>

#include "world/definition.hpp"

/// Input past any of these is refused at once. They are documented in docs/limits.md.
namespace steelyard::content::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t room_file_bytes = 32 * mebibyte;
/// A pack, or a cast by itself.
inline constexpr std::size_t pack_bytes = 2 * mebibyte;
inline constexpr std::size_t collection_bytes = 32 * mebibyte;
inline constexpr std::size_t cooked_bytes = 32 * mebibyte;
/// Saves and replays.
inline constexpr std::size_t stored_bytes = 256 * mebibyte;
inline constexpr std::size_t item_table_bytes = 32 * mebibyte;
/// Everything unpacked from a workbook. A shared text counts each time it is used.
inline constexpr std::size_t workbook_bytes = 64 * mebibyte;
inline constexpr std::size_t script_bytes = 32 * mebibyte;
/// A telemetry log, and one of its lines.
inline constexpr std::size_t log_bytes = 256 * mebibyte;
inline constexpr std::size_t log_line_bytes = mebibyte;
/// A Tiled map, tileset or template.
inline constexpr std::size_t tiled_bytes = 32 * mebibyte;
/// In all of a map's layers.
inline constexpr std::size_t tiles = 64 * RoomDefinition::max_side * RoomDefinition::max_side;
/// The objects of a map that have one of a room's classes.
inline constexpr std::size_t tiled_objects = 16'384;
inline constexpr std::size_t zone_rooms = 256;
inline constexpr std::size_t packs = 256;
/// Cells across, and down.
inline constexpr std::size_t map_side = RoomDefinition::max_side;
/// The entries of any one table, such as areas or things.
inline constexpr std::size_t entries = RoomDefinition::max_entries;
inline constexpr std::size_t modifiers = RoomDefinition::max_modifiers;
inline constexpr std::size_t players = 4096;
/// Things that lose weight in a zone. The rule of each asks about every room.
inline constexpr std::size_t zone_decays = 4096;
/// The places that a room's names and lists stand for, in all. No more could be cooked.
inline constexpr std::size_t listed_places = cooked_bytes;
/// Pairs of a thing and a place that has some at the start.
inline constexpr std::size_t starting_piles = RoomDefinition::max_piles;
/// Parts of a dotted TOML key.
inline constexpr std::size_t key_parts = 16;
/// Reported for one room.
inline constexpr std::size_t errors = 1000;

}  // namespace steelyard::content::limits
