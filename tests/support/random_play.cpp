#include "support/random_play.hpp"

#include "world/saves.hpp"

namespace steelyard::test {

namespace {

Command random_edit(const Room& room, Dice& dice) {
    const auto any = [&]<class RowId>(IdRange<RowId> all) {
        return RowId{static_cast<std::size_t>(dice.between(0, static_cast<int>(all.end().index)))};
    };
    const ObjectId object = any(room.objects());
    const PlaceId place = any(room.places());
    const KindId kind = any(room.cast().kinds());
    const ActorId character = any(room.actors());
    if (RoomData::of(room).has_story() && dice.chance(50)) {
        return dice.chance(80) ? Command::fire(any(room.hooks()), character)
                               : Command::choose(any(room.story_events()), character);
    }
    return dice.pick<Command>({Command::place(kind, place), Command::move(object, place),
                               Command::damage(object), Command::mend(object), Command::mend(object),
                               Command::remove(object), Command::wall(place), Command::unwall(place),
                               Command::unwall(place), Command::unwall(place),
                               Command::interrupt(character)});
}

}  // namespace

Command random_command(const World& world, ActorId actor, Dice& dice) {
    if (RoomData::of(world.room()).is_world && dice.chance(8)) {
        return random_edit(world.room(), dice).by(actor);
    }
    const int kind = dice.between(1, 100);
    const std::string key = "word:" + std::to_string(dice.between(1, 40));
    if (kind <= 12) return Command::ask(key).by(actor);
    if (kind <= 16) return Command::answer(key, "caf\u00E9 " + std::to_string(dice.between(1, 9))).by(actor);
    if (kind <= 17) return Command::set_capacity(dice.between(0, 120)).by(actor);

    std::vector<Command> menu = world.options(actor);
    if (dice.chance(90)) std::erase(menu, Command::reset().by(actor));
    // Characters would get nowhere between restarts.
    if (RoomData::of(world.room()).is_world && dice.chance(98)) {
        std::erase(menu, Command::restart().by(actor));
    }
    if (menu.empty()) return Command::restart().by(actor);
    Command command = dice.pick(menu);
    if (command.verb == Command::Verb::take) command.amount = dice.between(1, 3);
    return command;
}

std::vector<Command> random_commands(const World& world, Dice& dice) {
    std::vector<ActorId> actors;
    std::ranges::copy(world.room().actors(), std::back_inserter(actors));
    std::vector<Command> commands;
    while (dice.chance(60)) commands.push_back(random_command(world, dice.pick(actors), dice));
    return commands;
}

Bytes play_randomly(World& world, Tick ticks, std::uint64_t seed, const RecordingOptions& options) {
    Dice dice(seed);
    Recorder recorder(world, options);
    for (; ticks > 0; --ticks) recorder.step(world, random_commands(world, dice));
    return recorder.finish(world);
}

std::vector<std::string> all_differences(const World& ours, const World& theirs) {
    std::vector<std::string> found;
    for (const Field::Role role : {Field::Role::state, Field::Role::cache}) {
        const Snapshot our = snapshot_of(ours, role);
        const Snapshot their = snapshot_of(theirs, role);
        if (our == their) continue;
        const Rosters our_names = rosters_of(ours, role);
        const Rosters their_names = rosters_of(theirs, role);
        for (const Difference& difference : differences({our, our_names}, {their, their_names})) {
            found.push_back(difference.text());
        }
    }
    return found;
}

}  // namespace steelyard::test
