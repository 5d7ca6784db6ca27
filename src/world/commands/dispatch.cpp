#include "world/changes.hpp"
#include "world/commands/commands.hpp"

namespace steelyard {
namespace {

using Verb = Command::Verb;

Plan unless(Reason objection) {
    return objection == Reason::none ? Plan{} : refusal(objection);
}

Plan plan_action(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.actions.contains(command.action)) return refusal(Reason::unknown);
    const PlaceId place = state.place_of(command.actor);
    return unless(objection_to_action(state, command.actor, place, room.actions[command.action]));
}

Plan plan_reset(const WorldState& state, const Command& command) {
    const Reason objection = objection_to_reset(state.data(), state.place_of(command.actor));
    if (objection != Reason::none) return refusal(objection);
    for (const ActorId actor : state.actors()) {
        if (reset_buries(state.data(), state.place_of(actor))) return refusal(Reason::blocked);
    }
    return {};
}

void act(WorldState& state, const Command& command) {
    const ActionDefinition& action = state.data().actions[command.action];
    do_action(state, command.actor, action);
    if (!action.ask.empty()) state.questions().ask(state.store(), action.ask);
}

void reset(WorldState& state) {
    const std::size_t earlier_events = state.events().size();
    reset_things(state);
    state.events().resize(earlier_events);
    state.events().emplace_back(ThingsReset{});
}

}  // namespace

Plan plan(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.actors.contains(command.actor)) return refusal(Reason::unknown);
    if (command.verb == Verb::ask || command.verb == Verb::answer) return plan_question(state, command);
    if (state.status() == Status::won) return refusal(Reason::won);
    if (state.status() == Status::lost) {
        return unless(command.verb == Verb::restart ? Reason::none : Reason::lost);
    }
    switch (command.verb) {
        case Verb::walk: return plan_walk(state, command);
        case Verb::push: return plan_push(state, command);
        case Verb::take: return plan_take(state, command);
        case Verb::put: return plan_put(state, command);
        case Verb::act: return plan_action(state, command);
        case Verb::reset: return plan_reset(state, command);
        case Verb::restart: return unless(room.can_restart ? Reason::none : Reason::forbidden);
        case Verb::set_capacity:
            return unless(command.amount >= 0 && command.amount <= RoomData::max_number ? Reason::none
                                                                                        : Reason::amount);
        default: return refusal(Reason::syntax);
    }
}

void start(WorldState& state) {
    const RoomData& room = state.data();
    const std::size_t earlier_events = state.events().size();
    for (const ActorId actor : state.actors()) {
        state.set_place(actor, room.actors[actor].start);
        state.set_capacity(actor, std::nullopt);
    }
    for (const VarId var : room.vars.ids()) state.set(var, room.vars[var].start);
    for (const ScaleId scale : room.scales.ids()) state.set(scale, false);
    reset_things(state);
    settle(state);
    state.events().resize(earlier_events);
}

void execute(WorldState& state, const Command& command, const Plan& plan) {
    switch (command.verb) {
        case Verb::act: act(state, command); break;
        case Verb::reset: reset(state); break;
        case Verb::restart:
            start(state);
            state.events().emplace_back(Restarted{});
            break;
        case Verb::set_capacity:
            state.set_capacity(command.actor, command.amount);
            wake(state, state.data().wiring.of_load);
            break;
        case Verb::ask: state.questions().ask(state.store(), command.key); break;
        case Verb::answer:
            state.questions().answer(state.store(), command.key, command.text);
            state.events().emplace_back(QuestionAnswered{command.key});
            break;
        default:
            if (const auto& [thing, count, from, to] = plan.transfer; thing) {
                move_things(state, thing, from, to, count);
            }
            if (plan.step) move_actor(state, command.actor, plan.step);
    }
    settle(state);
    state.announce_burdens();
}

}  // namespace steelyard
