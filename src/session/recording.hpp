#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "base/snapshot.hpp"
#include "session/stored_command.hpp"
#include "world/saves.hpp"

namespace steelyard {

/// What a replay holds.
struct Recording {
    /// The commands that led to a tick. A tick with none has no turn.
    struct Turn {
        Tick tick = 0;
        std::vector<Command> commands{};
    };

    Bytes cooked_room{};
    Tick hash_every = 1;
    /// In order of tick. The first is the start, with the seed in it.
    std::vector<Snapshot> key_frames{};
    /// In order of tick.
    std::vector<Turn> turns{};
    /// The first is `hash_every` ticks after the start.
    std::vector<Hash> hashes{};
    Tick last_tick = 0;

    [[nodiscard]] Tick first_tick() const { return tick_of(key_frames.front()); }

    /// How many hashes there are up to and including a tick.
    [[nodiscard]] std::uint64_t hashes_through(Tick tick) const {
        return static_cast<std::uint64_t>((tick - first_tick()) / hash_every);
    }

    [[nodiscard]] bool has_hash_at(Tick tick) const {
        return tick > first_tick() && (tick - first_tick()) % hash_every == 0;
    }

    [[nodiscard]] std::optional<Hash> hash_at(Tick tick) const {
        if (!has_hash_at(tick)) return std::nullopt;
        return hashes[static_cast<std::size_t>(hashes_through(tick) - 1)];
    }

    /// The first at or after a tick, if there is one.
    [[nodiscard]] const Snapshot* key_frame_from(Tick tick) const {
        const auto found = std::ranges::lower_bound(key_frames, tick, {}, tick_of);
        return found != key_frames.end() ? &*found : nullptr;
    }

    /// The last at or before a tick.
    [[nodiscard]] const Snapshot& key_frame_for(Tick tick) const {
        return *std::prev(std::ranges::upper_bound(key_frames, tick, {}, tick_of));
    }
};

auto stored_members(Either<Recording::Turn> auto& turn) {
    return std::tie(turn.tick, turn.commands);
}

auto stored_members(Either<Recording> auto& recording) {
    return std::tie(recording.cooked_room, recording.hash_every, recording.key_frames, recording.turns,
                    recording.hashes, recording.last_tick);
}

}  // namespace steelyard
