#include "session/replay_contents.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {
namespace {

/// For replays that agree wherever both have a state.
std::optional<Divergence> apart(const char* field, Tick at, Tick ours, Tick theirs) {
    if (ours == theirs) return std::nullopt;
    return Divergence{at, at, {{field, "replay", "", std::to_string(ours), std::to_string(theirs)}}};
}

}  // namespace

Snapshot Replay::Contents::state_at(Tick tick) const {
    const Snapshot* const key_frame = key_frame_from(tick);
    return key_frame != nullptr && tick_of(*key_frame) == tick ? *key_frame : snapshot_of(world_at(tick));
}

bool Replay::Contents::matches(const World& world) const {
    const Hash hash{world.hash()};
    if (hash_at(world.tick()).value_or(hash) != hash) return false;
    const Snapshot* const key_frame = key_frame_from(world.tick());
    if (key_frame == nullptr || tick_of(*key_frame) != world.tick()) return true;
    return differences(named(snapshot_of(world)), named(*key_frame)).empty();
}

std::optional<Divergence> Replay::Contents::verify(Tick first, Tick last) const {
    World world = world_at(first);
    while (matches(world)) {
        if (world.tick() == last) return std::nullopt;
        world.step(commands_of(world.tick() + 1));
    }
    // A hash names nothing, so play on to the first key frame that shows a difference.
    const Tick tick = world.tick();
    for (const Snapshot& key_frame : key_frames) {
        if (tick_of(key_frame) < tick) continue;
        while (world.tick() < tick_of(key_frame)) world.step(commands_of(world.tick() + 1));
        std::vector<Difference> found = differences(named(snapshot_of(world)), named(key_frame));
        if (!found.empty()) return Divergence{tick, world.tick(), std::move(found)};
    }
    return Divergence{tick, tick};
}

std::optional<Divergence> Replay::verify() const {
    return contents_->verify(first_tick(), last_tick());
}

std::optional<Divergence> Replay::verify_at(Tick tick) const {
    tick = std::clamp(tick, first_tick(), last_tick());
    return contents_->verify(tick_of(contents_->key_frame_for(std::max(first_tick(), tick - 1))), tick);
}

std::optional<Divergence> Replay::Contents::compare_records(const Contents& theirs, Tick first,
                                                            Tick last) const {
    std::optional<Tick> by_hash;
    const bool is_same_room = fingerprint(room) == fingerprint(theirs.room);
    for (Tick tick = first; is_same_room && !by_hash && tick <= last; ++tick) {
        if (has_hash_at(tick) && theirs.has_hash_at(tick) && hash_at(tick) != theirs.hash_at(tick)) {
            by_hash = tick;
        }
    }
    for (Tick at = by_hash.value_or(first); at <= last; ++at) {
        const auto next_key_frame = [&](const Contents& side) {
            const Snapshot* const key_frame = side.key_frame_from(at);
            return key_frame != nullptr ? tick_of(*key_frame) : last;
        };
        at = std::min({next_key_frame(*this), next_key_frame(theirs), last});
        std::vector<Difference> found = differences(named(state_at(at)), theirs.named(theirs.state_at(at)));
        if (!found.empty()) return Divergence{by_hash.value_or(at), at, std::move(found)};
    }
    return by_hash ? std::optional(Divergence{*by_hash, *by_hash}) : std::nullopt;
}

std::optional<Divergence> Replay::compare(const Replay& theirs) const {
    const Contents& our = *contents_;
    const Contents& their = *theirs.contents_;
    const Tick first = std::max(our.first_tick(), their.first_tick());
    const Tick last = std::min(our.last_tick, their.last_tick);
    if (first > last) return apart("replay.first_tick", last, our.first_tick(), their.first_tick());

    // Hashes rest on ids, so they say nothing about worlds of different content.
    const bool is_same_room = fingerprint(our.room) == fingerprint(their.room);
    World our_world = our.world_at(first);
    World their_world = their.world_at(first);
    Tick tick = first;
    for (; tick <= last && our.matches(our_world) && their.matches(their_world); ++tick) {
        if (!is_same_room || our_world.hash() != their_world.hash()) {
            auto found =
                differences(our.named(snapshot_of(our_world)), their.named(snapshot_of(their_world)));
            if (!found.empty()) return Divergence{tick, tick, std::move(found)};
        }
        our_world.step(our.commands_of(tick + 1));
        their_world.step(their.commands_of(tick + 1));
    }
    if (auto recorded = our.compare_records(their, tick, last)) return recorded;
    if (auto starts = apart("replay.first_tick", first, our.first_tick(), their.first_tick())) return starts;
    return apart("replay.last_tick", last, our.last_tick, their.last_tick);
}

}  // namespace steelyard
