#pragma once

#include "session/recording.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard {

/// A recording whose ticks are in order, and whose key frames all fit its room.
struct Replay::Contents : Recording {
    Room room;
    Rosters rosters;

    [[nodiscard]] NamedSnapshot named(const Snapshot& snapshot) const { return {snapshot, rosters}; }
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const;
    [[nodiscard]] World world_at(Tick tick) const;

    /// What was recorded of a tick if there is a key frame, and otherwise what playing up to it gives.
    [[nodiscard]] Snapshot state_at(Tick tick) const;
    /// Whether a world agrees with the hash and the key frame of its tick, where there are any.
    [[nodiscard]] bool matches(const World& world) const;
    [[nodiscard]] std::optional<Divergence> verify(Tick first, Tick last) const;

    /// Compares hashes and key frames alone, for replays that this machine does not play as they were
    /// recorded.
    [[nodiscard]] std::optional<Divergence> compare_records(const Contents& theirs, Tick first,
                                                            Tick last) const;
};

}  // namespace steelyard
