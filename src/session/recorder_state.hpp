#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "session/recording.hpp"

namespace steelyard {

/// Implements `Recorder`. It keeps every command. Hashes and key frames have an allowance that grows only
/// with the commands, and are thinned evenly when they pass it, so idle ticks take no room.
class RecorderState {
public:
    RecorderState(const World& world, const RecordingOptions& options);

    /// See `WorldState::apply` for `should_stop`.
    Outcome apply(World& world, const Command& command, const std::function<bool()>& should_stop = {});
    std::span<const Outcome> step(World& world, std::span<const Command> commands);
    Outcome edit(World& world, const Command& command);

    [[nodiscard]] bool follows(const World& world) const { return edits_applied(world).has_value(); }
    [[nodiscard]] Bytes finish(const World& world) const;
    /// Returns a replay of as much of the recording's start as fits in `bytes`.
    [[nodiscard]] Bytes start_within(std::size_t bytes) const;

private:
    /// An edit that was made between two ticks.
    struct Edit {
        Tick after;
        Hash leads_to;
        Command command;
    };

    /// The hash of any recorded tick. If it was thinned out, the tick is played again.
    [[nodiscard]] Hash hash_of(Tick tick) const;
    [[nodiscard]] bool is_at_recorded_tick(const World& world) const;
    /// How many of the edits the world has had. It is empty if the world has left the recording.
    [[nodiscard]] std::optional<std::size_t> edits_applied(const World& world) const;

    /// Records the tick that the world has just run, after `edits_made` edits. It replaces any undone ticks.
    void record_tick(const World& world, std::size_t edits_made, std::span<const Command> commands);
    void cut_after(Tick tick);
    void thin_hashes();
    void add_key_frame(const World& world);
    /// Encodes the replay, and leaves this object unusable.
    [[nodiscard]] Bytes sealed() &&;

    Room room_;
    Tick hash_every_;
    Tick key_frame_every_;
    /// It has hashes of the first and last ticks. `hash_every_` is applied only by `sealed`.
    Recording recording_;
    /// Roughly the memory that the key frames take.
    std::size_t key_frame_bytes_ = 0;
    /// Oldest first.
    std::vector<Edit> edits_;
    /// The hash after the latest unrecorded tick, which spares `follows` from replaying to reject it.
    std::optional<Hash> unrecorded_hash_;
};

}  // namespace steelyard
