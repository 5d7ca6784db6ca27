#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {

struct Recorder::Tape {
    Room room;
    Tick first_tick;
    Tick key_frame_every;
    /// Its hashes and its last tick are filled in by `finish`.
    Recording recording;
    /// Of every tick, the first included.
    std::vector<Hash> hashes;

    [[nodiscard]] Tick last_tick() const { return first_tick + std::ssize(hashes) - 1; }

    void cut_after(Tick tick) {
        if (tick == last_tick()) return;
        while (tick_of(recording.key_frames.back()) > tick) recording.key_frames.pop_back();
        while (!recording.turns.empty() && recording.turns.back().tick > tick) recording.turns.pop_back();
        hashes.resize(static_cast<std::size_t>(tick - first_tick + 1));
    }

    /// Enters the tick that a world has just run, in place of any that were undone.
    void enter(const World& world, std::span<const Command> commands) {
        const Tick tick = world.tick();
        cut_after(tick - 1);
        hashes.push_back(Hash{world.hash()});
        if (!commands.empty()) recording.turns.push_back({tick, {commands.begin(), commands.end()}});
        if (tick % key_frame_every == 0) recording.key_frames.push_back(snapshot_of(world));
    }
};

Recorder::Recorder(const World& world, const RecordingOptions& options)
    : tape_(std::make_unique<Tape>(Tape{
          .room = world.room(),
          .first_tick = world.tick(),
          .key_frame_every = std::max<Tick>(1, options.key_frame_every),
          .recording = {.cooked_room = cook(world.room()),
                        .hash_every =
                            std::clamp<Tick>(options.hash_every, 1, RecordingOptions::most_between_hashes),
                        .key_frames = {snapshot_of(world)}},
          .hashes = {Hash{world.hash()}}})) {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

bool Recorder::follows(const World& world) const {
    const Tick index = world.tick() - tape_->first_tick;
    return &RoomData::of(world.room()) == &RoomData::of(tape_->room) && index >= 0 &&
           index < std::ssize(tape_->hashes) &&
           tape_->hashes[static_cast<std::size_t>(index)] == Hash{world.hash()};
}

Outcome Recorder::apply(World& world, const Command& command) {
    if (!follows(world)) return world.apply(command);
    std::span<const Command> commands{&command, 1};
    return WorldState::apply(world, command, [&] { tape_->enter(world, std::exchange(commands, {})); });
}

std::span<const Outcome> Recorder::step(World& world, std::span<const Command> commands) {
    const bool is_followed = follows(world);
    const std::span<const Outcome> outcomes = world.step(commands);
    if (is_followed) tape_->enter(world, commands);
    return outcomes;
}

Bytes Recorder::finish(const World& world) const {
    Tape tape = *tape_;
    Recording& recording = tape.recording;
    if (follows(world)) {
        tape.cut_after(world.tick());
        if (tick_of(recording.key_frames.back()) < world.tick()) {
            recording.key_frames.push_back(snapshot_of(world));
        }
    }
    recording.last_tick = tape.last_tick();
    const auto every = static_cast<std::size_t>(recording.hash_every);
    for (std::size_t index = every; index < tape.hashes.size(); index += every) {
        recording.hashes.push_back(tape.hashes[index]);
    }
    return seal(Format::replay, encoded(recording));
}

}  // namespace steelyard
