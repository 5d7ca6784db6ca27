#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "steelyard/world/world.hpp"

namespace steelyard {

class RecorderState;

/// Both intervals are in ticks, and count as at least 1. `hash_every` counts as at most
/// `most_between_hashes`. In a long recording with few commands, hashes and key frames are thinned evenly, so
/// that idle ticks do not make it grow.
struct RecordingOptions {
    static constexpr Tick most_between_hashes = 1024;

    /// A hash takes nine bytes. With one on every tick, a divergence is found at the very tick.
    Tick hash_every = 1;
    /// A key frame holds the whole state. It lets a reader jump, and name the field that diverged.
    Tick key_frame_every = 1024;
};

/// Records a world's play as a replay.
///
///     Recorder recorder(world);
///     recorder.step(world, commands);  // in place of world.step(commands)
///     Bytes replay = recorder.finish(world);
class Recorder {
public:
    /// The replay starts from the world as it is now, and holds its room.
    explicit Recorder(const World& world, const RecordingOptions& options = {});
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    ~Recorder();

    /// These call the `World` functions of the same names, and record them. After a rewind, they record over
    /// the ticks that were undone.
    Outcome apply(World& world, const Command& command);
    std::span<const Outcome> step(World& world, std::span<const Command> commands = {});
    std::span<const Outcome> step(World& world, std::initializer_list<Command> commands) {
        return step(world, std::span(commands));
    }
    /// An edit is recorded with the next tick, so a replay lacks any edit that no tick followed.
    Outcome edit(World& world, const Command& command);

    /// Whether the world's state is one that this recording passes through. It is false after a tick that
    /// bypassed the recorder, a `reload`, or the `restore` of another game. Nothing is recorded while it is
    /// false.
    [[nodiscard]] bool follows(const World& world) const;

    /// Returns the replay up to the world's tick. If `follows` is false, it returns all that was recorded.
    /// Recording can go on afterwards.
    [[nodiscard]] Bytes finish(const World& world) const;

private:
    std::unique_ptr<RecorderState> state_;
};

/// A recording that has been read. It holds its own room. Copies are cheap, and safe on any thread.
class Replay {
public:
    /// It is safe to pass untrusted bytes. This validates them, but plays nothing.
    [[nodiscard]] static Result<Replay, ReadError> read(ByteView bytes);

    [[nodiscard]] const Room& room() const;
    [[nodiscard]] Tick first_tick() const;
    [[nodiscard]] Tick last_tick() const;
    /// Whether the replay starts from a new world, rather than from a game in progress.
    [[nodiscard]] bool is_from_start() const;
    /// Whether Steelyard's rules for this room have been corrected since the replay was recorded. It may
    /// still play back the same. If not, that is not a desync, and its commands and key frames still show
    /// what happened.
    [[nodiscard]] bool is_from_earlier_version() const;
    /// The commands that took the world from the tick before to this one.
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const;

    /// The tick of the last key frame at or before `tick`, or else of the first key frame.
    [[nodiscard]] Tick key_frame_for(Tick tick) const;
    /// Returns the world at a tick, which is clamped to the replay's range. It plays on from the last key
    /// frame before that, without verifying the key frame. If `is_from_earlier_version` is true, it plays
    /// only as far as the hashes match, so the world's `tick()` may be earlier than requested.
    [[nodiscard]] World world_at(Tick tick) const;

    /// Explains a character's latest decision at or before a tick, by running it again. The decision may be
    /// one to continue a task. See `World::why` for `also`. The result is empty for a player, if the replay
    /// does not contain the decision, or if it does not play back as recorded.
    [[nodiscard]] std::optional<Choice> why(ActorId actor, Tick tick, OfferId also = {}) const;

    /// Explains a story event's latest firing at or before a tick. It has the verdicts of that moment on the
    /// event, on its immediate causes, and on the events that competed with them. The result is empty if the
    /// replay does not contain the firing, or does not play back as recorded.
    [[nodiscard]] std::optional<Account> why(StoryEventId event, Tick tick) const;

    /// Plays the whole replay, and compares every hash and key frame. In the result, `ours` is this run and
    /// `theirs` is the recording. A divergence is a desync unless `is_from_earlier_version` is set.
    [[nodiscard]] std::optional<Divergence> verify() const;
    /// Like `verify`, but only from the last key frame before `tick` up to `tick`.
    [[nodiscard]] std::optional<Divergence> verify_at(Tick tick) const;
    /// Finds the first tick at which two replays differ. If all their shared ticks match but their ranges do
    /// not, the difference is in `replay.first_tick` or `replay.last_tick`. It compares what was recorded, so
    /// it finds where two machines got different worlds from the same commands.
    [[nodiscard]] std::optional<Divergence> compare(const Replay& theirs) const;

private:
    struct Contents;
    explicit Replay(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

}  // namespace steelyard
