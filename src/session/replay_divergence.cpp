#include <algorithm>

#include "session/replay_contents.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {
namespace {

/// Reports a difference in the range of two replays that otherwise agree.
std::optional<Divergence> apart(const char* field, Tick at, Tick ours, Tick theirs) {
    if (ours == theirs) return std::nullopt;
    return Divergence{at, at, {{field, "replay", "", std::to_string(ours), std::to_string(theirs)}}};
}

}  // namespace

std::optional<Snapshot> Replay::Contents::state_at(Tick tick) const {
    if (const Snapshot* const key_frame = key_frame_at(tick)) return *key_frame;
    const World world = world_at(tick);
    return world.tick() == tick ? std::optional(snapshot_of(world)) : std::nullopt;
}

bool Replay::Contents::matches(const World& world) const {
    const Hash hash{world.hash()};
    if (hash_at(world.tick()).value_or(hash) != hash) return false;
    const Snapshot* const key_frame = key_frame_at(world.tick());
    return key_frame == nullptr || differences(named(snapshot_of(world)), named(*key_frame)).empty();
}

bool Replay::Contents::plays_as_recorded(World& world, Tick last) const {
    while (world.tick() < last) {
        step(world);
        if (!matches(world)) return false;
    }
    return true;
}

std::optional<Divergence> Replay::Contents::verify(Tick first, Tick last) const {
    World world = world_at(first);
    if (matches(world) && plays_as_recorded(world, last)) return std::nullopt;
    Divergence divergence{world.tick(), world.tick(), {}, is_from_earlier_version()};
    // A hash does not say what differs, so play on to the first key frame that does.
    for (const Snapshot& key_frame : key_frames) {
        if (tick_of(key_frame) < divergence.tick) continue;
        while (world.tick() < tick_of(key_frame)) step(world);
        divergence.differences = differences(named(snapshot_of(world)), named(key_frame));
        if (divergence.differences.empty()) continue;
        divergence.compared_at = world.tick();
        break;
    }
    return divergence;
}

std::optional<Divergence> Replay::verify() const {
    return contents_->verify(first_tick(), last_tick());
}

std::optional<Divergence> Replay::verify_at(Tick tick) const {
    tick = std::clamp(tick, first_tick(), last_tick());
    return contents_->verify(key_frame_for(tick - 1), tick);
}

std::optional<Divergence> Replay::Contents::compare_records(const Contents& theirs, Tick first,
                                                            Tick last) const {
    std::optional<Tick> by_hash;
    const bool is_same_room = fingerprint(room) == fingerprint(theirs.room);
    for (const auto& [tick, hash] : hashes) {
        if (!is_same_room || by_hash) break;
        if (tick >= first && theirs.hash_at(tick).value_or(hash) != hash) by_hash = tick;
    }
    std::optional<Tick> unknown;
    for (Tick at = by_hash.value_or(first); at <= last; ++at) {
        const auto next_key_frame = [&](const Contents& side) {
            const Snapshot* const key_frame = side.key_frame_from(at);
            return key_frame != nullptr ? tick_of(*key_frame) : last;
        };
        at = std::min({next_key_frame(*this), next_key_frame(theirs), last});
        const std::optional<Snapshot> our_state = state_at(at);
        const std::optional<Snapshot> their_state = theirs.state_at(at);
        if (!our_state || !their_state) {
            unknown = unknown.value_or(at);
            continue;
        }
        std::vector<Difference> found = differences(named(*our_state), theirs.named(*their_state));
        if (!found.empty()) return Divergence{by_hash.value_or(at), at, std::move(found)};
    }
    if (by_hash) return Divergence{*by_hash, *by_hash};
    // With no hashes to go by, a state that cannot be played again cannot be called the same.
    if (unknown && !is_same_room) return Divergence{*unknown, *unknown, {}, true};
    return std::nullopt;
}

std::optional<Divergence> Replay::compare(const Replay& theirs) const {
    const Contents& our = *contents_;
    const Contents& their = *theirs.contents_;
    const Tick first = std::max(our.first_tick(), their.first_tick());
    const Tick last = std::min(our.last_tick, their.last_tick);
    if (first > last) return apart("replay.first_tick", last, our.first_tick(), their.first_tick());

    // Hashes depend on ids, so they cannot be compared between different rooms.
    const bool is_same_room = fingerprint(our.room) == fingerprint(their.room);
    World our_world = our.world_at(first);
    World their_world = their.world_at(first);
    Tick tick = first;
    const auto is_in_step = [&](const Contents& side, const World& world) {
        return world.tick() == tick && side.matches(world);
    };
    for (; tick <= last && is_in_step(our, our_world) && is_in_step(their, their_world); ++tick) {
        if (!is_same_room || our_world.hash() != their_world.hash()) {
            auto found =
                differences(our.named(snapshot_of(our_world)), their.named(snapshot_of(their_world)));
            if (!found.empty()) return Divergence{tick, tick, std::move(found)};
        }
        our.step(our_world);
        their.step(their_world);
    }
    if (auto recorded = our.compare_records(their, tick, last)) {
        const bool is_ours_older = our.rules_revision < their.rules_revision;
        const Contents& older = is_ours_older ? our : their;
        if (our.rules_revision != their.rules_revision && older.is_from_earlier_version() &&
            !is_in_step(older, is_ours_older ? our_world : their_world)) {
            recorded->is_from_earlier_version = true;
        }
        return recorded;
    }
    if (auto starts = apart("replay.first_tick", first, our.first_tick(), their.first_tick())) return starts;
    return apart("replay.last_tick", last, our.last_tick, their.last_tick);
}

}  // namespace steelyard
