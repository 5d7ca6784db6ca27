#pragma once

#include <string>
#include <string_view>

#include "steelyard/world/world.hpp"

// Phrases about characters and objects.
namespace steelyard::report {

/// The time of day `tick` ticks after a start, as in "day 2 07:30".
[[nodiscard]] std::string time_of(const Room& room, Tick tick);
/// The time of day at one of a world's ticks. The calendar counts from the last restart.
[[nodiscard]] std::string time_of(const World& world, Tick tick);
/// The part of a name after its last dot.
[[nodiscard]] std::string_view last_part(std::string_view name);
/// An actor's name, with what texts call it if that differs.
[[nodiscard]] std::string actor_text(const World& world, ActorId actor);
/// An object's name, with its kind if the name does not say it.
[[nodiscard]] std::string object_text(const Room& room, ObjectId object, KindId kind);
/// As in "snack at fridge", "chat with bo" and "sing (feast)".
[[nodiscard]] std::string errand_text(const Room& room, OfferId offer, ObjectId object, ActorId other);
/// As in "on the way to snack at fridge".
[[nodiscard]] std::string task_text(const Room& room, const Task& task);
/// As in "hunger 62, energy 10".
[[nodiscard]] std::string needs_text(const World& world, ActorId actor);
[[nodiscard]] std::string change_text(const World& world, const ObjectChanged& event);

/// Why an offer was or was not chosen, as in "it is a repair, and the object is not broken".
[[nodiscard]] std::string reason_for(const Cast& cast, OfferId offer, Candidate::Standing standing);

[[nodiscard]] bool lacks(const World& world, ActorId character, NeedId need);

}  // namespace steelyard::report
