#include "check/compiled/playback.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "check/compiled/arrivals.hpp"
#include "check/search/tracer.hpp"
#include "world/reset.hpp"

namespace steelyard::search::symbolic {
namespace {

std::optional<Command> walk_from(const CompiledRoom& compiled, const Transition& walk, const World& world,
                                 PlaceId place) {
    const RoomData& room = compiled.model.room;
    if (walk.move.target) {
        return place == walk.move.stand
                   ? std::optional(Command::walk(pointing(room, place, walk.move.target)))
                   : std::nullopt;
    }
    for (const Step& step : compiled.stands.steps_from(place)) {
        if (compiled.stands.of[step.to] != walk.to ||
            is_eventful(room, Arrival::by_walking(room, place, step.to))) {
            continue;
        }
        if ((!step.door || world.is_open(step.door)) && world.is_free(step.to)) {
            return Command::walk(pointing(room, place, step.to));
        }
    }
    return std::nullopt;
}

std::optional<Command> handling_from(const CompiledRoom& compiled, const Move& move, const World& world,
                                     PlaceId stand) {
    const RoomData& room = compiled.model.room;
    const bool takes = move.verb == Command::Verb::take;
    for (const PlaceId near : compiled.stands.reach_from(stand)) {
        if (compiled.whereabouts.place_for(move.thing, near) != move.target) continue;
        if (!takes) return Command::put(move.thing, move.count, pointing(room, stand, near));
        if (world.count(Spot::on(near), move.thing) > 0) {
            return Command::take(move.thing, move.count, pointing(room, stand, near));
        }
    }
    const bool can_throw =
        !takes && room.places[move.target].pan &&
        objection_to_throw(WorldState::of(world), stand, move.target, move.thing) == Reason::none;
    return can_throw ? std::optional{Command::put(move.thing, move.count, move.target)} : std::nullopt;
}

/// The command that makes the transition from a place in its stand, if any does.
std::optional<Command> command_from(const CompiledRoom& compiled, const Transition& transition,
                                    const World& world, PlaceId place) {
    const RoomData& room = compiled.model.room;
    const Move& move = transition.move;
    const auto only_if = [](bool is_possible, const Command& command) {
        return is_possible ? std::optional{command} : std::nullopt;
    };
    switch (move.verb) {
        case Command::Verb::walk: return walk_from(compiled, transition, world, place);
        case Command::Verb::take:
        case Command::Verb::put: return handling_from(compiled, move, world, place);
        case Command::Verb::push:
            if (room.is_map()) {
                return only_if(place == move.stand,
                               {.verb = move.verb, .to = pointing(room, place, move.source)});
            }
            return only_if(room.places[place].area == room.places[move.source].area,
                           Command::push(move.thing, move.source, move.target));
        case Command::Verb::pull:
            return only_if(place == move.stand,
                           {.verb = move.verb, .to = pointing(room, move.source, move.stand)});
        case Command::Verb::act:
            return only_if(room.within(room.actions[move.action].at, place), Command::act(move.action));
        case Command::Verb::wait: return Command::wait();
        default:
            return only_if(objection_to_reset(room, place) == Reason::none &&
                               (!move.target || room.zone_room_at(place)->first == move.target),
                           Command::reset());
    }
}

/// Walks within the world's stand to the nearest place where a transition can be made, and makes it.
void play(const CompiledRoom& room, const Transition& transition, World& world, Trace& trace) {
    const auto give = [&](const Command& command) {
        const Outcome outcome = world.apply(command);
        insist(outcome.ok && outcome.reason == Reason::none);
        append(trace, command);
    };
    const PlaceId start = world.place_of();
    std::map<PlaceId, PlaceId> came_from{{start, {}}};
    std::vector<PlaceId> queue{start};
    std::size_t head = 0;
    std::optional<Command> command;
    while (!(command = command_from(room, transition, world, queue[head]))) {
        for (const Step& step : room.stands.steps_from(queue[head])) {
            if (room.stands.of[step.to] != transition.from || !room.stands.is_free(step)) continue;
            if (came_from.emplace(step.to, step.from).second) queue.push_back(step.to);
        }
        insist(++head < queue.size());
    }
    std::vector<PlaceId> route;
    for (PlaceId place = queue[head]; place != start; place = came_from.at(place)) route.push_back(place);
    for (; !route.empty(); route.pop_back()) {
        give(Command::walk(pointing(room.model.room, world.place_of(), route.back())));
    }
    give(*command);
}

/// How many of the commands it takes to win, if each of those is done in full.
std::optional<std::size_t> length_of_win(World world, std::span<const Command> commands, SearchMeter& meter) {
    for (std::size_t at = 0; at < commands.size() && world.status() == Status::playing; ++at) {
        meter.spend_steps(4);
        const Outcome outcome = world.apply(commands[at]);
        if (!outcome.ok || outcome.reason != Reason::none) break;
        if (is_won(world)) return at + 1;
    }
    return std::nullopt;
}

}  // namespace

Trace without_needless(const CompiledRoom& room, Trace solution) {
    if (solution.is_shortest) return solution;
    std::vector<Command>& commands = solution.commands;
    World world = room.root;
    for (std::size_t at = 0; at < commands.size();) {
        const auto length = commands[at].is_action()
                                ? length_of_win(world, std::span(commands).subspan(at + 1), room.meter)
                                : std::nullopt;
        if (!length) {
            world.apply(commands[at++]);
            continue;
        }
        commands.erase(commands.begin() + static_cast<std::ptrdiff_t>(at));
        commands.resize(at + *length);
        world = room.root;
        at = 0;
    }
    return solution;
}

Trace trace_of(const CompiledRoom& room, const Path& path, std::optional<std::size_t> fatal) {
    World world = room.root;
    State state = room.start;
    Trace trace;
    for (std::size_t at = 0; at < path.size(); ++at) {
        play(room, room.transitions[path[at]], world, trace);
        room.make(room.transitions[path[at]], state);
        insist(room.encoding.state_of(world) == state &&
               world.status() == room.status_of(state.stand, state.values));
        if (at == fatal) trace.fatal = trace.commands.size() - 1;
    }
    trace.is_shortest = trace.actions() == 0;
    return trace;
}

}  // namespace steelyard::search::symbolic
