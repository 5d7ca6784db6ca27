#include "world/commands/commands.hpp"

#include "world/systems/minds/host.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

Reason objection_to_stand(const WorldState& state, Where where) {
    if (!where.place || where.direction) return Reason::syntax;
    if (!state.data().places.contains(where.place)) return Reason::unknown;
    if (state.data().places[where.place].kind == Place::Kind::pit) return Reason::pit;
    return state.is_walled(where.place) ? Reason::wall : Reason::none;
}

Reason objection_to_wall(const WorldState& state, Where where) {
    if (!state.data().is_map()) return Reason::forbidden;
    if (const Reason reason = objection_to_stand(state, where); reason != Reason::none) return reason;
    const Place& cell = state.data().places[where.place];
    bool has_an_object = false;
    minds::ObjectIndex::for_each_near(view_of(state), {cell.x, cell.y}, 0,
                                      [&](ObjectId /*object*/) { has_an_object = true; });
    const bool is_bare_floor = cell.kind == Place::Kind::floor && state.is_bare(where.place);
    return is_bare_floor && !has_an_object ? Reason::none : Reason::blocked;
}

Reason objection_to_edit(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.is_world) return Reason::forbidden;
    const minds::View& view = view_of(state);
    switch (command.verb) {
        case Verb::interrupt: return state.is_character(command.character) ? Reason::none : Reason::unknown;
        case Verb::wall: return objection_to_wall(state, command.to);
        case Verb::unwall: {
            const Reason reason = objection_to_stand(state, command.to);
            if (reason == Reason::none) return Reason::absent;
            return reason == Reason::wall ? Reason::none : reason;
        }
        case Verb::place:
            if (!view.cast.kinds.contains(command.kind)) return Reason::unknown;
            return view.free_object() ? objection_to_stand(state, command.to) : Reason::surplus;
        default:
            if (!room.objects.contains(command.object)) return Reason::unknown;
            if (!view.kind(command.object)) return Reason::absent;
            return command.verb == Verb::move ? objection_to_stand(state, command.to) : Reason::none;
    }
}

}  // namespace

bool is_at_station(const WorldState& state, ActorId actor, std::string_view station) {
    const RoomData& room = state.data();
    const minds::View& view = view_of(state);
    const auto area_of = [&](PlaceId place) { return room.is_map() ? place : room.places[place].area; };
    const auto serves = [&](ObjectId object) {
        return object && view.kind(object) && view.cast.kinds[view.kind(object)].name == station &&
               !view.is_broken(object) &&
               area_of(PlaceId{view.location(object).index()}) == area_of(state.place_of(actor));
    };
    // A character is nearly always at the object that it chose.
    return (state.is_character(actor) && serves(view.object(actor))) ||
           std::ranges::any_of(view.objects(), serves);
}

Plan plan_edit(const WorldState& state, const Command& command) {
    const Reason objection = objection_to_edit(state, command);
    return objection == Reason::none ? Plan{} : refusal(objection);
}

void execute_edit(WorldState& state, const Command& command) {
    WorldMindHost host(state);
    minds::TaskRunner task_runner = host.task_runner();
    const minds::Location location{command.to.place.index()};
    switch (command.verb) {
        case Verb::place: task_runner.place(view_of(state).free_object(), command.kind, location); break;
        case Verb::move: task_runner.move(command.object, location); break;
        case Verb::remove: task_runner.remove(command.object); break;
        case Verb::interrupt: task_runner.end_task(command.character, TaskEnding::interrupted); break;
        case Verb::damage:
        case Verb::mend: task_runner.set_broken(command.object, command.verb == Verb::damage); break;
        default: state.set_walled(command.to.place, command.verb == Verb::wall);
    }
}

}  // namespace steelyard
