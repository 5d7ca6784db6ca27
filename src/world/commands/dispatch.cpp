#include "world/commands/commands.hpp"
#include "world/reset.hpp"
#include "world/secrets.hpp"
#include "world/systems/questions/question_system.hpp"
#include "world/systems/time/time_system.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

Plan unless(Reason objection) {
    return objection == Reason::none ? Plan{} : refusal(objection);
}

Plan plan_action(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (command.action.index() >= room.own_actions()) return refusal(Reason::unknown);
    const PlaceId place = state.place_of(command.actor);
    const ActionDefinition& action = room.actions[command.action];
    if (action.is_for_characters && !state.is_character(command.actor)) return refusal(Reason::forbidden);
    if (action.station_of && !is_at_station(state, command.actor, room.recipes[action.station_of].station)) {
        return refusal(Reason::distance);
    }
    return unless(objection_to_action(state, command.actor, place, action));
}

Plan plan_reset(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    const PlaceId here = state.place_of(command.actor);
    Reason objection = objection_to_reset(room, here);
    for (const ActorId actor : state.actors()) {
        const PlaceId place = state.place_of(actor);
        if (objection == Reason::none && place && room.zone_room_at(place) == room.zone_room_at(here)) {
            objection = harm_of_reset(room, place);
        }
    }
    return unless(objection);
}

Plan plan_bring(const RoomData& room, const Command& command) {
    if (!room.things.contains(command.thing)) return refusal(Reason::unknown);
    const Allowance* const allowed = room.allowance(command.actor, command.thing);
    if (allowed == nullptr) return refusal(Reason::forbidden);
    return unless(command.amount >= allowed->least && command.amount <= allowed->most ? Reason::none
                                                                                      : Reason::amount);
}

/// An actor that is busy can wait too, which is how a game in turns lets it finish.
Plan plan_wait(const WorldState& state, const Command& command) {
    if (command.amount < 1 || command.amount > longest_wait_in(state.data())) return refusal(Reason::amount);
    return {.ticks = std::max(command.amount, state.busy_for(command.actor))};
}

void restart(WorldState& state) {
    start(state);
    state.system<TimeSystem>().hold_for_this_tick();
    state.events().emplace_back(Restarted{});
}

void act(WorldState& state, const Command& command) {
    const ActionDefinition& action = state.data().actions[command.action];
    const PlaceId from = state.place_of(command.actor);
    do_action(state, command.actor, action);
    if (!action.ask.empty()) state.system<QuestionSystem>().ask(action.ask);
    if (action.goes_to()) finish_arrival(state, command.actor, Arrival::by_sending(from, action.goes_to()));
}

/// Makes a take, a put, a push or a pull.
void handle_things(WorldState& state, ActorId actor, const Plan& plan) {
    if (const auto& [thing, count, from, to] = plan.transfer; thing) {
        to.place ? deliver(state, thing, from, to.place, count) : move_things(state, thing, from, to, count);
    }
    if (!plan.step) return;
    const PlaceId from = state.place_of(actor);
    move_actor(state, actor, plan.step);
    finish_arrival(state, actor, {from, plan.step});
}

}  // namespace

Tick longest_wait_in(const RoomDefinition& room) {
    constexpr Tick for_all_that_act = 20'000'000;
    // A thousand cells cost about as much as a few characters.
    const Tick acting =
        static_cast<Tick>(room.characters.size() + room.factory.size()) + (room.cells_of_matter() / 256);
    return std::min(Command::longest_wait, for_all_that_act / std::max<Tick>(1, acting));
}

Plan plan_deed(const WorldState& state, const Command& command) {
    switch (command.verb) {
        case Verb::walk: return plan_walk(state, command);
        case Verb::push: return plan_push(state, command);
        case Verb::pull: return plan_pull(state, command);
        case Verb::take: return plan_take(state, command);
        case Verb::put: return plan_put(state, command);
        case Verb::act: return plan_action(state, command);
        case Verb::reset: return plan_reset(state, command);
        case Verb::restart: return unless(state.data().can_restart ? Reason::none : Reason::forbidden);
        default: return refusal(Reason::syntax);
    }
}

Plan plan(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!state.has_actor(command.actor)) return refusal(Reason::unknown);
    if (command.verb == Verb::ask || command.verb == Verb::answer) {
        return state.system<QuestionSystem>().plan(command);
    }
    if (command.verb == Verb::bring) return plan_bring(room, command);
    if (state.status() == Status::won) return refusal(Reason::won);
    if (state.status() == Status::lost) {
        return unless(command.verb == Verb::restart ? Reason::none : Reason::lost);
    }
    if (command.verb == Verb::set_capacity) {
        return unless(command.amount >= 0 && command.amount <= RoomData::max_number ? Reason::none
                                                                                    : Reason::amount);
    }
    if (command.is_edit()) return plan_edit(state, command);
    if (command.verb == Verb::choose || command.verb == Verb::fire) return plan_story(state, command);
    if (command.verb == Verb::wait) return plan_wait(state, command);
    if (state.is_character(command.actor)) return refusal(Reason::character);
    if (state.busy_for(command.actor) > 0) return refusal(Reason::busy);
    Plan planned = plan_deed(state, command);
    if (room.time && planned.outcome.ok && command.verb != Verb::walk) {
        planned.ticks = ticks_of(room, command.verb, command.action, *room.time);
    }
    return planned;
}

void start(WorldState& state) {
    learn_from(state, nullptr);
    lay_out(state);
}

void lay_out(WorldState& state) {
    const RoomData& room = state.data();
    const std::size_t earlier_events = state.events().size();
    state.clear_systems();
    state.remove_added_actors();
    for (const ActorId actor : room.actors.ids()) {
        state.set_place(actor, room.actors[actor].start);
        state.set_capacity(actor, std::nullopt);
        state.set_busy(actor, 0);
    }
    for (const VarId var : room.vars.ids()) set_var(state, var, room.vars[var].start);
    for (const ScaleId scale : room.scales.ids()) state.set(scale, false);
    reset_things(state);
    settle(state);
    for (System* system : state.systems()) system->start();
    state.events().resize(earlier_events);
}

void execute(WorldState& state, const Command& command, const Plan& plan) {
    PlaceId heading;
    switch (command.verb) {
        case Verb::act: act(state, command); break;
        case Verb::reset:
            reset_things(state, state.data().zone_room_at(state.place_of(command.actor)));
            break;
        case Verb::restart:
            draw_case(state);
            restart(state);
            break;
        case Verb::bring:
            state.set_brought(command.actor, command.thing,
                              command.amount - state.data().allowance(command.actor, command.thing)->least);
            restart(state);
            break;
        case Verb::wait: heading = state.heading_of(command.actor); break;
        case Verb::walk:
            heading = plan.step;
            if (plan.ticks == 0) arrive(state, command.actor, plan.step);
            break;
        case Verb::set_capacity:
            state.set_capacity(command.actor, command.amount);
            wake(state, state.data().wiring.of_load);
            break;
        case Verb::choose:
        case Verb::fire: execute_story(state, command); break;
        case Verb::ask: state.system<QuestionSystem>().ask(command.key); break;
        case Verb::answer: state.system<QuestionSystem>().answer(command.key, command.text); break;
        default:
            if (command.is_edit()) execute_edit(state, command);
            handle_things(state, command.actor, plan);
    }
    if (plan.ticks > 0) state.set_busy(command.actor, plan.ticks, heading);
    state.settle_and_announce();
}

}  // namespace steelyard
