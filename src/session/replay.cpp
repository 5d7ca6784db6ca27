#include <algorithm>
#include <functional>
#include <utility>

#include "base/envelope.hpp"
#include "session/replay_contents.hpp"
#include "steelyard/world/cooked.hpp"
#include "world/systems/minds/host.hpp"
#include "world/systems/story/story_system.hpp"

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

/// The hashes must be in order.
bool has_enough_hashes(const Recording& recording) {
    const Tick first = recording.first_tick();
    Tick before = first;
    return std::ranges::all_of(recording.hashes, [&](const Recording::TickHash& entry) {
        return entry.tick - std::exchange(before, entry.tick) <= 2 * widest_hash_spacing(entry.tick - first);
    });
}

bool is_in_order(const Recording& recording) {
    const Tick last = recording.last_tick;
    return std::cmp_less(last, owner_limit) && ticks_rise(recording.key_frames, tick_of, 0, last) &&
           ticks_rise(recording.turns, &Recording::Turn::tick, recording.first_tick() + 1, last) &&
           ticks_rise(recording.hashes, &Recording::TickHash::tick, recording.first_tick() + 1, last) &&
           has_enough_hashes(recording);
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
    if (recording->rules_revision == 0) return failure(malformed(Format::replay, "there are no rules 0"));
    if (recording->rules_revision > rules_revision_of(*room)) {
        return failure(ReadError{ReadError::Kind::newer,
                                 "this was played by later rules, and needs a later version of Steelyard"});
    }

    Contents contents{std::move(*recording), *room, rosters_of(World(*room))};
    for (const Snapshot& key_frame : contents.key_frames) {
        const auto world = restored(*room, contents.named(key_frame));
        if (!world) return unsound("in a key frame", world.error());
    }
    return Replay(std::make_shared<const Contents>(std::move(contents)));
}

World Replay::Contents::world_at(Tick tick) const {
    if (!is_from_earlier_version()) return played_to(tick, room, rosters);
    Tick confirmed = tick_of(key_frame_for(tick));
    World world = played_to(confirmed, room, rosters);
    // A tick with no hash of its own is confirmed by the next one that has.
    while (confirmed < tick && world.tick() < last_tick && plays_as_recorded(world, world.tick() + 1)) {
        if (hash_at(world.tick()) || key_frame_at(world.tick()) != nullptr) confirmed = world.tick();
    }
    return played_to(std::min(confirmed, tick), room, rosters);
}

bool Replay::is_from_start() const {
    const World first = world_at(first_tick());
    return snapshot_of(first) == snapshot_of(World(room(), first.seed()));
}

std::optional<Choice> Replay::why(ActorId actor, Tick tick, OfferId also) const {
    const World then = world_at(tick);
    if (then.tick() != tick || !then.template_of(actor) || then.task(actor).is_ordered) return std::nullopt;
    // A decision to carry on leaves no trace in the state, so go back a key frame at a time to find one.
    const Tick earliest = std::max(first_tick(), then.task(actor).chosen_at - 1);
    for (Tick last = tick; last > earliest;) {
        const Tick first = std::max(earliest, key_frame_for(last - 1));
        World world = world_at(first);
        if (world.tick() != first) return std::nullopt;
        auto& watch = WorldState::of(world).system<MindSystem>().space.watch.emplace(
            minds::Workspace::Watch{actor, also});
        if (!contents_->plays_as_recorded(world, last)) return std::nullopt;
        if (watch.last) return std::move(watch.last);
        last = first;
    }
    return std::nullopt;
}

std::optional<Account> Replay::why(StoryEventId event, Tick tick) const {
    tick = std::clamp(tick, first_tick(), last_tick());
    const World then = world_at(tick);
    Account account = then.why(event);
    if (then.tick() != tick || !account.tick || *account.tick < first_tick()) return std::nullopt;
    // A command is carried out before its tick is counted, and all else after.
    const Tick before = std::max(first_tick(), *account.tick - 1);
    World world = world_at(before);
    if (world.tick() != before) return std::nullopt;
    auto& watch =
        WorldState::of(world).system<StorySystem>().space.watch.emplace(story::Workspace::Watch{event});
    if (!contents_->plays_as_recorded(world, std::min(*account.tick + 1, tick)) || watch.verdicts.empty()) {
        return std::nullopt;
    }
    account.verdicts = std::move(watch.verdicts);
    return account;
}

Tick Replay::key_frame_for(Tick tick) const {
    return tick_of(contents_->key_frame_for(std::max(first_tick(), tick)));
}

// clang-format off
const Room& Replay::room() const { return contents_->room; }
Tick Replay::first_tick() const { return contents_->first_tick(); }
Tick Replay::last_tick() const { return contents_->last_tick; }
bool Replay::is_from_earlier_version() const { return contents_->is_from_earlier_version(); }
std::span<const Command> Replay::commands_of(Tick tick) const { return contents_->commands_of(tick); }
World Replay::world_at(Tick tick) const { return contents_->world_at(std::clamp(tick, first_tick(), last_tick())); }
// clang-format on

}  // namespace steelyard
