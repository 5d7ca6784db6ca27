#include "session/recorder_state.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/envelope.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {
namespace {

/// These bound the hashes and key frames. At the default rates, nothing is thinned in a short game, or with a
/// command every 64 ticks.
constexpr std::size_t hashes_allowed = 65'536;
constexpr std::size_t hashes_for_a_turn = 64;
constexpr std::size_t key_frames_allowed = 256;
constexpr std::size_t turns_for_a_key_frame = 16;
constexpr std::size_t key_frame_bytes_allowed = std::size_t{64} << 20U;
/// The latest ticks keep their hashes, so that a rollback has nothing to play again.
constexpr Tick recent_ticks = 1024;

std::size_t bytes_in(const Snapshot& snapshot) {
    std::size_t bytes = 0;
    for (const std::string& text : snapshot.texts) bytes += text.size();
    for (const Snapshot::Values& field : snapshot.fields) bytes += field.entries.size() * 16;
    return bytes;
}

}  // namespace

RecorderState::RecorderState(const World& world, const RecordingOptions& options)
    : room_(world.room()),
      hash_every_(std::clamp<Tick>(options.hash_every, 1, RecordingOptions::most_between_hashes)),
      key_frame_every_(std::max<Tick>(1, options.key_frame_every)),
      recording_{.cooked_room = cook(room_),
                 .rules_revision = rules_revision_of(room_),
                 .hashes = {{world.tick(), Hash{world.hash()}}},
                 .last_tick = world.tick()} {
    add_key_frame(world);
}

Outcome RecorderState::apply(World& world, const Command& command, const std::function<bool()>& should_stop) {
    const std::optional<std::size_t> edits = edits_applied(world);
    std::span<const Command> commands{&command, 1};
    const auto after_each_tick = [&] {
        if (edits) record_tick(world, *edits, std::exchange(commands, {}));
    };
    const Outcome outcome = WorldState::apply(world, command, after_each_tick, should_stop);
    if (!edits) unrecorded_hash_ = Hash{world.hash()};
    return outcome;
}

std::span<const Outcome> RecorderState::step(World& world, std::span<const Command> commands) {
    const std::optional<std::size_t> edits = edits_applied(world);
    const std::span<const Outcome> outcomes = world.step(commands);
    if (edits) {
        record_tick(world, *edits, commands);
    } else {
        unrecorded_hash_ = Hash{world.hash()};
    }
    return outcomes;
}

Outcome RecorderState::edit(World& world, const Command& command) {
    const std::optional<std::size_t> edits = edits_applied(world);
    const Outcome outcome = world.edit(command);
    if (!edits || !outcome.ok) return outcome;
    cut_after(world.tick());
    edits_.resize(*edits);
    // A tick runs its edits in order of actor, and this one must keep its place.
    edits_.push_back({world.tick(), Hash{world.hash()}, command.by(the_player)});
    return outcome;
}

Hash RecorderState::hash_of(Tick tick) const {
    if (tick == recording_.last_tick) return recording_.hashes.back().hash;
    if (const std::optional<Hash> kept = recording_.hash_at(tick)) return *kept;
    return Hash{recording_.played_to(tick, room_, rosters_of(World(room_))).hash()};
}

bool RecorderState::is_at_recorded_tick(const World& world) const {
    const Tick tick = world.tick();
    const Hash hash{world.hash()};
    if (tick < recording_.hashes.front().tick || tick > recording_.last_tick) return false;
    return (hash != unrecorded_hash_ || recording_.hash_at(tick)) && hash_of(tick) == hash;
}

std::optional<std::size_t> RecorderState::edits_applied(const World& world) const {
    if (&RoomData::of(world.room()) != &RoomData::of(room_)) return std::nullopt;
    const auto [first, last] = std::ranges::equal_range(edits_, world.tick(), {}, &Edit::after);
    if (is_at_recorded_tick(world)) return first - edits_.begin();
    const auto latest = std::ranges::find(first, last, Hash{world.hash()}, &Edit::leads_to);
    return latest != last ? std::optional<std::size_t>(latest + 1 - edits_.begin()) : std::nullopt;
}

void RecorderState::record_tick(const World& world, std::size_t edits_made,
                                std::span<const Command> commands) {
    const Tick tick = world.tick();
    cut_after(tick - 1);
    edits_.resize(edits_made);
    Recording::Turn turn{tick};
    for (const Edit& edit : std::ranges::equal_range(edits_, tick - 1, {}, &Edit::after)) {
        turn.commands.push_back(edit.command);
    }
    turn.commands.insert(turn.commands.end(), commands.begin(), commands.end());
    if (!turn.commands.empty()) recording_.turns.push_back(std::move(turn));
    recording_.last_tick = tick;
    recording_.hashes.push_back({tick, Hash{world.hash()}});
    unrecorded_hash_.reset();
    thin_hashes();
    if (tick % key_frame_every_ == 0) add_key_frame(world);
}

void RecorderState::cut_after(Tick tick) {
    if (tick == recording_.last_tick) return;
    const Hash hash = hash_of(tick);
    auto& [cooked_room, rules_revision, key_frames, turns, hashes, last_tick] = recording_;
    for (; tick_of(key_frames.back()) > tick; key_frames.pop_back()) {
        key_frame_bytes_ -= bytes_in(key_frames.back());
    }
    while (!turns.empty() && turns.back().tick > tick) turns.pop_back();
    while (!hashes.empty() && hashes.back().tick >= tick) hashes.pop_back();
    hashes.push_back({tick, hash});
    last_tick = tick;
}

/// Thins to about half the allowance, for a constant cost a tick. A tick with a command keeps its hash.
void RecorderState::thin_hashes() {
    const std::size_t allowance = hashes_allowed + (hashes_for_a_turn * recording_.turns.size());
    if (recording_.hashes.size() <= allowance) return;
    const Tick first = recording_.hashes.front().tick;
    const Tick last = recording_.last_tick;
    const auto stride =
        static_cast<Tick>(std::bit_ceil((static_cast<std::uint64_t>(last - first) / (allowance / 2)) + 1));
    std::erase_if(recording_.hashes, [&](const Recording::TickHash& entry) {
        const Tick elapsed = entry.tick - first;
        return elapsed % std::min(stride, widest_hash_spacing(elapsed)) != 0 &&
               entry.tick < last - recent_ticks && recording_.commands_of(entry.tick).empty();
    });
}

void RecorderState::add_key_frame(const World& world) {
    std::vector<Snapshot>& key_frames = recording_.key_frames;
    key_frame_bytes_ += bytes_in(key_frames.emplace_back(snapshot_of(world)));
    const std::size_t allowance = key_frames_allowed + (recording_.turns.size() / turns_for_a_key_frame);
    const Tick first = recording_.first_tick();
    while (key_frames.size() > (key_frame_bytes_ > key_frame_bytes_allowed ? 1 : allowance)) {
        key_frame_every_ *= 2;
        std::erase_if(key_frames, [&](const Snapshot& key_frame) {
            return tick_of(key_frame) != first && tick_of(key_frame) % key_frame_every_ != 0;
        });
        key_frame_bytes_ = 0;
        for (const Snapshot& key_frame : key_frames) key_frame_bytes_ += bytes_in(key_frame);
    }
}

Bytes RecorderState::sealed() && {
    std::vector<Recording::TickHash> stored;
    Tick latest = recording_.first_tick();
    for (const Recording::TickHash& entry : std::span(recording_.hashes).subspan(1)) {
        if (entry.tick - latest < hash_every_ && entry.tick != recording_.last_tick) continue;
        stored.push_back(entry);
        latest = entry.tick;
    }
    recording_.hashes = std::move(stored);
    return seal(Format::replay, encoded(recording_));
}

Bytes RecorderState::finish(const World& world) const {
    RecorderState copy = *this;
    if (follows(world)) {
        copy.cut_after(world.tick());
        if (copy.is_at_recorded_tick(world) && copy.recording_.key_frame_at(world.tick()) == nullptr) {
            copy.recording_.key_frames.push_back(snapshot_of(world));
        }
    }
    return std::move(copy).sealed();
}

Bytes RecorderState::start_within(std::size_t bytes) const {
    const Tick first = recording_.first_tick();
    for (Tick ticks = recording_.last_tick - first;; ticks = ticks * 7 / 8) {
        RecorderState copy = *this;
        copy.cut_after(first + ticks);
        Bytes replay = std::move(copy).sealed();
        if (replay.size() <= bytes || ticks == 0) return replay;
    }
}

Recorder::Recorder(const World& world, const RecordingOptions& options)
    : state_(std::make_unique<RecorderState>(world, options)) {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

// clang-format off
Outcome Recorder::apply(World& world, const Command& command) { return state_->apply(world, command); }
std::span<const Outcome> Recorder::step(World& world, std::span<const Command> commands) { return state_->step(world, commands); }
Outcome Recorder::edit(World& world, const Command& command) { return state_->edit(world, command); }
bool Recorder::follows(const World& world) const { return state_->follows(world); }
Bytes Recorder::finish(const World& world) const { return state_->finish(world); }
// clang-format on

}  // namespace steelyard
