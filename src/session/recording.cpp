#include "session/recording.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {
namespace {

/// Formats 1 to 3 have no revision, and have hashes at one rate from start to end.
void decode_evenly_hashed(ByteReader& in, Recording& recording) {
    Tick hash_every = 0;
    std::vector<Hash> hashes;
    decode(in, recording.cooked_room);
    decode(in, hash_every);
    decode(in, recording.key_frames);
    decode(in, recording.turns);
    decode(in, hashes);
    decode(in, recording.last_tick);
    Tick tick = recording.key_frames.empty() ? -1 : recording.first_tick();
    if (tick < 0 || tick > recording.last_tick || hash_every < 1 ||
        hash_every > RecordingOptions::most_between_hashes ||
        std::ssize(hashes) != (recording.last_tick - tick) / hash_every) {
        in.fail();
        return;
    }
    recording.hashes.reserve(hashes.size());
    for (const Hash hash : hashes) recording.hashes.push_back({tick += hash_every, hash});
}

}  // namespace

std::span<const Command> Recording::commands_of(Tick tick) const {
    const auto turn = std::ranges::lower_bound(turns, tick, {}, &Turn::tick);
    if (turn == turns.end() || turn->tick != tick) return {};
    return turn->commands;
}

std::optional<Hash> Recording::hash_at(Tick tick) const {
    const auto found = std::ranges::lower_bound(hashes, tick, {}, &TickHash::tick);
    if (found == hashes.end() || found->tick != tick) return std::nullopt;
    return found->hash;
}

const Snapshot* Recording::key_frame_at(Tick tick) const {
    const Snapshot* const next = key_frame_from(tick);
    return next != nullptr && tick_of(*next) == tick ? next : nullptr;
}

const Snapshot* Recording::key_frame_from(Tick tick) const {
    const auto found = std::ranges::lower_bound(key_frames, tick, {}, tick_of);
    return found != key_frames.end() ? &*found : nullptr;
}

const Snapshot& Recording::key_frame_for(Tick tick) const {
    return *std::prev(std::ranges::upper_bound(key_frames, tick, {}, tick_of));
}

World Recording::played_to(Tick tick, const Room& room, const Rosters& rosters) const {
    World world = *restored(room, NamedSnapshot{key_frame_for(tick), rosters});
    while (world.tick() < tick) step(world);
    return world;
}

void encode(ByteWriter& out, const Recording& recording) {
    encode(out, recording.cooked_room);
    encode(out, recording.rules_revision);
    encode(out, recording.key_frames);
    encode(out, recording.turns);
    out.number(recording.hashes.size());
    std::uint64_t before = 0;
    for (const auto& [tick, hash] : recording.hashes) {
        const auto now = static_cast<std::uint64_t>(tick);
        out.number(now - std::exchange(before, now));
        encode(out, hash);
    }
    encode(out, recording.last_tick);
}

void decode(ByteReader& in, Recording& recording) {
    if (in.version() < 4) {
        decode_evenly_hashed(in, recording);
        return;
    }
    decode(in, recording.cooked_room);
    decode(in, recording.rules_revision);
    decode(in, recording.key_frames);
    decode(in, recording.turns);
    std::uint64_t tick = 0;
    for (std::uint64_t left = in.number(); left > 0 && !in.has_failed(); --left) {
        tick += in.number();
        recording.hashes.push_back({static_cast<Tick>(tick)});
        decode(in, recording.hashes.back().hash);
    }
    decode(in, recording.last_tick);
    if (recording.key_frames.empty() ||
        recording.last_tick !=
            (recording.hashes.empty() ? recording.first_tick() : static_cast<Tick>(tick))) {
        in.fail();
    }
}

}  // namespace steelyard
