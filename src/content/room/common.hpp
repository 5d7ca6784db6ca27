#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "content/toml/fields.hpp"

// What the files of rooms and of zones have in common.
namespace steelyard::content {

/// Those that TOML makes it easy to write under a table by mistake.
inline constexpr std::array<std::string_view, 6> keys_of_the_top{"format", "areas", "map",
                                                                 "rooms",  "reset", "restart"};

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

/// Notes where a key was written, if it was.
void note_origin(RoomDefinition& room, std::string_view key, const Node* node, const ErrorLog& log);

}  // namespace steelyard::content
