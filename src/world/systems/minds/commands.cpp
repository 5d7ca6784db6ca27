#include "world/commands/commands.hpp"

#include "world/systems/cells/cell_system.hpp"
#include "world/systems/minds/host.hpp"
#include "world/systems/population/population_system.hpp"
#include "world/systems/story/story_system.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

Handle<ActorId> character_of(const Command& command) {
    return {command.character, command.character_generation};
}

Handle<ActorId> other_of(const Command& command) {
    return {command.other, command.other_generation};
}

Reason first_of(std::initializer_list<Reason> objections) {
    const auto* const found =
        std::ranges::find_if(objections, [](Reason reason) { return reason != Reason::none; });
    return found != objections.end() ? *found : Reason::none;
}

Reason objection_if_given(const WorldState& state, Handle<ActorId> character) {
    return character.id ? objection_to_character(state, character) : Reason::none;
}

Reason objection_to_object(const WorldState& state, const Command& command) {
    const Pool<ObjectId>& objects = view_of(state).fields.objects;
    if (command.object.index() >= objects.limit()) return Reason::unknown;
    const Count generation = objects.generation(state.store(), command.object);
    return objects.is_alive(state.store(), command.object) &&
                   command.object_generation.value_or(generation) == generation
               ? Reason::none
               : Reason::absent;
}

/// A name must come back whole from a command's text, so it is one line with no blanks at its ends.
Reason objection_to_name(std::string_view name) {
    const auto is_control = [](char byte) { return static_cast<std::uint8_t>(byte) < ' ' || byte == '\x7F'; };
    const bool is_plain =
        !name.starts_with(' ') && !name.ends_with(' ') && std::ranges::none_of(name, is_control);
    return is_plain && name.size() <= Command::longest_name ? Reason::none : Reason::text;
}

Reason objection_to_add(const WorldState& state, const Command& command) {
    if (!state.data().cast.templates.contains(command.made_from)) return Reason::unknown;
    if (command.other && !command.character) return Reason::syntax;
    if (const Reason reason = objection_to_stand(state, command.to); reason != Reason::none) return reason;
    return first_of({state.is_blocked(command.to.place) ? Reason::blocked : Reason::none,
                     objection_if_given(state, character_of(command)),
                     objection_if_given(state, other_of(command)), objection_to_name(command.text),
                     state.system<PopulationSystem>().free_actor() ? Reason::none : Reason::surplus});
}

Reason objection_to_order(const WorldState& state, const Command& command) {
    const minds::View& view = view_of(state);
    const Reason reason = first_of({view.cast.offers.contains(command.offer) ? Reason::none : Reason::unknown,
                                    command.object ? objection_to_object(state, command) : Reason::none,
                                    objection_if_given(state, other_of(command))});
    if (reason != Reason::none) return reason;
    if (view.is_gone(command.character) || (command.other && view.is_gone(command.other))) {
        return Reason::absent;
    }
    if (!view.is_complete(command.character, {command.offer, command.object, command.other})) {
        return Reason::syntax;
    }
    if (command.verb == Verb::order_next) {
        return view.orders(command.character).size() < Command::most_orders ? Reason::none : Reason::surplus;
    }
    const minds::Scope scope{{command.character, command.other}, command.object};
    return view.is_offered(command.offer, scope, WorldStoryQueries(state).view().mind_queries)
               ? Reason::none
               : Reason::condition;
}

/// For the edits that are about one character.
Reason objection_to_change(const WorldState& state, const Command& command) {
    if (const Reason reason = objection_to_character(state, character_of(command)); reason != Reason::none) {
        return reason;
    }
    const Table<StatId, minds::Var>& stats = state.data().cast.stats;
    switch (command.verb) {
        case Verb::rename: return command.text.empty() ? Reason::text : objection_to_name(command.text);
        case Verb::order:
        case Verb::order_next: return objection_to_order(state, command);
        case Verb::set_stat:
            if (!stats.contains(command.stat)) return Reason::unknown;
            return command.amount >= stats[command.stat].min && command.amount <= stats[command.stat].max
                       ? Reason::none
                       : Reason::amount;
        default: return Reason::none;
    }
}

Reason objection_to_edit(const WorldState& state, const Command& command) {
    if (!state.data().is_world) return Reason::forbidden;
    switch (command.verb) {
        case Verb::wall: return objection_to_wall(state, command.to);
        case Verb::unwall: {
            const Reason reason = objection_to_stand(state, command.to);
            if (reason == Reason::none) return Reason::absent;
            return reason == Reason::wall ? Reason::none : reason;
        }
        case Verb::place:
            if (!state.data().cast.kinds.contains(command.kind)) return Reason::unknown;
            return state.system<PopulationSystem>().free_object() ? objection_to_stand(state, command.to)
                                                                  : Reason::surplus;
        case Verb::move:
            return first_of({objection_to_object(state, command), objection_to_stand(state, command.to)});
        case Verb::damage:
        case Verb::mend:
        case Verb::remove: return objection_to_object(state, command);
        case Verb::add: return objection_to_add(state, command);
        case Verb::pour:
        case Verb::drain:
        case Verb::heat: return objection_to_cell_edit(state, command);
        default: return objection_to_change(state, command);
    }
}

}  // namespace

Reason objection_to_character(const WorldState& state, Handle<ActorId> character) {
    const auto [actor, generation] = character;
    if (actor.index() < state.data().players() || !(actor < *state.actors().end())) return Reason::unknown;
    const Count present = state.actor_pool().generation(state.store(), actor);
    return state.is_character(actor) && !view_of(state).is_removed(actor) &&
                   generation.value_or(present) == present
               ? Reason::none
               : Reason::absent;
}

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
    // The story must hear of one who goes.
    std::optional<WorldStoryHost> story;
    if (command.verb == Verb::dismiss) story.emplace(state);
    WorldMindHost host(state);
    minds::TaskRunner task_runner = host.task_runner();
    auto& population = state.system<PopulationSystem>();
    const minds::Location location{command.to.place.index()};
    switch (command.verb) {
        case Verb::place: task_runner.place(population.free_object(), command.kind, location); break;
        case Verb::move: task_runner.move(command.object, location); break;
        case Verb::remove: task_runner.remove(command.object); break;
        case Verb::interrupt:
        case Verb::order:
            task_runner.cancel_orders(command.character);
            task_runner.end_task(command.character, TaskEnding::interrupted);
            if (command.verb == Verb::interrupt) break;
            [[fallthrough]];
        case Verb::order_next:
            task_runner.add_order(command.character, {command.offer, command.object, command.other});
            break;
        case Verb::add: {
            std::vector parents{command.character, command.other};
            std::erase(parents, ActorId{});
            population.add(command.made_from, command.to.place, command.text, parents);
            break;
        }
        case Verb::dismiss: population.dismiss(command.character); break;
        case Verb::rename: state.actor_pool().rename(state.store(), command.character, command.text); break;
        case Verb::set_stat:
            task_runner.apply_effect(Effect::set(make_term(TermKind::stat, command.stat.index()), 0),
                                     command.amount, {{command.character}});
            break;
        case Verb::pour:
        case Verb::drain:
        case Verb::heat: execute_cell_edit(state, command); break;
        case Verb::damage:
        case Verb::mend: task_runner.set_broken(command.object, command.verb == Verb::damage); break;
        default: state.set_walled(command.to.place, command.verb == Verb::wall);
    }
    if (story) story->note_presence_changes();
}

}  // namespace steelyard
