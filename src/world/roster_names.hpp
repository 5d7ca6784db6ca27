#pragma once

#include <string>
#include <string_view>

#include "steelyard/world/room.hpp"

// The names of all the actors and objects that a room could come to have. Actors who are added in play are
// "new.1", "new.2" and so on. Objects go on from the room's spare ones, which are "new_1", "new_2" and so on.
namespace steelyard {

/// Each gives "?" for an id that nothing could have.
[[nodiscard]] std::string name_of(const Room& room, ActorId actor);
[[nodiscard]] std::string name_of(const Room& room, ObjectId object);
/// This is for code that takes any kind of id.
[[nodiscard]] const std::string& name_of(const auto& tables, auto id) {
    return tables.name_of(id);
}
[[nodiscard]] ActorId actor_named(const Room& room, std::string_view name);
[[nodiscard]] ObjectId object_named(const Room& room, std::string_view name);

}  // namespace steelyard
