#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/snapshot.hpp"
#include "session/stored_command.hpp"
#include "steelyard/session/replay.hpp"
#include "world/saves.hpp"

namespace steelyard {

/// The revision of the rules that a room plays by. Raise it with any correction that makes the same commands
/// give another state, so that older replays are not taken for desyncs.
///
/// 1. The first release.
/// 2. Characters choose among all offers, and stories among all casts.
[[nodiscard]] inline std::uint32_t rules_revision_of(const Room& room) {
    return RoomData::of(room).is_world ? 2 : 1;
}

/// The widest spacing of hashes at `elapsed` ticks into a recording. It is a power of two. A reader allows
/// twice this, so a small file cannot claim an endless game.
[[nodiscard]] inline Tick widest_hash_spacing(Tick elapsed) {
    constexpr Tick least = RecordingOptions::most_between_hashes;
    return std::max(least, static_cast<Tick>(std::bit_floor(static_cast<std::uint64_t>(elapsed / least))));
}

/// What a replay holds.
struct Recording {
    /// The commands that led to a tick. A tick with none has no turn.
    struct Turn {
        Tick tick = 0;
        std::vector<Command> commands{};
    };

    struct TickHash {
        Tick tick = 0;
        Hash hash{};
    };

    Bytes cooked_room{};
    /// The room's `rules_revision_of`, in the version that recorded it.
    std::uint32_t rules_revision = 1;
    /// In order of tick. The first is the start, with the seed in it.
    std::vector<Snapshot> key_frames{};
    /// In order of tick.
    std::vector<Turn> turns{};
    /// In order of tick. Not every tick need have one.
    std::vector<TickHash> hashes{};
    Tick last_tick = 0;

    [[nodiscard]] Tick first_tick() const { return tick_of(key_frames.front()); }
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const;
    [[nodiscard]] std::optional<Hash> hash_at(Tick tick) const;

    /// Returns null unless that exact tick has a key frame.
    [[nodiscard]] const Snapshot* key_frame_at(Tick tick) const;
    /// The first key frame at or after a tick, or null.
    [[nodiscard]] const Snapshot* key_frame_from(Tick tick) const;
    /// The last key frame at or before a tick.
    [[nodiscard]] const Snapshot& key_frame_for(Tick tick) const;

    /// Gives a world the commands of its next tick.
    void step(World& world) const { world.step(commands_of(world.tick() + 1)); }
    /// Plays from the last key frame up to a tick. The key frame must fit the room and its rosters.
    [[nodiscard]] World played_to(Tick tick, const Room& room, const Rosters& rosters) const;
};

auto stored_members(Either<Recording::Turn> auto& turn) {
    return std::tie(turn.tick, turn.commands);
}

/// The cooked room, the revision, the key frames, the turns, the hashes and the last tick. Each hash follows
/// the gap from the tick of the one before, and the last tick has one.
void encode(ByteWriter& out, const Recording& recording);
/// It reads earlier formats too.
void decode(ByteReader& in, Recording& recording);

}  // namespace steelyard
