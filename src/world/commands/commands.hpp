#pragma once

#include <vector>

#include "steelyard/base/result.hpp"
#include "world/arrival.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// What a command comes to, worked out from const state. Carrying it out cannot fail.
struct Plan {
    Outcome outcome{.ok = true};
    /// Things to move, if it has a thing. A place that they go to may be a pit.
    ThingsMoved transfer{};
    /// Where the actor goes, if anywhere.
    PlaceId step{};
    /// How long the actor is busy. A walk that takes time arrives when that is up; all else is done at once.
    Tick ticks = 0;
};

[[nodiscard]] constexpr Plan refusal(Reason reason) {
    return {.outcome = {.reason = reason}};
}

/// `apply` keeps the events of all of a wait, and a crowd raises many.
[[nodiscard]] Tick longest_wait_in(const RoomDefinition& room);

/// Judges any command at all.
[[nodiscard]] Plan plan(const WorldState& state, const Command& command);
/// Carries out a command whose plan is ok, and settles the room.
void execute(WorldState& state, const Command& command, const Plan& plan);
/// Puts the room at its start and settles it, raising no events. The tick and the questions are kept.
void start(WorldState& state);
/// The same, but for what its players know of the secrets.
void lay_out(WorldState& state);
/// Whether an action opens a lock or a chest that is open already.
[[nodiscard]] bool has_been_done(const WorldState& state, ActionId action);
/// See `World::options`.
[[nodiscard]] std::vector<Command> options(const WorldState& state, ActorId actor);

// These are for commands by an actor of the room, while it is being played.
[[nodiscard]] Plan plan_deed(const WorldState& state, const Command& command);
[[nodiscard]] Plan plan_walk(const WorldState& state, const Command& command);
[[nodiscard]] Plan plan_push(const WorldState& state, const Command& command);
[[nodiscard]] Plan plan_pull(const WorldState& state, const Command& command);
[[nodiscard]] Plan plan_take(const WorldState& state, const Command& command);
[[nodiscard]] Plan plan_put(const WorldState& state, const Command& command);

/// Makes all that an actor's arrival sets off. Characters set off nothing, and keep their footing.
void finish_arrival(WorldState& state, ActorId actor, const Arrival& arrival);
/// Ends a walk that took time. If a block, a pit or a wall has come in the way meanwhile, the walker stays.
void arrive(WorldState& state, ActorId actor, PlaceId place);

/// Whether an actor is at an object of the kind that has this name, and the object is not broken.
[[nodiscard]] bool is_at_station(const WorldState& state, ActorId actor, std::string_view station);

[[nodiscard]] Plan plan_edit(const WorldState& state, const Command& command);
void execute_edit(WorldState& state, const Command& command);
/// Why a command cannot be about this character, who may be off stage.
[[nodiscard]] Reason objection_to_character(const WorldState& state, Handle<ActorId> character);
/// Why an object or a character cannot be put there, and why a wall cannot be built there.
[[nodiscard]] Reason objection_to_stand(const WorldState& state, Where where);
[[nodiscard]] Reason objection_to_wall(const WorldState& state, Where where);

/// For `choose` and `fire`.
[[nodiscard]] Plan plan_story(const WorldState& state, const Command& command);
void execute_story(WorldState& state, const Command& command);
/// Every option of every prompt.
void add_choices(const WorldState& state, ActorId actor, std::vector<Command>& commands);

}  // namespace steelyard
