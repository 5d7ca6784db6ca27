#include "check/monotone/pure_games.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "check/compiled/invariants.hpp"
#include "check/monotone/lasting_parts.hpp"

namespace steelyard::search::symbolic {

class PureGames::Builder {
public:
    Builder(CompiledRoom& room, const Monotony& monotony)
        : room_(room), functions_(room.functions), monotony_(monotony), lasting_(room) {}

    Parts build() && {
        Conditions doors;
        for (const Transition& transition : room_.transitions) {
            if (transition.from != transition.to && can_shut(transition.guard)) {
                doors.insert(transition.guard);
            }
        }
        invariants_ = invariants_of(room_, doors);
        std::set<Level> door_levels;
        for (const Function guard : doors) {
            std::ranges::copy(functions_.support(guard), std::inserter(door_levels, door_levels.end()));
        }
        for (const TransitionId id : room_.transitions.ids()) {
            room_.meter.spend_steps(4);
            if (room_.transitions[id].from != room_.transitions[id].to) add_move(id);
            if (monotony_.roles[id] == Monotony::Role::gain) add_gain(id);
        }
        for (const Transition& transition : room_.transitions) {
            const auto works_a_door = [&](const auto& one) { return door_levels.contains(one.first); };
            if (transition.move.action && std::ranges::any_of(transition.change, works_a_door) &&
                lasting_.of(transition.guard) != Function::zero) {
                add_runs_after(transition);
            }
        }
        for (const StandId stand : room_.stands.all.ids()) {
            parts_.ends.add(lasting_.of(functions_.negation(room_.rules.has_status(stand, Status::playing))));
        }
        room_.meter.spend_bytes(sizeof(Transition) * (parts_.sure.size() + parts_.hopeful.size()));
        return std::move(parts_);
    }

private:
    [[nodiscard]] Function hoped(Function guard) {
        const auto is_unordered = [this](Level level) { return !monotony_.variables[level].is_ordered; };
        const auto [known, is_new] = hopes_.try_emplace(guard);
        if (is_new) known->second = functions_.for_some(is_unordered, guard);
        return known->second;
    }

    [[nodiscard]] bool can_shut(Function guard) { return !functions_.implies(guard, lasting_.of(guard)); }

    /// A door that can be shut only from its other side is always open from this one.
    [[nodiscard]] Function sure_guard(const Transition& move) {
        return invariants_[move.from].contains(move.guard) ? Function::one : lasting_.of(move.guard);
    }

    void add_move(TransitionId id) {
        const Transition& there = room_.transitions[id];
        if (sure_guard(there) != Function::zero) {
            parts_.sure.add({{}, there.from, there.to, sure_guard(there)});
        }
        parts_.hopeful.add({{}, there.from, there.to, hoped(there.guard)});
        const auto leads_back = [&](TransitionId other) {
            const Transition& back = room_.transitions[other];
            return back.to == there.from && functions_.implies(there.guard, sure_guard(back));
        };
        if (std::ranges::none_of(room_.transitions_from(there.to), leads_back)) {
            parts_.drops.push_back({id, hoped(there.guard)});
        }
    }

    void add_gain(TransitionId id) {
        const Transition& gain = room_.transitions[id];
        const Assignments effect = monotony_.effect_of(gain);
        if (!monotony_.variables[effect.begin()->first].is_ordered) return;
        parts_.hopeful.add({gain.move, gain.from, gain.to, hoped(gain.guard), effect});
        if (monotony_.is_dependable[id.index()]) {
            parts_.sure.add({gain.move, gain.from, gain.to, gain.guard, effect});
        }
    }

    [[nodiscard]] Transition followed_by(const Transition& run, const Transition& step) {
        room_.meter.spend_steps(8);
        return {{},
                run.from,
                step.to,
                functions_.both(run.guard, functions_.after(step.guard, run.change)),
                functions_.then(run.change, step.change)};
    }

    /// A door that can shut is still sure to let the player through if they can work its switch, where that
    /// is needed, and walk there in time. Each such run is added as one move.
    void add_runs_after(const Transition& action) {
        std::vector<bool> is_met(room_.stands.all.size());
        is_met[action.to.index()] = true;
        const Transition inaction{
            {}, action.from, action.to, action.from == action.to ? Function::one : Function::zero};
        for (std::deque runs{std::pair{action, inaction}}; !runs.empty(); runs.pop_front()) {
            for (const TransitionId id : room_.transitions_from(runs.front().first.to)) {
                const Transition& step = room_.transitions[id];
                if (is_met[step.to.index()]) continue;
                Transition with = followed_by(runs.front().first, step);
                Transition without = followed_by(runs.front().second, step);
                const Function guard = lasting_.of(functions_.either(with.guard, without.guard));
                if (guard == Function::zero) continue;
                if (can_shut(step.guard)) parts_.sure.add({{}, action.from, step.to, guard});
                is_met[step.to.index()] = true;
                runs.emplace_back(std::move(with), std::move(without));
            }
        }
    }

    CompiledRoom& room_;
    Functions& functions_;
    const Monotony& monotony_;
    LastingParts lasting_;
    std::map<Function, Function> hopes_;
    Table<StandId, Conditions> invariants_;
    Parts parts_;
};

PureGames::PureGames(CompiledRoom& room, const Monotony& monotony)
    : parts_(Builder(room, monotony).build()),
      sure_(monotony, parts_.sure),
      hopeful_(monotony, parts_.hopeful) {}

std::vector<bool> PureGames::in_reach_of_start(std::span<const Value> values) const {
    const CompiledRoom& room = sure_.room;
    std::vector<bool> is_met(room.stands.all.size());
    is_met[room.start.stand.index()] = true;
    for (std::vector<StandId> pending{room.start.stand}; !pending.empty();) {
        const StandId stand = pending.back();
        pending.pop_back();
        room.meter.spend_moves(1);
        for (const TransitionId id : sure_.leaving[stand]) {
            const Transition& move = sure_.transitions[id];
            if (is_met[move.to.index()] || !room.is_enabled(move, values)) continue;
            is_met[move.to.index()] = true;
            pending.push_back(move.to);
        }
    }
    return is_met;
}

}  // namespace steelyard::search::symbolic
