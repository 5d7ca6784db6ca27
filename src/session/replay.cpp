#include <functional>
#include <utility>

#include "base/envelope.hpp"
#include "session/replay_contents.hpp"
#include "steelyard/world/cooked.hpp"
#include "world/life/life.hpp"

namespace steelyard {
namespace {

/// Whether the items' ticks rise, and lie between `first` and `last`.
template <class Items, class TickOf>
bool ticks_rise(const Items& items, const TickOf& tick_of_item, Tick first, Tick last) {
    return items.empty() ||
           (std::ranges::adjacent_find(items, std::greater_equal{}, tick_of_item) == items.end() &&
            std::invoke(tick_of_item, items.front()) >= first &&
            std::invoke(tick_of_item, items.back()) <= last);
}

/// Every few ticks must have a hash, so a small file cannot claim an endless game.
bool is_in_order(const Recording& recording) {
    if (recording.key_frames.empty() || recording.hash_every < 1) return false;
    return recording.hash_every <= RecordingOptions::most_between_hashes &&
           std::cmp_less(recording.last_tick, owner_limit) &&
           ticks_rise(recording.key_frames, tick_of, 0, recording.last_tick) &&
           ticks_rise(recording.turns, &Recording::Turn::tick, recording.first_tick() + 1,
                      recording.last_tick) &&
           recording.hashes.size() == recording.hashes_through(recording.last_tick);
}

auto unsound(std::string_view part, const ReadError& error) {
    const bool is_newer = error.kind == ReadError::Kind::newer;
    return failure(is_newer ? error
                            : malformed(Format::replay, (std::string(part) += ": ") += error.message));
}

}  // namespace

Replay::Replay(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Result<Replay, ReadError> Replay::read(ByteView bytes) {
    auto recording = unsealed<Recording>(Format::replay, bytes);
    if (!recording) return failure(recording.error());
    if (!is_in_order(*recording)) return failure(malformed(Format::replay, "its ticks do not add up"));
    const auto room = read_cooked_room(recording->cooked_room);
    if (!room) return unsound("in its room", room.error());

    Contents contents{std::move(*recording), *room, rosters_of(RoomData::of(*room))};
    for (const Snapshot& key_frame : contents.key_frames) {
        const auto world = restored(*room, contents.named(key_frame));
        if (!world) return unsound("in a key frame", world.error());
    }
    return Replay(std::make_shared<const Contents>(std::move(contents)));
}

std::span<const Command> Replay::Contents::commands_of(Tick tick) const {
    const auto turn = std::ranges::lower_bound(turns, tick, {}, &Turn::tick);
    if (turn == turns.end() || turn->tick != tick) return {};
    return turn->commands;
}

World Replay::Contents::world_at(Tick tick) const {
    World world = *restored(room, named(key_frame_for(tick)));
    while (world.tick() < tick) world.step(commands_of(world.tick() + 1));
    return world;
}

bool Replay::is_from_start() const {
    const World first = world_at(first_tick());
    const World fresh(room(), first.seed());
    return snapshot_of(first) == snapshot_of(fresh);
}

std::optional<Choice> Replay::why(ActorId actor, Tick tick, OfferId also) const {
    if (tick > last_tick()) return std::nullopt;
    const Tick decided = world_at(tick).task(actor).chosen_at;
    if (decided <= first_tick()) return std::nullopt;
    World world = world_at(decided - 1);
    auto& watch =
        WorldState::of(world).life_space().minds.watch.emplace(minds::Workspace::Watch{actor, also});
    world.step(commands_of(decided));
    return watch.last;
}

std::optional<Account> Replay::why(StoryEventId event, Tick tick) const {
    Account account = world_at(tick).why(event);
    if (!account.tick || *account.tick < first_tick()) return std::nullopt;
    // A command is carried out before its tick is counted, and all else after.
    World world = world_at(*account.tick - 1);
    auto& watch = WorldState::of(world).life_space().story.watch.emplace(story::Workspace::Watch{event});
    while (world.tick() < std::min({*account.tick + 1, tick, last_tick()})) {
        const Tick next = world.tick() + 1;
        world.step(commands_of(next));
    }
    if (watch.verdicts.empty()) return std::nullopt;
    account.verdicts = std::move(watch.verdicts);
    return account;
}

// clang-format off
const Room& Replay::room() const { return contents_->room; }
Tick Replay::first_tick() const { return contents_->first_tick(); }
Tick Replay::last_tick() const { return contents_->last_tick; }
std::span<const Command> Replay::commands_of(Tick tick) const { return contents_->commands_of(tick); }
World Replay::world_at(Tick tick) const { return contents_->world_at(std::clamp(tick, first_tick(), last_tick())); }
// clang-format on

}  // namespace steelyard
