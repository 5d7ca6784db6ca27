#include "world/systems/minds/queries.hpp"

#include <algorithm>
#include <utility>

#include "world/planned_load.hpp"
#include "world/systems/story/story_system.hpp"
#include "world/time.hpp"

namespace steelyard {

/// Simulates a script, and keeps track of where the character would be and with what load.
class WorldMindQueries::ScriptEstimate {
public:
    using Objection = std::optional<Candidate::Standing>;

    ScriptEstimate(const WorldState& state, const MindQueries& queries, RouteWorkspace& space, ActorId actor)
        : state_(state),
          queries_(queries),
          routes_(state.system<RouteSystem>()),
          space_(space),
          actor_(actor),
          rules_(carry_rules_of(state, actor)),
          place_(state.place_of(actor)),
          load_(state, actor) {
        space_.taken.clear();
    }

    Result<Tick, Candidate::Standing> run(std::span<const minds::HostStep> steps) {
        const auto is_fetch = [](const minds::HostStep& step) {
            return step.verb == minds::Step::Verb::fetch;
        };
        const std::span fetches(steps.begin(), std::ranges::find_if_not(steps, is_fetch));
        if (const Objection objection = fetches.empty() ? Objection{} : fetch(fetches)) {
            return failure(*objection);
        }
        for (const minds::HostStep& step : steps.subspan(fetches.size())) {
            has_acted_ = has_acted_ || step.follows_world_effects;
            Objection objection;
            switch (step.verb) {
                case minds::Step::Verb::go:
                    gone_to_ = step.destination.landmark;
                    objection = go(step.destination, &step == &steps.back());
                    break;
                case minds::Step::Verb::take: objection = take(step); break;
                case minds::Step::Verb::put: objection = put(ThingId{step.subject}, step.amount); break;
                default: objection = act(step);
            }
            if (objection) return failure(*objection);
        }
        return ticks_;
    }

private:
    Objection fetch(std::span<const minds::HostStep> steps) {
        const Result<FetchPlan, Candidate::Standing> plan =
            steps.front().is_reserved ? planner().rest() : plan_for(steps);
        if (!plan) return plan.error();
        for (const Reservation& pickup : plan->pickups) change_load(pickup.thing, pickup.count);
        place_ = plan->end;
        ticks_ += plan->ticks;
        return std::nullopt;
    }

    const Result<FetchPlan, Candidate::Standing>& plan_for(std::span<const minds::HostStep> steps) {
        std::vector<std::pair<std::uint32_t, Count>> wanted;
        for (const minds::HostStep& step : steps) wanted.emplace_back(step.subject, step.amount);
        for (const auto& [earlier, plan] : space_.fetches) {
            if (earlier == wanted) return plan;
        }
        return space_.fetches.emplace_back(std::move(wanted), planner().plan(steps)).second;
    }

    [[nodiscard]] FetchPlanner planner() const { return {state_, queries_, space_.trips, actor_}; }

    Objection go(minds::Destination destination, bool is_last) {
        destination = routes_.as_stocked(destination);
        if (!routes_.is_paid_for(destination)) space_.unpaid.push_back(destination);
        const RouteField& way = space_.routes.field_to(state_, destination);
        const std::optional<Tick> ticks =
            way.ticks_from(state_, place_, speed_of(load_.weight(), rules_), actor_.index());
        if (!ticks) return Candidate::Standing::no_route;
        ticks_ += *ticks;
        if (is_last) return std::nullopt;
        place_ = destination.object ? PlaceId{view_of(state_).location(destination.object).index()}
                                    : way.end_from(state_, place_, actor_.index());
        return std::nullopt;
    }

    /// The estimate has the walk to the first cell that has some, and leaves out those from there to others.
    Objection take(const minds::HostStep& host_step) {
        const ThingId thing{host_step.subject};
        const Count amount = host_step.amount;
        const Count least = std::max<Count>(1, amount);
        const minds::LandmarkId source = gone_to_.value_or(host_step.destination.landmark);
        const minds::StockId stock = view_of(state_).cast.analysis.find_stock({source, host_step.subject});
        Count lying = state_.count(Spot::on(place_), thing);
        if (lying < least && routes_.has_enough(stock, least)) {
            if (const Objection objection = go({{}, source, stock}, false)) return objection;
            lying = std::max(least, state_.count(Spot::on(place_), thing));
        }
        if (lying < least && !has_acted_) return Candidate::Standing::not_there;
        const Count wanted = amount != minds::Step::all ? amount : std::max(least, lying);
        const Count moved = load_.portable(thing, wanted, hard_limit(rules_));
        if (moved < least) return Candidate::Standing::cannot_carry;
        change_load(thing, moved);
        return std::nullopt;
    }

    Objection put(ThingId thing, Count amount) {
        const Count held = carried(thing);
        if (held < std::max<Count>(1, amount) && !has_acted_) return Candidate::Standing::not_there;
        change_load(thing, -(amount != minds::Step::all ? std::min(amount, held) : held));
        return std::nullopt;
    }

    [[nodiscard]] Count carried(ThingId thing) const {
        Count count = state_.count(Spot::with(actor_), thing);
        for (const auto& [taken, more] : space_.taken) count += taken == thing ? more : 0;
        return count;
    }

    /// It objects only to what the script's earlier steps could not put right.
    Objection act(const minds::HostStep& host_step) {
        if (std::exchange(has_acted_, true)) return std::nullopt;
        const ActionDefinition& action = state_.data().actions[ActionId{host_step.subject}];
        const auto is_lacking = [this](const Effect& cost) { return carried(cost.thing) < cost.count; };
        const auto is_a_var = [](Term term) { return kind_of(term) == TermKind::var; };
        const bool is_barred = !host_step.follows_effects && all_terms(action.condition, is_a_var) &&
                               !holds(state_, action.condition, actor_);
        return is_barred || std::ranges::any_of(action.all(Effect::Kind::spend), is_lacking)
                   ? Objection(Candidate::Standing::not_there)
                   : std::nullopt;
    }

    void change_load(ThingId thing, Count count) {
        space_.taken.emplace_back(thing, count);
        load_.add(thing, count);
    }

    const WorldState& state_;
    const MindQueries& queries_;
    const RouteSystem& routes_;
    RouteWorkspace& space_;
    ActorId actor_;
    CarryRules rules_;
    PlaceId place_;
    PlannedLoad load_;
    Tick ticks_ = 0;
    /// Of the last `go`, if there has been one. It is null for an object.
    std::optional<minds::LandmarkId> gone_to_;
    /// An action or an effect may make things, so after one their absence is no objection.
    bool has_acted_ = false;
};

Fraction WorldMindQueries::least_pace(ActorId actor) const {
    const Fraction speed = speed_of(state_.load(actor), carry_rules_of(state_, actor));
    if (state_.data().is_map()) {
        return {ticks_at(speed, state_.data().ticks_through({})) * Fraction::parts_in_one};
    }
    return {Fraction::parts_in_one * Fraction::parts_in_one / speed.parts};
}

Result<Tick, Candidate::Standing> WorldMindQueries::walking_time(
    ActorId actor, std::span<const minds::HostStep> host_steps) {
    return ScriptEstimate(state_, *this, space_, actor).run(host_steps);
}

std::int64_t WorldMindQueries::value_of(Term term, ActorId actor) const {
    return steelyard::value_of(state_, term, actor);
}

std::string WorldMindQueries::name_of(ActorId actor) const {
    std::string given = state_.actor_pool().name(state_.store(), actor);
    if (given.empty()) given = state_.room().called(actor);
    return given;
}

minds::Location WorldMindQueries::reserved_pile(ActorId actor, std::uint32_t thing) const {
    const std::vector<Reservation> held = state_.system<JobSystem>().reservations_of(actor);
    const auto next = std::ranges::find(held, ThingId{thing}, &Reservation::thing);
    return next != held.end() ? minds::Location{next->place.index()} : minds::Location{};
}

Tick WorldMindQueries::calendar_tick() const {
    return state_.system<StorySystem>().fields.calendar_tick(state_.store(), state_.tick());
}

void WorldMindQueries::for_each_beside(minds::Location location,
                                       const std::function<void(minds::Location)>& visit) const {
    const RoomData& room = state_.data();
    const PlaceDefinition& place = room.places[PlaceId{location.index()}];
    if (room.is_map()) visit(location);
    for (const PlaceId near :
         room.is_map() ? std::span<const PlaceId>(place.neighbours) : room.area_places[place.area]) {
        if (near) visit(minds::Location{near.index()});
    }
}

std::optional<Cell> WorldMindQueries::extent() const {
    const RoomData& room = state_.data();
    return room.is_map() ? std::optional(Cell{room.width, room.height}) : std::nullopt;
}

Cell WorldMindQueries::cell_of(minds::Location location) const {
    const Place& place = state_.data().places[PlaceId{location.index()}];
    return {place.x, place.y};
}

void WorldMindQueries::explore(minds::Location from, const Explorer& visit) {
    space_.routes.explore(state_, PlaceId{from.index()}, visit);
}

}  // namespace steelyard
