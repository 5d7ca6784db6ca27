#pragma once

#include <string>
#include <string_view>

#include "steelyard/world/world.hpp"

// Phrases about characters and objects.
namespace steelyard::report {

/// As in "day 2 07:30", for so many ticks after a start.
[[nodiscard]] std::string time_of(const Room& room, Tick tick);
/// The same for one of a world's ticks since its last restart, which began its calendar again.
[[nodiscard]] std::string time_of(const World& world, Tick tick);
/// The part of a name after its last dot.
[[nodiscard]] std::string_view last_part(std::string_view name);
/// Its name, and its kind too where the name does not say it.
[[nodiscard]] std::string object_text(const Room& room, ObjectId object, KindId kind);
/// As in "snack at fridge", "chat with bo" and "sing (feast)".
[[nodiscard]] std::string errand_text(const Room& room, OfferId offer, ObjectId object, ActorId other);
/// As in "on the way to snack at fridge".
[[nodiscard]] std::string task_text(const Room& room, const Task& task);
/// As in "hunger 62, energy 10".
[[nodiscard]] std::string needs_text(const World& world, ActorId actor);
[[nodiscard]] std::string change_text(const World& world, const ObjectChanged& event);
[[nodiscard]] std::string change_text(const World& world, const WallChanged& event);

[[nodiscard]] bool lacks(const Room& room, ActorId character, NeedId need);

}  // namespace steelyard::report
