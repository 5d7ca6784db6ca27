#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "steelyard/carry/burden.hpp"
#include "steelyard/minds/society.hpp"
#include "steelyard/minds/task.hpp"
#include "steelyard/production/parts.hpp"
#include "steelyard/story/events.hpp"
#include "steelyard/world/ids.hpp"

namespace steelyard {

enum class Status : std::uint8_t { playing, won, lost };

struct ActorMoved {
    ActorId actor;
    PlaceId from;
    PlaceId to;
};

/// Spawned things come from `Spot::nowhere()`. Things that are spent, or fall into a pit, go there.
struct ThingsMoved {
    ThingId thing;
    Count count;
    Spot from;
    Spot to;
};

struct VarChanged {
    VarId var;
    std::int64_t value;
};

/// A door's `open` condition has changed. A closed doorway with something wedged in it can still be passed:
/// see `World::is_free`.
struct DoorChanged {
    DoorId door;
    bool is_open;
};

struct StatusChanged {
    Status status;
};

/// Every thing is back where it began. No `ThingsMoved` events are raised for this.
struct ThingsReset {};

/// The whole room is back at its start. The only other event raised for this is `BurdenChanged`.
struct Restarted {};

/// The world wants something that only the host can supply. Reply, on any later tick, with `Command::answer`.
struct QuestionAsked {
    std::string key;
};

/// A question has been answered. `World::answer_to` returns the answer.
struct QuestionAnswered {
    std::string key;
};

/// A thing's weight has changed. `weight` is the new weight of one.
struct WeightChanged {
    ThingId thing;
    Weight weight;
};

struct PitFilled {
    PlaceId place;
};

struct WallChanged {
    PlaceId place;
    bool is_wall;
};

/// A player has set off a trigger. The events of its effects follow. `Room::name_of` has its name.
struct Triggered {
    ActionId trigger;
    ActorId actor;
};

/// A command or an effect has added a character. `amount` is its generation.
struct CharacterAdded {
    static constexpr const char* name = "character_added";
    ActorId actor;
    Count amount;
};

/// A character has gone for good. One that was added in play gives up its id a little later.
struct CharacterRemoved {
    static constexpr const char* name = "character_removed";
    ActorId actor;
    Count amount;  ///< Its generation.
};

using Event = std::variant<ActorMoved, ThingsMoved, BurdenChanged, VarChanged, ScaleChanged, DoorChanged,
                           StatusChanged, ThingsReset, Restarted, QuestionAsked, QuestionAnswered,
                           WeightChanged, PitFilled, Decided, TaskEnded, AnimationPlayed, ObjectChanged,
                           WallChanged, MoveAnswered, MemoryTold, PresenceChanged, StoryEventFired,
                           StoryEventLapsed, Triggered, BatchMade, CharacterAdded, CharacterRemoved>;

}  // namespace steelyard
