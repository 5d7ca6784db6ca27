#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

// What a character is doing, and the events of that.
namespace steelyard {

struct Task {
    enum class Stage : std::uint8_t {
        idle,         ///< There is no offer and no object.
        approaching,  ///< On its way to the object.
        queueing,     ///< At the object, and waiting for a slot.
        performing,   ///< It holds a slot, and runs the offer's script.
    };

    Stage stage = Stage::idle;
    OfferId offer{};
    ObjectId object{};
    std::int64_t step = 0;  ///< Of the script, from 0.
    Tick chosen_at = 0;     ///< 0 before the character's first decision.
    ActorId other{};        ///< Of a move. A move, or a situation's offer, has no object.

    friend constexpr bool operator==(const Task&, const Task&) = default;
};

/// Why a task ended. After any from `broken` to `no_route` a character shuns the object for a while, or just
/// that offer of it if the script had begun.
enum class TaskEnding : std::uint8_t {
    finished,
    dropped,      ///< The character chose something else.
    interrupted,  ///< By the host, or the object was moved or removed.
    unavailable,  ///< The offer's `if` no longer held when the character's turn came.
    broken,
    crowded,  ///< The slots and the queue were full.
    failed,   ///< A step could not be done.
    no_route,
    refused,  ///< The other said no to a move.
};

/// Each as one word: its name above.
[[nodiscard]] std::string_view to_string(Task::Stage stage);
[[nodiscard]] std::string_view to_string(TaskEnding ending);

/// With no offer, the character found nothing worth doing.
struct Decided {
    ActorId actor;
    OfferId offer;
    ObjectId object;
    bool carries_on;  ///< With what it was already doing.
    Tick delay;       ///< How long the decision waited for its budget.
    ActorId other{};
};

struct TaskEnded {
    ActorId actor;
    OfferId offer;
    ObjectId object;
    TaskEnding ending;
    ActorId other{};
};

/// A step that has `play` has begun.
struct AnimationPlayed {
    ActorId actor;
    ObjectId object;
    AnimationId animation;
    Tick ticks;  ///< Of the step's `wait`, if it has one.
};

struct ObjectChanged {
    enum class Change : std::uint8_t { placed, moved, broken, mended, removed };

    ObjectId object;
    KindId kind;
    Change change;
};

}  // namespace steelyard
