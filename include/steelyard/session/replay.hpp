#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "steelyard/world/world.hpp"

namespace steelyard {

struct Recording;

/// In ticks. Each is clamped between 1 and its largest.
struct RecordingOptions {
    static constexpr Tick most_between_hashes = 1024;

    /// A hash takes eight bytes. With one on every tick, a divergence is found at the very tick.
    Tick hash_every = 1;
    /// A key frame holds the whole state. It lets a reader jump, and name the field that diverged.
    Tick key_frame_every = 1024;
};

/// Writes down a world's play.
///
///     Recorder recorder(world);
///     world.step(commands);
///     recorder.record(world, commands);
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

    /// Call it after each tick, with that tick's commands. After a rewind it records over what was undone.
    /// False, with nothing recorded, if a tick was missed or the world has gone back before the start.
    /// After a `restore` or a `reload`, start a new recorder.
    bool record(const World& world, std::span<const Command> commands);
    /// The replay up to the world's tick, or to the last that was recorded. Recording can go on afterwards.
    [[nodiscard]] Bytes finish(const World& world) const;

private:
    std::unique_ptr<Recording> recording_;
    Tick key_frame_every_;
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
    /// The commands that took the world from the tick before to this one.
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const;

    /// The world at a tick, clamped to the replay's. It plays on from the last key frame before that, and
    /// takes the key frame on trust.
    [[nodiscard]] World world_at(Tick tick) const;

    /// Plays all of it, and compares every hash and key frame. `ours` is then this run, `theirs` the record.
    [[nodiscard]] std::optional<Divergence> verify() const;
    /// The same for just the ticks that `world_at` plays.
    [[nodiscard]] std::optional<Divergence> verify_at(Tick tick) const;
    /// Where two replays first part, over the ticks that they share; else, where they start or end apart. It
    /// goes by what was recorded, so it finds where two machines made different worlds of the same commands.
    [[nodiscard]] std::optional<Divergence> compare(const Replay& theirs) const;

private:
    struct Contents;
    explicit Replay(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

}  // namespace steelyard
