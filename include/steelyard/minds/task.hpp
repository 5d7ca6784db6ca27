#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

// A character's current task, and the events that report on it.
namespace steelyard {

struct Task {
    enum class Stage : std::uint8_t {
        idle,         ///< The character has no offer and no object.
        approaching,  ///< It is on its way to the object.
        queueing,     ///< It is at the object, and waits for a slot.
        performing,   ///< It holds a slot, and runs the offer's script.
    };

    Stage stage = Stage::idle;
    OfferId offer{};
    ObjectId object{};
    std::int64_t step = 0;  ///< The current step of the script, from 0.
    Tick chosen_at = 0;     ///< The tick of the decision, or 0 before the first one.
    /// The target of a social move, or null. A move and a situation's offer have a null `object`.
    ActorId other{};
    bool is_ordered = false;  ///< The game ordered it, so the character does not think again until it ends.

    friend constexpr bool operator==(const Task&, const Task&) = default;
};

/// Why a task ended. After any ending from `broken` to `no_route`, the character avoids the object for a
/// while. If the script had begun, it avoids only that offer of the object.
enum class TaskEnding : std::uint8_t {
    finished,
    dropped,      ///< The character chose something else.
    interrupted,  ///< The game interrupted it, or the object was moved or removed.
    unavailable,  ///< The offer's `if` no longer held when the character's turn came.
    broken,
    crowded,  ///< The slots and the queue were full.
    failed,   ///< A step could not be done.
    no_route,
    refused,  ///< The target refused a social move.
};

/// Each returns the enumerator's name, such as "queueing".
[[nodiscard]] std::string_view to_string(Task::Stage stage);
[[nodiscard]] std::string_view to_string(TaskEnding ending);

/// A character has made a decision. A null `offer` means that it found nothing worth doing.
struct Decided {
    ActorId actor;
    OfferId offer;
    ObjectId object;
    bool carries_on;  ///< It chose to continue its current task.
    Tick delay;       ///< The ticks for which the work budget put the decision off.
    ActorId other{};
};

struct TaskEnded {
    ActorId actor;
    OfferId offer;
    ObjectId object;
    TaskEnding ending;
    ActorId other{};
};

/// A script step with a `play` key has begun, so the game should start that animation.
struct AnimationPlayed {
    ActorId actor;
    ObjectId object;
    AnimationId animation;
    Tick ticks;  ///< The length of the step's `wait`, if it has one.
};

struct ObjectChanged {
    enum class Change : std::uint8_t { placed, moved, broken, mended, removed };

    ObjectId object;
    KindId kind;
    Change change;
};

}  // namespace steelyard
