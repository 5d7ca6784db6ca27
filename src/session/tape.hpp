#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "session/recording.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard {

/// The work of a `Recorder`, which see. It keeps every command. Hashes and key frames have an allowance that
/// grows only with the commands, and are thinned evenly when they pass it, so idle ticks take no room.
class Tape {
public:
    Tape(const World& world, const RecordingOptions& options);

    /// See `WorldState::apply` for `should_stop`.
    Outcome apply(World& world, const Command& command, const std::function<bool()>& should_stop = {});
    std::span<const Outcome> step(World& world, std::span<const Command> commands);
    Outcome edit(World& world, const Command& command);

    [[nodiscard]] bool follows(const World& world) const { return edits_behind(world).has_value(); }
    [[nodiscard]] Bytes finish(const World& world) const;
    /// A replay of the start of the recording, for one that would take more than so many bytes in all.
    [[nodiscard]] Bytes start_within(std::size_t bytes) const;

private:
    /// One that was made between two ticks.
    struct Edit {
        Tick after;
        Hash leads_to;
        Command command;
    };

    /// Of any recorded tick. If its hash was thinned out, the tick is played again.
    [[nodiscard]] Hash hash_of(Tick tick) const;
    [[nodiscard]] bool is_on_a_tick(const World& world) const;
    /// How many of the edits the world has had, if it is at a moment of the recording.
    [[nodiscard]] std::optional<std::size_t> edits_behind(const World& world) const;

    /// Enters the tick that a world has just run, in place of any that were undone. It had had so many edits.
    void enter(const World& world, std::size_t edits_made, std::span<const Command> commands);
    void cut_after(Tick tick);
    void thin_hashes();
    void add_key_frame(const World& world);
    /// This uses the tape up.
    [[nodiscard]] Bytes sealed() &&;

    Room room_;
    Tick hash_every_;
    Tick key_frame_every_;
    /// Its hashes include those of the first tick and the last, and take no notice of `hash_every_`.
    Recording recording_;
    /// Roughly the memory that the key frames take.
    std::size_t key_frame_bytes_ = 0;
    /// In order.
    std::vector<Edit> edits_;
    /// Where the latest unrecorded tick left the world, which saves playing the recording again to find that
    /// the world is still astray.
    std::optional<Hash> astray_;
};

}  // namespace steelyard
