#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {

struct Recorder::Tape {
    /// One that was made between two ticks.
    struct Edit {
        Tick after;
        Hash leads_to;
        Command command;
    };

    Room room;
    Tick first_tick;
    Tick key_frame_every;
    /// Its hashes and its last tick are filled in by `finish`.
    Recording recording;
    /// Of every tick, the first included.
    std::vector<Hash> hashes;
    /// In order.
    std::vector<Edit> edits{};

    [[nodiscard]] bool is_on_a_tick(const World& world) const {
        const Tick index = world.tick() - first_tick;
        return index >= 0 && index < std::ssize(hashes) &&
               hashes[static_cast<std::size_t>(index)] == Hash{world.hash()};
    }

    /// How many of the edits the world has had, if it is at a moment of the recording.
    [[nodiscard]] std::optional<std::size_t> edits_behind(const World& world) const {
        if (&RoomData::of(world.room()) != &RoomData::of(room)) return std::nullopt;
        const auto [first, last] = std::ranges::equal_range(edits, world.tick(), {}, &Edit::after);
        if (is_on_a_tick(world)) return first - edits.begin();
        const auto latest = std::ranges::find(first, last, Hash{world.hash()}, &Edit::leads_to);
        return latest != last ? std::optional<std::size_t>(latest + 1 - edits.begin()) : std::nullopt;
    }

    [[nodiscard]] Tick last_tick() const { return first_tick + std::ssize(hashes) - 1; }

    void cut_after(Tick tick) {
        if (tick == last_tick()) return;
        while (tick_of(recording.key_frames.back()) > tick) recording.key_frames.pop_back();
        while (!recording.turns.empty() && recording.turns.back().tick > tick) recording.turns.pop_back();
        hashes.resize(static_cast<std::size_t>(tick - first_tick + 1));
    }

    /// Enters the tick that a world has just run, in place of any that were undone. It had had so many edits.
    void enter(const World& world, std::size_t edits_made, std::span<const Command> commands) {
        const Tick tick = world.tick();
        cut_after(tick - 1);
        hashes.push_back(Hash{world.hash()});
        edits.resize(edits_made);
        Recording::Turn turn{tick};
        for (const Edit& edit : std::ranges::equal_range(edits, tick - 1, {}, &Edit::after)) {
            turn.commands.push_back(edit.command);
        }
        turn.commands.insert(turn.commands.end(), commands.begin(), commands.end());
        if (!turn.commands.empty()) recording.turns.push_back(std::move(turn));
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
    return tape_->edits_behind(world).has_value();
}

Outcome Recorder::apply(World& world, const Command& command) {
    const std::optional<std::size_t> edits = tape_->edits_behind(world);
    if (!edits) return world.apply(command);
    std::span<const Command> commands{&command, 1};
    return WorldState::apply(world, command,
                             [&] { tape_->enter(world, *edits, std::exchange(commands, {})); });
}

std::span<const Outcome> Recorder::step(World& world, std::span<const Command> commands) {
    const std::optional<std::size_t> edits = tape_->edits_behind(world);
    const std::span<const Outcome> outcomes = world.step(commands);
    if (edits) tape_->enter(world, *edits, commands);
    return outcomes;
}

Outcome Recorder::edit(World& world, const Command& command) {
    const std::optional<std::size_t> edits = tape_->edits_behind(world);
    const Outcome outcome = world.edit(command);
    if (!edits || !outcome.ok) return outcome;
    tape_->cut_after(world.tick());
    tape_->edits.resize(*edits);
    // A tick runs its edits in order of actor, and this one must keep its place.
    tape_->edits.push_back({world.tick(), Hash{world.hash()}, command.by(the_player)});
    return outcome;
}

Bytes Recorder::finish(const World& world) const {
    Tape tape = *tape_;
    Recording& recording = tape.recording;
    if (follows(world)) {
        tape.cut_after(world.tick());
        if (tape.is_on_a_tick(world) && tick_of(recording.key_frames.back()) < world.tick()) {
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
