#include "check/compiled/arrivals.hpp"

#include <algorithm>
#include <utility>

#include "check/compiled/probe.hpp"

namespace steelyard::search::symbolic {
namespace {

class ArrivalCompiler {
public:
    ArrivalCompiler(RuleFunctions& rules, Changes& changes)
        : rules_(rules),
          functions_(rules.functions()),
          changes_(changes),
          stands_(rules.encoding().whereabouts.stands),
          room_(stands_.model.room) {}

    std::vector<Transition> run(Transition transition, const Arrival& arrival) {
        pending_.push_back({std::move(transition), arrival, room_.most_forced_moves});
        while (!pending_.empty()) {
            Branch branch = std::move(pending_.back());
            pending_.pop_back();
            branch.transition.to = stands_.of[branch.arrival.to];
            if (branch.moves_left > 0) follow(branch);
            if (branch.transition.guard != Function::zero) outcomes_.push_back(std::move(branch.transition));
        }
        return std::move(outcomes_);
    }

private:
    struct Branch {
        Transition transition;
        Arrival arrival;
        std::size_t moves_left;
    };

    /// Leaves the branch with the states in which the player comes to rest here.
    void follow(Branch& branch) {
        const Arrival& arrival = branch.arrival;
        if (resets_on_entry(room_, arrival.from, arrival.to)) {
            changes_.reset(branch.transition, room_.zone_room_at(arrival.to));
        }
        for (const ActionId id : room_.triggers_at(arrival.to)) {
            if (arrival.sets_off(room_, room_.actions[id])) fire(branch, room_.actions[id]);
        }
        const std::optional<Direction> way = drift_at(room_.places[arrival.to], arrival.momentum);
        if (!way) return;
        const Function can_go_on =
            allows(branch, [&](const Probe& probe) { return objection_to_step(probe, arrival.to, *way); });
        split(branch, can_go_on, branch.transition, {arrival.to, room_.places[arrival.to].toward(*way), way});
    }

    void fire(Branch& branch, const ActionDefinition& trigger) {
        const PlaceId here = branch.arrival.to;
        const Function fires = allows(branch, [&](const Probe& probe) {
            return objection_to_action(probe, the_player, here, trigger);
        });
        Transition& transition = branch.transition;
        if (functions_.both(transition.guard, fires) == Function::zero) return;
        Transition fired = transition;
        changes_.do_action(fired, trigger);
        if (trigger.goes_to()) {
            split(branch, fires, std::move(fired), Arrival::by_sending(here, trigger.goes_to()));
            return;
        }
        // The player is in the same place either way, so one transition does for both.
        for (const auto& [level, function] : fired.change) {
            const auto otherwise = transition.change.try_emplace(level, rules_.variable(level)).first;
            otherwise->second = functions_.choose(fires, function, otherwise->second);
        }
    }

    /// Settles the branch, and gives the states before the command in which a rule then has no objection.
    Function allows(Branch& branch, const auto& objection) {
        Transition& transition = branch.transition;
        rules_.settle(transition.from, transition.to, transition.change);
        const Function is_allowed = rules_.learn(
            transition.to, [&](const Probe& probe) { return objection(probe) == Reason::none; },
            branch.arrival.to);
        return functions_.after(is_allowed, transition.change);
    }

    /// Where the condition holds, the player goes on to another arrival.
    void split(Branch& branch, Function condition, Transition onward, const Arrival& next) {
        onward.guard = functions_.both(onward.guard, condition);
        branch.transition.guard = functions_.both(branch.transition.guard, functions_.negation(condition));
        if (onward.guard != Function::zero) {
            pending_.push_back({std::move(onward), next, branch.moves_left - 1});
        }
    }

    RuleFunctions& rules_;
    Functions& functions_;
    Changes& changes_;
    const Stands& stands_;
    const RoomData& room_;
    std::vector<Branch> pending_;
    std::vector<Transition> outcomes_;
};

}  // namespace

bool is_eventful(const RoomData& room, const Arrival& arrival) {
    return room.places[arrival.to].has_moving_floor() || resets_on_entry(room, arrival.from, arrival.to) ||
           std::ranges::any_of(room.triggers_at(arrival.to),
                               [&](ActionId id) { return arrival.sets_off(room, room.actions[id]); });
}

std::vector<Transition> outcomes_of(Transition transition, const Arrival& arrival, RuleFunctions& rules,
                                    Changes& changes) {
    return ArrivalCompiler(rules, changes).run(std::move(transition), arrival);
}

}  // namespace steelyard::search::symbolic
