#pragma once

#include <cstddef>

#include "world/logic.hpp"
#include "world/world_state.hpp"

// Secret weights. A world draws one case of them, and keeps track of the cases that its players have seen to
// be false, so that a hint can rest on that alone.
namespace steelyard {

/// The case that a world draws when it starts, or restarts on that tick.
[[nodiscard]] std::size_t case_drawn(const RoomDefinition& room, Seed seed, Tick tick = 0);

/// Draws it, for a start that must follow. It does nothing in a room with no secrets.
void draw_case(WorldState& state);

/// Gives the things that are there the weights of another case, and settles the room.
void assume_case(WorldState& state, std::size_t which);

/// Players see the whole state, but for the case. Of what follows from the state, they see these numbers: the
/// status first, then whether each door is open, and which way each balance tilts.
void for_each_sign(const WorldState& state, const auto& visit) {
    visit(static_cast<std::int64_t>(state.status()));
    for (const DoorId door : state.data().doors.ids()) visit(state.is_open(door) ? 1 : 0);
    for (const ScaleDefinition& scale : state.data().scales) {
        if (scale.right_pan) visit(std::clamp<Weight>(load_on(state, scale).reading(), -1, 1));
    }
}

/// Call this before a command is made or refused, or with no command before a start. It rules out each case
/// in which players would then see something else.
void learn_from(WorldState& state, const Command* command);

}  // namespace steelyard
