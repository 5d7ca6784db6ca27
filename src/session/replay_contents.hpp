#pragma once

#include "session/recording.hpp"

namespace steelyard {

/// A recording whose ticks are in order, and whose key frames all fit its room.
struct Replay::Contents : Recording {
    Room room;
    Rosters rosters;

    [[nodiscard]] bool is_from_earlier_version() const { return rules_revision < rules_revision_of(room); }
    [[nodiscard]] NamedSnapshot named(const Snapshot& snapshot) const { return {snapshot, rosters}; }
    /// See `Replay::world_at`.
    [[nodiscard]] World world_at(Tick tick) const;

    /// The key frame of a tick, or else the result of playing up to it. Empty if `world_at` cannot get there.
    [[nodiscard]] std::optional<Snapshot> state_at(Tick tick) const;
    /// Whether a world agrees with the hash and the key frame of its tick, where there are any.
    [[nodiscard]] bool matches(const World& world) const;
    /// Plays on to a tick. It stops, and returns false, at one that does not match.
    [[nodiscard]] bool plays_as_recorded(World& world, Tick last) const;
    [[nodiscard]] std::optional<Divergence> verify(Tick first, Tick last) const;

    /// Compares only hashes and key frames, for replays that do not play back here as they were recorded.
    [[nodiscard]] std::optional<Divergence> compare_records(const Contents& theirs, Tick first,
                                                            Tick last) const;
};

}  // namespace steelyard
