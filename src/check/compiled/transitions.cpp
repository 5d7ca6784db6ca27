#include "check/compiled/transitions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "check/compiled/arrivals.hpp"
#include "check/compiled/changes.hpp"
#include "check/compiled/probe.hpp"
#include "world/reset.hpp"
#include "world/time.hpp"

namespace steelyard::search::symbolic {
namespace {

/// The longest that a command can take while something decays, since each tick is compiled by itself.
constexpr Tick most_ticks = 100;

class TransitionLister {
    using Verb = Command::Verb;
    using enum Functions::Operation;

public:
    TransitionLister(RuleFunctions& rules, SearchMeter& meter)
        : rules_(rules),
          functions_(rules.functions()),
          whereabouts_(rules.encoding().whereabouts),
          stands_(whereabouts_.stands),
          room_(stands_.model.room),
          meter_(meter),
          changes_(rules) {}

    Table<TransitionId, Transition> list(bool allow_reset) {
        for (const StandId stand : stands_.all.ids()) {
            here_ = stand;
            if (is_won_at(room_, places().front())) continue;
            add_walks();
            for (const PlaceId place : stands_.all[stand].reach) add_takes_and_pushes(place);
            for (const ThingId thing : rules_.burdens(stand)) add_puts(thing);
            for (const ActionId action : stands_.all[stand].actions) {
                if (!room_.actions[action].is_trigger) add_action(action);
            }
            if (allow_reset) add_resets();
        }
        return std::move(all_);
    }

private:
    [[nodiscard]] const std::vector<PlaceId>& places() const { return stands_.all[here_].places; }
    [[nodiscard]] bool is_timed(StandId stand) const {
        return stands_.is_timed(stands_.all[stand].places.front());
    }
    [[nodiscard]] Transition begin(const Move& move, Function guard) const {
        return {move, here_, here_, guard};
    }

    [[nodiscard]] Function is_pit(PlaceId place) {
        return rules_.learn(here_, [place](const Probe& probe) { return steelyard::is_pit(probe, place); });
    }
    [[nodiscard]] Function is_open(DoorId door) {
        return door ? rules_.value(here_, room_.doors[door].open) : Function::one;
    }
    /// A doorway is free while its door is open, or something lies in it, or the player stands in it.
    [[nodiscard]] Function is_free(PlaceId place) {
        if (stands_.is_plain(place) || stands_.of[place] == here_) return Function::one;
        const Function is_taken = functions_.either(is_pit(place), rules_.is_blocked(place));
        const DoorId door = room_.places[place].door;
        const Function is_held = door ? functions_.negation(rules_.is_bare(place)) : Function::one;
        return functions_.both(functions_.negation(is_taken), functions_.either(is_open(door), is_held));
    }
    [[nodiscard]] Function can_handle(PlaceId place) {
        return functions_.either(is_pit(place), is_free(place));
    }
    [[nodiscard]] Function has_at_least(Spot spot, ThingId thing, Count count) {
        return functions_.apply(greater_or_equal, rules_.count(spot, thing), count);
    }
    [[nodiscard]] Count most_in(Spot spot, ThingId thing) {
        return functions_.range(rules_.count(spot, thing)).back();
    }

    [[nodiscard]] Function can_take(const Step& step) {
        const auto can_enter = [&](const Probe& probe) {
            return objection_to_entering(probe, step.from, step.to) == Reason::none;
        };
        const bool is_reset = resets_on_entry(room_, step.from, step.to);
        return functions_.both(is_open(step.door),
                               is_reset ? rules_.learn(here_, can_enter, step.from) : is_free(step.to));
    }

    /// All the steps to one stand that set nothing off are one transition.
    void add_walks() {
        if (is_timed(here_)) {
            add_timed_walks_and_wait();
            return;
        }
        std::map<StandId, Function> ways;
        for (const Step& step : stands_.all[here_].exits) {
            if (const Arrival arrival = Arrival::by_walking(room_, step.from, step.to);
                is_eventful(room_, arrival)) {
                finish_arrival(begin({.target = step.to, .stand = step.from}, can_take(step)), arrival);
            } else {
                Function& way = ways[stands_.of[step.to]];
                way = functions_.either(way, can_take(step));
            }
        }
        for (const auto& [to, guard] : ways) finish({{}, here_, to, guard});
    }

    void add_timed_walks_and_wait() {
        std::vector<Step> steps = stands_.all[here_].exits;
        std::ranges::stable_sort(steps, {}, [this](const Step& step) { return stands_.of[step.to]; });
        for (const Step& step : steps) add_timed_walks(step);
        Transition wait = begin({Verb::wait}, Function::one);
        changes_.let_decay(wait, here_);
        finish(std::move(wait));
    }

    /// The player arrives in the last tick. A walk during which the room ends is the same as waiting.
    void add_timed_walks(const Step& step) {
        const Function way = can_take(step);
        if (way == Function::zero) return;
        const Function length = rules_.learn(here_, [&](const Probe& probe) {
            return ticks_to_walk(probe, the_player, step.to, room_.time.value_or(Durations{}));
        });
        for (const Tick ticks : functions_.range(functions_.apply(multiply, length, way))) {
            if (ticks == 0) continue;
            Transition walk = begin({.target = step.to, .stand = step.from},
                                    functions_.both(way, functions_.apply(equal, length, ticks)));
            spend_time(walk, ticks - 1);
            const Function goes_on = functions_.after(rules_.has_status(here_, Status::playing), walk.change);
            if (ticks > 1) walk.guard = functions_.both(walk.guard, goes_on);
            changes_.let_decay(walk, here_);
            finish_arrival(std::move(walk), Arrival::by_walking(room_, step.from, step.to));
        }
    }

    void add_takes_and_pushes(PlaceId place) {
        for (const ThingId thing : whereabouts_.things_at[place]) {
            if (!room_.things[thing].is_block) {
                add_takes(thing, place);
            } else if (room_.is_map()) {
                add_pushes_on_map(thing, place);
                if (room_.things[thing].is_pullable) add_pulls(thing, place);
            } else {
                for (const PlaceId to : stands_.reach_from(place)) {
                    if (to != place) {
                        add_delivery(begin({Verb::push, thing, {}, 1, to, place},
                                           has_at_least(Spot::on(place), thing, 1)),
                                     Spot::on(place));
                    }
                }
            }
        }
    }

    void add_takes(ThingId thing, PlaceId place) {
        const Count most = most_in(Spot::on(place), thing);
        for (std::uint32_t count = 1; std::cmp_less_equal(count, most); ++count) {
            const Function is_there =
                functions_.both(can_handle(place), has_at_least(Spot::on(place), thing, count));
            Transition take = begin({Verb::take, thing, {}, count, place},
                                    functions_.both(is_there, can_carry(thing, count)));
            changes_.move_things(take, thing, Spot::on(place), Spot::with(the_player), count);
            finish(std::move(take));
        }
    }

    [[nodiscard]] Function can_carry(ThingId thing, Count count) {
        const auto [known, is_new] = pickups_.try_emplace({rules_.view_number(here_), thing, count});
        const auto fits = [&](const Probe& probe) {
            return pickup_for(probe, the_player, hard_limit(carry_rules_of(probe, the_player)), thing, count)
                       .moved == count;
        };
        if (is_new) known->second = rules_.learn(here_, fits);
        return known->second;
    }

    void add_pushes_on_map(ThingId block, PlaceId from) {
        for (const Direction direction : all_directions) {
            const PlaceId stand = room_.places[from].toward(opposite(direction));
            const PlaceId to = room_.places[from].toward(direction);
            if (!stand || !to || stands_.of[stand] != here_) continue;
            if (!room_.lets_through(stand, direction) || !room_.lets_through(from, direction)) continue;
            const Function guard = functions_.both(rules_.count(Spot::on(from), block), can_handle(to));
            add_delivery({{Verb::push, block, {}, 1, to, from, stand}, here_, stands_.of[from], guard},
                         Spot::on(from));
        }
    }

    void add_pulls(ThingId block, PlaceId from) {
        for (const Direction direction : all_directions) {
            const PlaceId stand = room_.places[from].toward(direction);
            if (!stand || stands_.of[stand] != here_) continue;
            const auto can_pull = [&](const Probe& probe) {
                return objection_to_pull(probe, stand, direction, block) == Reason::none;
            };
            Transition pull = begin(
                {Verb::pull, block, {}, 1, stand, from, stand},
                functions_.both(rules_.count(Spot::on(from), block), rules_.learn(here_, can_pull, stand)));
            if (pull.guard == Function::zero) continue;
            changes_.move_things(pull, block, Spot::on(from), Spot::on(stand), 1);
            finish_arrival(std::move(pull), {stand, room_.places[stand].toward(direction)});
        }
    }

    void add_puts(ThingId thing) {
        if (room_.things[thing].is_kept) return;
        std::map<PlaceId, Function> targets;
        for (const PlaceId place : stands_.all[here_].reach) {
            if (whereabouts_.place_for(thing, place) == place) targets[place] = can_handle(place);
        }
        for (const PlaceId target : room_.throw_targets) {
            const SiteId site = room_.pans[room_.places[target].pan].throw_from;
            const auto stand =
                std::ranges::find_if(places(), [&](PlaceId place) { return room_.within(site, place); });
            if (stand == places().end()) continue;
            const auto can_throw = [&](const Probe& probe) {
                return objection_to_throw(probe, *stand, target, thing) == Reason::none;
            };
            targets[target] = functions_.either(targets[target], rules_.learn(here_, can_throw));
        }
        const Spot hands = Spot::with(the_player);
        const Count most = most_in(hands, thing);
        for (const auto& [place, guard] : targets) {
            for (std::uint32_t count = 1; std::cmp_less_equal(count, most); ++count) {
                add_delivery(begin({Verb::put, thing, {}, count, place},
                                   functions_.both(guard, has_at_least(hands, thing, count))),
                             hands);
            }
        }
    }

    /// Adds a put or a push, once for each place where the thing may stop.
    void add_delivery(const Transition& begun, Spot from) {
        const Move& move = begun.move;
        if (room_.objection(move.target, move.thing) != Reason::none) return;
        if (!room_.places[move.target].has_moving_floor()) {
            add_delivery_to(begun, from, move.target);
            return;
        }
        const auto momentum =
            move.source ? room_.places[move.source].direction_to(move.target) : std::nullopt;
        const auto number_of_end = [&](const Probe& probe) {
            return resting_place(probe, move.thing, move.target, momentum).index() + 1;
        };
        // A probe may be told that the block is not where it is pushed from, and the guard rules that out.
        const Function end =
            functions_.choose(begun.guard, rules_.learn(here_, number_of_end, move.stand), Function::zero);
        for (const std::int64_t number : functions_.range(end)) {
            if (number == 0) continue;
            Transition transition = begun;
            transition.guard = functions_.apply(equal, end, number);
            add_delivery_to(transition, from, PlaceId{static_cast<std::size_t>(number - 1)});
        }
    }

    /// The same, once for where that place is a pit and once for where it is not.
    void add_delivery_to(const Transition& begun, Spot from, PlaceId end) {
        const Move& move = begun.move;
        for (const bool falls : {false, true}) {
            Transition transition = begun;
            transition.guard =
                functions_.both(begun.guard, functions_.apply(equal, is_pit(end), falls ? 1 : 0));
            if (transition.guard == Function::zero) continue;
            changes_.move_things(transition, move.thing, from, falls ? Spot::nowhere() : Spot::on(end),
                                 move.count);
            if (falls && room_.places[end].fills && room_.things[move.thing].is_block) {
                changes_.fill(transition, end);
            }
            move.stand ? finish_arrival(std::move(transition), {move.stand, move.source})
                       : finish(std::move(transition));
        }
    }

    void add_action(ActionId id) {
        const ActionDefinition& action = room_.actions[id];
        const PlaceId place =
            *std::ranges::find_if(places(), [&](PlaceId one) { return room_.within(action.at, one); });
        const auto is_allowed = [&](const Probe& probe) {
            return objection_to_action(probe, the_player, place, action) == Reason::none;
        };
        Transition transition = begin({.verb = Verb::act, .action = id}, rules_.learn(here_, is_allowed));
        if (transition.guard == Function::zero) return;
        changes_.do_action(transition, action);
        action.goes_to() ? finish_arrival(std::move(transition), Arrival::by_sending(place, action.goes_to()))
                         : finish(std::move(transition));
    }

    void add_resets() {
        std::set<const ZoneRoom*> rooms;
        for (const PlaceId place : places()) {
            if (objection_to_reset(room_, place) != Reason::none ||
                !rooms.insert(room_.zone_room_at(place)).second) {
                continue;
            }
            const ZoneRoom* const only = room_.zone_room_at(place);
            Transition transition = begin(
                {.verb = Verb::reset, .target = only != nullptr ? only->first : PlaceId{}}, Function::one);
            changes_.reset(transition, only);
            finish(std::move(transition));
        }
    }

    /// The transition must be settled, and stays so.
    void spend_time(Transition& transition, Tick ticks) {
        if (!is_timed(transition.to)) return;
        if (ticks > most_ticks) throw NotCompilable{};
        for (; ticks > 0; --ticks) {
            changes_.let_decay(transition, transition.to);
            rules_.settle(transition.from, transition.to, transition.change);
        }
    }

    void finish_arrival(Transition transition, const Arrival& arrival) {
        if (transition.guard == Function::zero) return;
        for (Transition& outcome : outcomes_of(std::move(transition), arrival, rules_, changes_)) {
            finish(std::move(outcome));
        }
    }

    void finish(Transition transition) {
        if (transition.guard == Function::zero) return;
        rules_.settle(transition.from, transition.to, transition.change);
        spend_time(transition, ticks_of(room_, transition.move.verb, transition.move.action,
                                        room_.time.value_or(Durations{})));
        std::erase_if(transition.change, [&](const auto& assignment) {
            return assignment.second == rules_.variable(assignment.first);
        });
        if (transition.from == transition.to && transition.change.empty()) return;
        constexpr std::size_t bytes_of_an_assignment = 48;
        meter_.spend_steps(16);
        meter_.spend_bytes(sizeof(Transition) + (transition.change.size() * bytes_of_an_assignment));
        all_.add(std::move(transition));
    }

    RuleFunctions& rules_;
    Functions& functions_;
    const Whereabouts& whereabouts_;
    const Stands& stands_;
    const RoomData& room_;
    SearchMeter& meter_;
    Changes changes_;
    std::map<std::tuple<std::size_t, ThingId, Count>, Function> pickups_;
    StandId here_;
    Table<TransitionId, Transition> all_;
};

}  // namespace

Table<TransitionId, Transition> transitions_of(RuleFunctions& rules, SearchMeter& meter, bool allow_reset) {
    return TransitionLister(rules, meter).list(allow_reset);
}

}  // namespace steelyard::search::symbolic
