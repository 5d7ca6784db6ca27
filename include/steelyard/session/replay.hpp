#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "steelyard/world/world.hpp"

namespace steelyard {

class Tape;

/// In ticks. Each is clamped between 1 and its largest. In a long recording with few commands, hashes and key
/// frames are thinned evenly, so that its size does not grow with idle ticks.
struct RecordingOptions {
    static constexpr Tick most_between_hashes = 1024;

    /// A hash takes nine bytes. With one on every tick, a divergence is found at the very tick.
    Tick hash_every = 1;
    /// A key frame holds the whole state. It lets a reader jump, and name the field that diverged.
    Tick key_frame_every = 1024;
};

/// Writes down a world's play.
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

    /// As the world's own calls, which they make. After a rewind they record over what was undone.
    Outcome apply(World& world, const Command& command);
    std::span<const Outcome> step(World& world, std::span<const Command> commands = {});
    std::span<const Outcome> step(World& world, std::initializer_list<Command> commands) {
        return step(world, std::span(commands));
    }
    /// It is recorded with the next tick, so a replay lacks any edit that no tick followed.
    Outcome edit(World& world, const Command& command);

    /// Whether the world is at a tick of this recording. It is not after a tick that did not go through the
    /// recorder, a `reload`, or the `restore` of another game. Until it is again, nothing more is recorded.
    [[nodiscard]] bool follows(const World& world) const;

    /// The replay up to the world's tick; or, of a world that it no longer `follows`, all that was recorded.
    /// Recording can go on afterwards.
    [[nodiscard]] Bytes finish(const World& world) const;

private:
    std::unique_ptr<Tape> tape_;
};

/// A recording that has been read. It holds its own room. Copies are cheap, and safe on any thread.
class Replay {
public:
    /// Safe on any bytes. It checks their form, and plays nothing.
    [[nodiscard]] static Result<Replay, ReadError> read(ByteView bytes);

    [[nodiscard]] const Room& room() const;
    [[nodiscard]] Tick first_tick() const;
    [[nodiscard]] Tick last_tick() const;
    /// Whether it starts where a new world of its room and seed does, rather than from a game in progress.
    [[nodiscard]] bool is_from_start() const;
    /// Whether rules of its room have been corrected since it was made. It may still match. If it does not,
    /// that is no desync, and its commands and key frames are still what happened.
    [[nodiscard]] bool is_from_earlier_version() const;
    /// The commands that took the world from the tick before to this one.
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const;

    /// The tick of the last key frame at or before this one, or else of the first.
    [[nodiscard]] Tick key_frame_for(Tick tick) const;
    /// The world at a tick, clamped to the replay's. It plays on from the last key frame before that, and
    /// takes the key frame on trust. In a replay that `is_from_earlier_version`, it goes only as far as the
    /// hashes match, so the world's `tick()` may be earlier than the one asked for.
    [[nodiscard]] World world_at(Tick tick) const;

    /// A character's latest decision by a tick, which may be one to carry on, made again by the code that
    /// decides. See `World::why` for `also`. None for a player, if the replay does not hold that decision, or
    /// if it does not play as it was recorded.
    [[nodiscard]] std::optional<Choice> why(ActorId actor, Tick tick, OfferId also = {}) const;

    /// Of an event's latest firing by a tick, with the verdicts as they were reached: on it, on what led to
    /// it at once, and on their rivals. None if the replay does not hold that firing, or does not play as it
    /// was recorded.
    [[nodiscard]] std::optional<Account> why(StoryEventId event, Tick tick) const;

    /// Plays all of it, and compares every hash and key frame. `ours` is then this run, `theirs` the record.
    /// A divergence is a desync unless it `is_from_earlier_version`.
    [[nodiscard]] std::optional<Divergence> verify() const;
    /// The same for just the ticks up to this one from the last key frame before it.
    [[nodiscard]] std::optional<Divergence> verify_at(Tick tick) const;
    /// Where two replays first part, over the ticks that they share; else, `replay.first_tick` or
    /// `replay.last_tick`. It goes by what was recorded, so it finds where two machines made different worlds
    /// of the same commands.
    [[nodiscard]] std::optional<Divergence> compare(const Replay& theirs) const;

private:
    struct Contents;
    explicit Replay(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

}  // namespace steelyard
