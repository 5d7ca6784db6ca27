#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {

Recorder::Recorder(const World& world, const RecordingOptions& options)
    : recording_(std::make_unique<Recording>()),
      key_frame_every_(std::max<Tick>(1, options.key_frame_every)) {
    recording_->cooked_room = cook(world.room());
    recording_->hash_every = std::clamp<Tick>(options.hash_every, 1, RecordingOptions::most_between_hashes);
    recording_->key_frames.push_back(snapshot_of(world));
    recording_->last_tick = world.tick();
}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

bool Recorder::record(const World& world, std::span<const Command> commands) {
    Recording& recording = *recording_;
    const Tick tick = world.tick();
    if (tick <= recording.first_tick() || tick > recording.last_tick + 1) return false;

    recording.cut_after(tick - 1);
    recording.last_tick = tick;
    if (!commands.empty()) recording.turns.push_back({tick, {commands.begin(), commands.end()}});
    if (recording.has_hash_at(tick)) recording.hashes.push_back(Hash{world.hash()});
    if (tick % key_frame_every_ == 0) recording.key_frames.push_back(snapshot_of(world));
    return true;
}

Bytes Recorder::finish(const World& world) const {
    Recording whole = *recording_;
    const Tick end = std::clamp(world.tick(), whole.first_tick(), whole.last_tick);
    whole.cut_after(end);
    if (end == world.tick() && tick_of(whole.key_frames.back()) < end)
        whole.key_frames.push_back(snapshot_of(world));
    return seal(Format::replay, encoded(whole));
}

}  // namespace steelyard
