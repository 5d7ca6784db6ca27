#pragma once

#include <functional>
#include <span>

#include "check/moves/expander.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// What a trace must show in the real world: one test for every moment, and one for at least one moment.
struct Claim {
    std::function<bool(const World&)> throughout{};
    std::function<bool(const World&)> at_some_moment{};
    /// How many steps at the path's end do the harm. They stay last, and the first has the fatal command.
    std::size_t fatal_steps = 0;
};

[[nodiscard]] inline bool is_won(const World& world) {
    return world.status() == Status::won;
}

/// Throws `std::logic_error` unless the world has agreed with a search.
void insist(bool agreed);

/// How a command given at `stand` points at a place within reach.
[[nodiscard]] Where pointing(const RoomData& room, PlaceId stand, PlaceId place);

/// Adds a command to a trace. A wait must be of one tick, and joins any wait before it.
void append(Trace& trace, const Command& command);

/// Turns a path of keys into commands by playing it in a copy of the world that it starts from, with its
/// actions in the order that takes the least walking. Throws `std::logic_error` if the world refuses a
/// command, strays from the path, or does not bear out the claim.
[[nodiscard]] Trace trace_path(const Model& model, const MoveRules& rules, const World& root,
                               std::span<const ConstBits> path, const Claim& claim);

}  // namespace steelyard::search
