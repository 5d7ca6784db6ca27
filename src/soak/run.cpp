#include "soak/run.hpp"

#include "soak/dead_ends.hpp"
#include "soak/factory_watcher.hpp"
#include "soak/minds_watcher.hpp"
#include "soak/player.hpp"
#include "soak/story_watcher.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard::soak {
namespace {

/// A world's own totals would count the ticks that a player only tried out.
void note_work(const World& world, std::vector<SystemWork>& sums) {
    const std::vector<SystemWork> lines = world.profile();
    sums.resize(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        sums[index].system = lines[index].system;
        sums[index].total += lines[index].latest;
        sums[index].peak = std::max(sums[index].peak, lines[index].latest);
    }
}

std::span<const Command> commands_at(const Log& log, Tick tick) {
    const auto found = log.commands.find(tick);
    return found != log.commands.end() ? std::span(found->second) : std::span<const Command>{};
}

/// Plays a run that ended at a dead end again, as far as the story's event that took it there.
Moment way_into_the_dead_end(const Room& room, const Log& log) {
    World world(room, Seed{log.seed});
    StoryEventId first_of_the_tick;
    for (bool is_stuck = is_at_a_dead_end(world); !is_stuck && world.tick() < std::ssize(log.hashes);) {
        world.step(commands_at(log, world.tick()));
        first_of_the_tick = {};
        bool is_eventful = world.tick() == 1;
        for (const Event& event : world.events()) {
            const auto* const fired = std::get_if<StoryEventFired>(&event);
            if (fired != nullptr && !first_of_the_tick) first_of_the_tick = fired->event;
            is_eventful = is_eventful || fired != nullptr || std::holds_alternative<StoryEventLapsed>(event);
        }
        is_stuck = is_eventful && is_at_a_dead_end(world);
    }
    return moment_of(world, {}, first_of_the_tick);
}

Log play(const Subject& subject, const Moment& end, Tally& tally, const std::atomic<bool>& is_cancelled) {
    Log log{end.seed};
    World world(subject.room(), Seed{end.seed});
    Player player(subject, world, tally);
    MindsWatcher minds(subject, world, tally);
    StoryWatcher story(subject, world, tally);
    FactoryWatcher factory(world, tally);
    while (world.status() == Status::playing && world.tick() < end.tick && !is_cancelled) {
        const std::vector<Command> commands = player.commands();
        if (!commands.empty()) log.commands.emplace(world.tick(), commands);
        minds.before();
        world.step(commands);
        minds.after();
        story.after();
        factory.after();
        note_work(world, tally.work);
        log.hashes.push_back(world.hash());
    }
    minds.finish();
    story.finish();
    factory.finish();
    tally.runs = 1;
    tally.won = world.status() == Status::won ? 1 : 0;
    tally.lost = world.status() == Status::lost ? 1 : 0;
    tally.ticks = world.tick();
    tally.longest = moment_of(world);
    const bool is_stuck = is_at_a_dead_end(world);
    tally.stuck.count(is_stuck, is_stuck ? way_into_the_dead_end(subject.room(), log) : Moment{});
    return log;
}

}  // namespace

Tally run(const Subject& subject, std::uint64_t seed, const std::atomic<bool>& is_cancelled) {
    Tally tally(subject);
    const std::optional<Tick> mismatch =
        first_mismatch(subject.room(), play(subject, {seed, subject.ticks()}, tally, is_cancelled));
    tally.mismatched.count(mismatch.has_value(), {seed, mismatch.value_or(0)});
    return tally;
}

std::optional<Tick> first_mismatch(const Room& room, const Log& log) {
    World world(room, Seed{log.seed});
    for (Tick tick = 0; tick < std::ssize(log.hashes); ++tick) {
        if (tick == std::ssize(log.hashes) / 2) {
            const Bytes save = world.save();
            world = World(room);
            if (!world.restore(save)) return tick;
        }
        world.step(commands_at(log, tick));
        if (world.hash() != log.hashes[static_cast<std::size_t>(tick)]) return tick + 1;
    }
    return std::nullopt;
}

Bytes replay_to(const Subject& subject, const Moment& moment) {
    Tally unwanted(subject);
    const Log log = play(subject, moment, unwanted, false);
    World world(subject.room(), Seed{moment.seed});
    Recorder recorder(world);
    for (Tick tick = 0; tick < std::ssize(log.hashes); ++tick) recorder.step(world, commands_at(log, tick));
    return recorder.finish(world);
}

}  // namespace steelyard::soak
