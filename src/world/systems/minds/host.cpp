#include "world/systems/minds/host.hpp"

#include <algorithm>
#include <bit>

#include "world/systems/minds/world_effects.hpp"
#include "world/systems/population/population_system.hpp"
#include "world/time.hpp"

namespace steelyard {

using Stride = minds::Stride;

void WorldMindHost::raise(const minds::RaisedEvent& raised_event) {
    std::visit([this](const auto& event) { state_.events().emplace_back(event); }, raised_event);
}

void WorldMindHost::assign(Term term, std::int64_t value) {
    if (!has_ended()) assign_var(state_, VarId{term.first}, value);
}

bool WorldMindHost::is_at(ActorId actor, minds::Destination destination) const {
    if (destination.object) {
        return minds_.view.location(destination.object) == queries_.location_of(actor);
    }
    if (destination.location) {
        bool is_there = destination.location == queries_.location_of(actor);
        if (destination.stops_beside) {
            queries_.for_each_beside(destination.location, [&](minds::Location near) {
                is_there = is_there || near == queries_.location_of(actor);
            });
        }
        return is_there;
    }
    if (destination.stock) return routes_.is_stocked(destination.stock, state_.place_of(actor));
    return queries_.is_within(actor, destination.landmark);
}

Plan WorldMindHost::plan_stride(ActorId actor, minds::Destination destination) {
    if (destination.location) {
        return plan_walk(state_,
                         {.actor = actor,
                          .to = space_.trips.stride(state_, actor, PlaceId{destination.location.index()})});
    }
    const RouteField& way = space_.routes.field_to(state_, destination);
    return plan_walk(
        state_, {.actor = actor, .to = way.step_from(state_, state_.place_of(actor), actor.index()).first});
}

/// It goes by strides, since a plate on the way may shut a door. A door that flaps could lead it round for
/// ever, so it gives up when the state comes back to what it was (Brent's test for a cycle).
bool WorldMindHost::leap(ActorId actor, minds::Destination destination) {
    destination = routes_.as_stocked(destination);
    if (state_.data().wiring.of_place.empty() && !destination.location && !has_ended() &&
        !is_at(actor, destination)) {
        // No rule senses where anyone is, so only the end of the walk matters.
        const RouteField& way = space_.routes.field_to(state_, destination);
        const PlaceId from = state_.place_of(actor);
        if (!way.distance_from(state_.data(), from)) return false;
        arrive(state_, actor,
               destination.object ? PlaceId{minds_.view.location(destination.object).index()}
                                  : way.end_from(state_, from, actor.index()));
    }
    std::uint64_t earlier = 0;
    for (std::uint64_t stride = 1; !has_ended() && !is_at(actor, destination); ++stride) {
        if (state_.store().hash() == earlier) break;
        if (std::has_single_bit(stride)) earlier = state_.store().hash();
        const Plan step = plan_stride(actor, destination);
        if (!step.outcome.ok) break;
        arrive(state_, actor, step.step);
        settle();
    }
    return is_at(actor, destination);
}

Stride WorldMindHost::walk(ActorId actor, minds::Destination destination) {
    const auto heading = referent<PlaceId>(state_.store().get(minds_.stride, actor));
    if (heading && !has_ended()) {
        arrive(state_, actor, heading);
        state_.settle_and_announce();
    }
    halt(actor);
    if (has_ended()) return {Stride::Kind::moving, 1};
    destination = routes_.as_stocked(destination);
    if (is_at(actor, destination)) return {Stride::Kind::arrived};
    if (!routes_.is_paid_for(destination)) return {Stride::Kind::unplanned};

    const Plan step = plan_stride(actor, destination);
    if (!step.outcome.ok) return {Stride::Kind::blocked};
    state_.store().set(minds_.stride, actor, reference_to(step.step));
    return {Stride::Kind::moving, step.ticks};
}

/// It takes three passes, since each finds the addresses for the next.
void WorldMindHost::expect(std::span<const ActorId> actors) {
    const Store& store = state_.store();
    const minds::View& view = minds_.view;
    const auto heading_of = [&](ActorId actor) { return referent<PlaceId>(store.get(minds_.stride, actor)); };
    for (const ActorId actor : actors) {
        store.prefetch(minds_.stride, actor);
        state_.prefetch(actor);
    }
    for (const ActorId actor : actors) {
        if (!heading_of(actor) || !view.object(actor)) continue;
        state_.prefetch(state_.place_of(actor));
        state_.prefetch(heading_of(actor));
        store.prefetch(minds_.fields.location, view.object(actor));
        routes_.prefetch_payment(view.object(actor));
    }
    for (const ActorId actor : actors) {
        if (heading_of(actor) && view.object(actor)) {
            space_.routes.prefetch(state_, view.object(actor), heading_of(actor));
        }
    }
}

Work WorldMindHost::plan_route(minds::Destination destination) {
    destination = routes_.as_stocked(destination);
    if (routes_.is_paid_for(destination)) return 0;
    routes_.pay_for(destination);
    return space_.routes.field_to(state_, destination).work();
}

Work WorldMindHost::pay_for_estimates() {
    Work work = space_.trips.take_work();
    for (const minds::Destination destination : space_.unpaid) work += plan_route(destination);
    forget_estimates();
    return work;
}

void WorldMindHost::forget_estimates() {
    space_.unpaid.clear();
    space_.fetches.clear();
    space_.trips.take_work();
}

void WorldMindHost::note_move(ObjectId object) {
    routes_.restamp(object);
    state_.system<PopulationSystem>().note_change(object);
}

void WorldMindHost::make(std::span<const minds::WorldEffect> effects, std::span<const Count> counts,
                         const minds::Scope& scope) {
    if (!has_ended()) make_world_effects(state_, effects, counts, scope);
}

bool WorldMindHost::reserve(ActorId actor, std::span<const minds::Step> fetches) {
    const auto plan = FetchPlanner(state_, queries_, space_.trips, actor).plan(fetches);
    // The estimate has been charged for this search.
    space_.trips.take_work();
    if (plan) state_.system<JobSystem>().begin_job(actor, fetches, plan->pickups);
    return plan.has_value();
}

void WorldMindHost::release(ActorId actor, std::span<const minds::Step> fetches) {
    auto& jobs = state_.system<JobSystem>();
    for (const minds::Step& fetch : fetches) {
        if (const Count left = jobs.fetched_by(actor, ThingId{fetch.subject}); left > 0) {
            put_down(actor, fetch.subject, left);
        }
    }
    jobs.end_job(actor);
}

/// A hauler takes what is left of a pile that someone else has been at. Materials must all be there.
std::optional<minds::HostStepResult> WorldMindHost::take_reserved(ActorId actor,
                                                                  const minds::HostStep& host_step) {
    auto& jobs = state_.system<JobSystem>();
    std::vector<Reservation> held = jobs.reservations_of(actor);
    const auto next = std::ranges::find(held, ThingId{host_step.subject}, &Reservation::thing);
    const Reservation pickup = *next;
    held.erase(next);
    jobs.set_reservations(actor, held);
    const bool is_haul = host_step.amount == minds::Step::all;
    if (!carry_out(Command::take(pickup.thing, pickup.count).by(actor), is_haul ? 0 : pickup.count)) {
        return is_haul ? std::optional(minds::HostStepResult{}) : std::nullopt;
    }
    return minds::HostStepResult{state_.data().time.value_or(Durations{}).take};
}

bool WorldMindHost::carry_out(const Command& command, Count least) {
    const Plan planned = plan_deed(state_, command);
    if (!planned.outcome.ok || planned.outcome.moved < least) return false;
    execute(state_, command, planned);
    return true;
}

std::optional<minds::HostStepResult> WorldMindHost::perform(ActorId actor, const minds::HostStep& host_step) {
    using Verb = minds::Step::Verb;
    if (has_ended()) return minds::HostStepResult{1};
    if (host_step.verb == Verb::fetch) return take_reserved(actor, host_step);
    const RoomData& room = state_.data();
    const ThingId thing{host_step.subject};
    const bool is_all = host_step.amount == minds::Step::all;
    Command command = Command::act(ActionId{host_step.subject});
    Count lacking = 0;
    if (host_step.verb == Verb::take) {
        const Count least = std::max<Count>(1, host_step.amount);
        const Count lying = state_.count(Spot::on(state_.place_of(actor)), thing);
        if (lying < least && routes_.has_enough(host_step.destination.stock, least)) lacking = least - lying;
        if (lacking == least) return minds::HostStepResult{0, lacking};
        command = Command::take(thing, is_all ? no_limit : host_step.amount - lacking);
    } else if (host_step.verb == Verb::put) {
        command = Command::put(thing, is_all ? state_.count(Spot::with(actor), thing) : host_step.amount);
    }
    if (!carry_out(command.by(actor), host_step.amount - lacking)) return std::nullopt;
    return minds::HostStepResult{
        ticks_of(room, command.verb, command.action, room.time.value_or(Durations{})), lacking};
}

void WorldMindHost::put_down(ActorId actor, std::uint32_t thing, Count amount) {
    const Count carried = state_.count(Spot::with(actor), ThingId{thing});
    const Count count = amount == minds::Step::all ? carried : std::min(carried, amount);
    // Where a player could not put it down, the character keeps it.
    if (!has_ended()) std::ignore = carry_out(Command::put(ThingId{thing}, count).by(actor), 0);
}

void WorldMindHost::put_down_outputs(ActorId actor, std::uint32_t action) {
    for (const Effect& spawn : state_.data().actions[ActionId{action}].all(Effect::Kind::spawn)) {
        if (!spawn.place) put_down(actor, spawn.thing.index(), spawn.made());
    }
}

}  // namespace steelyard
