#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string_view>

#include "content/toml/fields.hpp"

// What the files of rooms, zones and casts have in common.
namespace steelyard::content {

/// Those that TOML makes it easy to write under a table by mistake.
inline constexpr std::array<std::string_view, 8> keys_of_the_top{"format", "packs", "repeat", "areas",
                                                                 "map",    "rooms", "reset",  "restart"};

/// Another format's keys would only be reported as unknown, so call this before all else.
void check_format(const Node& root, ErrorLog& log);

/// Text in the rule language, or a plain number or boolean. None if the node is null or at fault.
[[nodiscard]] std::optional<Condition> read_condition(const Node* node, const Resolver& resolve,
                                                      std::string_view source, ErrorLog& log);

/// Each is null if it is missing.
struct DoorEnds {
    const Node* from = nullptr;
    const Node* to = nullptr;
    bool is_two_way = false;
};

/// From `between`, or from `from` and `to`.
[[nodiscard]] DoorEnds read_door_ends(const Fields& fields, ErrorLog& log);

/// Its name, `start`, `min` and `max`. Call `settle_counters` once the rules have been read.
[[nodiscard]] VarDefinition read_var(const Node& entry, const Fields& fields, ErrorLog& log);

/// With no entry, one that puts off nothing.
[[nodiscard]] Budget read_budget(const Node* entry, ErrorLog& log);

/// Its stem, with '_' for each hyphen and space.
[[nodiscard]] std::string name_of_file(const std::filesystem::path& path);

/// Notes where a key was written, if it was.
void note_origin(RoomContent& room, std::string_view key, const Node* node, const ErrorLog& log);
/// The same for a goal, and for each of its conditions.
void note_goal_origins(RoomContent& room, const Node* goal, const ErrorLog& log);

}  // namespace steelyard::content
