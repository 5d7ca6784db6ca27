#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

/// Every way to point at a place that might be within reach.
std::vector<Where> queries(const RoomData& room, PlaceId here) {
    std::vector<Where> around{Where{}};
    if (room.is_map()) {
        around.insert(around.end(), all_directions.begin(), all_directions.end());
        return around;
    }
    for (const PlaceId place : room.area_places[room.places[here].area]) {
        if (place != here) around.emplace_back(place);
    }
    return around;
}

void add_movements(const WorldState& state, PlaceId here, std::vector<Command>& commands) {
    const RoomData& room = state.data();
    if (room.is_map()) {
        for (const Direction direction : all_directions) commands.push_back(Command::walk(direction));
        for (const Direction direction : all_directions) commands.push_back(Command::push(direction));
        for (const Direction direction : all_directions) commands.push_back(Command::pull(direction));
        for (const RoomData::Passage exit : room.passages_from(here)) {
            commands.push_back(Command::walk(exit.to));
        }
        return;
    }
    std::vector<PlaceId> next;
    for (const RoomData::Passage passage : room.passages_from(here)) next.push_back(passage.to);
    std::ranges::sort(next);
    next.erase(std::ranges::unique(next).begin(), next.end());
    for (const PlaceId place : next) commands.push_back(Command::walk(place));
    const std::vector<PlaceId>& area = room.area_places[room.places[here].area];
    for (const PlaceId from : area) {
        for (const Pile& pile : state.piles(Spot::on(from))) {
            if (!room.things[pile.thing].is_block) continue;
            for (const PlaceId to : area) commands.push_back(Command::push(pile.thing, from, to));
        }
    }
}

/// Whether a command is aimed at something that is there, so that a menu would show it even if it is refused.
bool is_worth_offering(const WorldState& state, const Command& command) {
    const Outcome outcome = plan(state, command).outcome;
    switch (outcome.reason) {
        case Reason::closed:
        case Reason::blocked:
        case Reason::weight:
        case Reason::hands:
        case Reason::slots:
        case Reason::one_way:
        case Reason::size:
        case Reason::heavy:
        case Reason::keep:
        case Reason::accepts:
        case Reason::doorway:
        case Reason::surplus: return true;
        case Reason::condition: return !command.action || !has_been_done(state, command.action);
        case Reason::absent:
            return command.verb == Command::Verb::act || command.verb == Command::Verb::choose;
        default: return outcome.ok;
    }
}

}  // namespace

bool has_been_done(const WorldState& state, ActionId action) {
    const RoomData& room = state.data();
    for (const Effect& effect : room.actions[action].all(Effect::Kind::set)) {
        const VarId var{effect.target.first};
        if (is(effect.target, TermKind::var) && state.value(var) != 0 &&
            std::ranges::find(room.records, var, &ThingRecord::var) != room.records.end()) {
            return true;
        }
    }
    return false;
}

std::vector<Command> options(const WorldState& state, ActorId actor) {
    const RoomData& room = state.data();
    const PlaceId here = state.place_of(actor);
    const std::vector<Where> around = queries(room, here);

    std::vector<Command> commands;
    for (const Where where : around) {
        const auto place = locate(room, here, where);
        if (!place) continue;
        for (const Pile& pile : state.piles(Spot::on(*place))) {
            commands.push_back(Command::take(pile.thing, 1, where));
        }
    }
    for (const Pile& pile : state.piles(Spot::with(actor))) {
        for (const Where where : around) commands.push_back(Command::put(pile.thing, 1, where));
        for (const PlaceId target : room.throw_targets) {
            if (room.is_map() || room.places[target].area != room.places[here].area) {
                commands.push_back(Command::put(pile.thing, 1, target));
            }
        }
    }
    add_movements(state, here, commands);
    for (const ActionId action : state.room().actions()) {
        if (room.within(room.actions[action].at, here)) commands.push_back(Command::act(action));
    }
    add_choices(state, actor, commands);
    if (room.time) commands.push_back(Command::wait());
    commands.push_back(Command::reset());
    commands.push_back(Command::restart());

    for (Command& command : commands) command.actor = actor;
    std::erase_if(commands, [&](const Command& command) { return !is_worth_offering(state, command); });
    return commands;
}

}  // namespace steelyard
