#include "check/monotone/gatherer.hpp"

#include <algorithm>
#include <utility>

#include "check/certain.hpp"

namespace steelyard::search::symbolic {

Gatherer::Gatherer(const Monotony& monotony, const Errand& errand)
    : monotony_(monotony), room_(monotony.room), errand_(errand), visits_(room_.stands.all.size()) {
    room_.meter.spend_steps(visits_.size() / 32);
}

bool Gatherer::is_free_move(TransitionId id, const State& state) const {
    const Transition& move = monotony_.transitions[id];
    return monotony_.roles[id] == Monotony::Role::move && room_.is_enabled(move, state.values) &&
           !monotony_.moves_a_clock(move, state.values);
}

std::optional<StandId> Gatherer::flood(const State& state, const Errand::Test& stops_at) {
    const auto meet = [&](StandId stand, TransitionId by) {
        Visit& visit = visits_[stand];
        if (std::exchange(visit.flood, floods_) == floods_) return;
        visit.by = by;
        visit.from.clear();
        queue_.push_back(stand);
    };
    ++floods_;
    queue_.clear();
    meet(state.stand, {});
    for (std::size_t head = 0; head < queue_.size();) {
        const StandId stand = queue_[head++];
        room_.meter.spend_moves(1);
        if (stops_at(stand, state.values)) return stand;
        if (!errand_.may_pass(stand, state.values)) continue;
        for (const TransitionId id : monotony_.leaving[stand]) {
            if (!is_free_move(id, state)) continue;
            const StandId next = monotony_.transitions[id].to;
            meet(next, id);
            visits_[next].from.push_back(stand);
        }
    }
    return std::nullopt;
}

void Gatherer::find_region(const State& state) {
    region_.assign(1, state.stand);
    visits_[state.stand].region = floods_;
    for (std::size_t head = 0; head < region_.size(); ++head) {
        for (const StandId from : visits_[region_[head]].from) {
            if (std::exchange(visits_[from].region, floods_) != floods_) region_.push_back(from);
        }
    }
}

Errand::Choice Gatherer::choice(TransitionId id, const State& state) const {
    using enum Errand::Choice;
    using Role = Monotony::Role;
    const Transition& transition = monotony_.transitions[id];
    const Role role = monotony_.roles[id];
    const bool takes_time = monotony_.moves_a_clock(transition, state.values);
    if ((role == Role::redundant && !takes_time) || !room_.is_enabled(transition, state.values)) return never;
    if (errand_.keeps_to_gains && (takes_time || role == Role::other)) return never;
    if (role == Role::move || role == Role::other) return perhaps;
    if (!room_.changes_anything(transition, state.values)) return never;
    const Errand::Choice wish = errand_.choice ? errand_.choice(id, state.values) : at_once;
    if (wish == never || (wish == perhaps && errand_.keeps_to_gains)) return never;
    return takes_time ? perhaps : wish;
}

bool Gatherer::is_due(TransitionId id, const State& state) const {
    return monotony_.roles[id] == Monotony::Role::gain && choice(id, state) == Errand::Choice::at_once;
}

bool Gatherer::sees_gain_beyond(const State& state) const {
    return std::ranges::any_of(queue_, [&](StandId stand) {
        return visits_[stand].region != floods_ &&
               std::ranges::any_of(monotony_.leaving[stand],
                                   [&](TransitionId id) { return is_due(id, state); });
    });
}

std::optional<StandId> Gatherer::gather(State& state, Path& made) {
    for (Path round;; round.clear()) {
        if (const auto target = flood(state, errand_.is_target)) return target;
        find_region(state);
        if (errand_.on_round) errand_.on_round(state, region_);
        if (!errand_.may_pass(state.stand, state.values)) return std::nullopt;
        for (const StandId stand : region_) {
            std::ranges::copy_if(monotony_.leaving[stand], std::back_inserter(round),
                                 [&](TransitionId id) { return is_due(id, state); });
        }
        if (round.empty()) return std::nullopt;
        const StandId here = state.stand;
        for (const TransitionId id : round) {
            if (!is_due(id, state)) continue;
            room_.make(monotony_.transitions[id], state, errand_.clamps_counters);
            made.push_back(id);
            if (errand_.is_target(state.stand, state.values)) return state.stand;
        }
        state.stand = here;
    }
}

Path Gatherer::exits(const State& state) const {
    Path exits;
    if (!errand_.may_pass(state.stand, state.values)) return exits;
    for (const StandId stand : region_) {
        std::ranges::copy_if(monotony_.leaving[stand], std::back_inserter(exits), [&](TransitionId id) {
            const bool stays =
                visits_[monotony_.transitions[id].to].region == floods_ && is_free_move(id, state);
            return !stays && choice(id, state) != Errand::Choice::never;
        });
    }
    return exits;
}

/// A gain may have turned a stand on the way into a target, and then the path ends there.
Path Gatherer::with_walks(State state, const Path& made, StandId end) {
    Path path;
    for (std::size_t at = 0; at <= made.size(); ++at) {
        const StandId wanted = at < made.size() ? monotony_.transitions[made[at]].from : end;
        const auto is_there = [&](StandId stand, std::span<const Value> values) {
            return stand == wanted || errand_.is_target(stand, values);
        };
        const StandId reached = certain(flood(state, is_there));
        const auto walked = static_cast<std::ptrdiff_t>(path.size());
        for (StandId stand = reached; stand != state.stand; stand = monotony_.transitions[path.back()].from) {
            path.push_back(visits_[stand].by);
        }
        std::reverse(path.begin() + walked, path.end());
        if (at == made.size() || errand_.is_target(reached, state.values)) break;
        room_.make(monotony_.transitions[path.emplace_back(made[at])], state, errand_.clamps_counters);
    }
    return path;
}

}  // namespace steelyard::search::symbolic
