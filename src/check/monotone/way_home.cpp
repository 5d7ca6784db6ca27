#include "check/monotone/way_home.hpp"

#include <algorithm>

namespace steelyard::search::symbolic {

WayHome::WayHome(const Monotony& monotony)
    : monotony_(monotony), room_(monotony.room), leaving_(room_.stands.all.size()), entering_(leaving_) {
    for (const TransitionId id : room_.transitions.ids()) {
        if (monotony.roles[id] != Monotony::Role::move || !monotony.is_lasting[id.index()]) continue;
        leaving_[room_.transitions[id].from].push_back(id);
        entering_[room_.transitions[id].to].push_back(id);
    }
}

std::vector<bool> WayHome::spread(const Moves& moves, StandId Transition::* end, const State& state) const {
    std::vector<bool> is_met(moves.size());
    is_met[room_.start.stand.index()] = true;
    for (std::vector<StandId> pending{room_.start.stand}; !pending.empty();) {
        const StandId stand = pending.back();
        pending.pop_back();
        room_.meter.spend_moves(1);
        for (const TransitionId id : moves[stand]) {
            const Transition& move = room_.transitions[id];
            if (is_met[(move.*end).index()] || !room_.is_enabled(move, state.values)) continue;
            is_met[(move.*end).index()] = true;
            pending.push_back(move.*end);
        }
    }
    return is_met;
}

bool WayHome::is_certain_from(const State& state) {
    from_home_ = spread(leaving_, &Transition::to, state);
    const std::vector<bool> to_home = spread(entering_, &Transition::from, state);
    const auto is_safe = [&](StandId stand) {
        return to_home[stand.index()] || is_won_at(room_.model.room, room_.stands.all[stand].places.front());
    };
    return is_safe(state.stand) && std::ranges::all_of(monotony_.one_way, [&](TransitionId id) {
               return is_safe(room_.transitions[id].to);
           });
}

}  // namespace steelyard::search::symbolic
