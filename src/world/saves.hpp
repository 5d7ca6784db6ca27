#pragma once

#include <string>

#include "world/map_shift.hpp"
#include "world/world_state.hpp"

namespace steelyard {

[[nodiscard]] Rosters rosters_of(const World& world, Field::Role role = Field::Role::state);
[[nodiscard]] Snapshot snapshot_of(const World& world, Field::Role role = Field::Role::state);

/// What a save holds. It can be read and compared with no room at hand.
struct Save {
    std::string room_name;
    Rosters rosters;
    Snapshot snapshot;
    /// How many of each thing the room started with, which tells a patch that moves one from one that adds
    /// more.
    std::vector<Count> starting_totals;
    std::vector<Anchor> anchors{};

    [[nodiscard]] static Save of(const World& world);
    [[nodiscard]] NamedSnapshot named() const { return {snapshot, rosters}; }
};

auto stored_members(Either<Save> auto& save) {
    return std::tie(save.room_name, save.rosters, save.snapshot, save.starting_totals, save.anchors);
}

/// Version 1 has no anchors.
void decode(ByteReader& in, Save& save);

/// A world of this room in a saved state, if that state is one that the room's rules can run.
[[nodiscard]] Result<World, ReadError> restored(const Room& room, const Save& save,
                                                std::pmr::memory_resource* memory);
/// The same for a snapshot that was taken in this very room, whose rosters these are.
[[nodiscard]] Result<World, ReadError> restored(const Room& room, NamedSnapshot saved);

/// 0 if the snapshot is not a world's.
[[nodiscard]] Tick tick_of(const Snapshot& snapshot);

}  // namespace steelyard
