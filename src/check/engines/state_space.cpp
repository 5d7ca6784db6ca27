#include "check/engines/state_space.hpp"

#include <algorithm>
#include <stdexcept>

namespace steelyard::search::symbolic {
namespace {

bool is_any(const Transition& /*transition*/) {
    return true;
}

}  // namespace

StateSpace::StateSpace(CompiledRoom& compiled, StateSets& shared, const Table<TransitionId, Transition>& all,
                       const State& start)
    : room(compiled),
      sets(shared),
      transitions(all),
      origin(room.encoding.with_position(start)),
      relations_(room.functions, room.meter),
      steps_([this] {
          std::vector<Saturation::Step> steps;
          for (const Transition& transition : transitions) {
              const ThingId thing = transition.move.thing;
              steps.push_back({relation_of(transition), thing && !room.model.room.things[thing].is_kept});
          }
          return steps;
      }()),
      forwards_(sets, relations_, room.meter, steps_) {}

Relation StateSpace::relation_of(const Transition& transition) {
    Functions& functions = room.functions;
    const Encoding::Position from = room.encoding.positions[transition.from];
    const Encoding::Position to = room.encoding.positions[transition.to];
    Function guard = functions.both(transition.guard, functions.equals(from.level, from.value));
    Assignments change = transition.change;
    // Unless a block is pushed out of the way, the variable that the player comes into was empty.
    if (to.level != from.level && !change.contains(to.level)) {
        guard = functions.both(guard, functions.equals(to.level, 0));
    }
    change.try_emplace(from.level, Function::zero);
    change[to.level] = functions.constant(to.value);
    return relations_.of(guard, change);
}

Saturation StateSpace::forwards_by(const std::function<bool(const Transition&)>& is_wanted) {
    std::vector steps = steps_;
    for (const TransitionId id : transitions.ids()) {
        if (!is_wanted(transitions[id])) steps[id.index()].relation = Relation::empty;
    }
    return {sets, relations_, room.meter, steps};
}

StateSet StateSpace::where(StateSet set, const Expression& condition) {
    return sets.where(
        set, room.rules.by_position([&](StandId stand) { return room.rules.value(stand, condition); }));
}

StateSet StateSpace::where(StateSet set, Status status) {
    return sets.where(
        set, room.rules.by_position([&](StandId stand) { return room.rules.has_status(stand, status); }));
}

StateSet StateSpace::reachable(StateSet allowed) {
    const StateSet start = sets.intersect(sets.only(origin), allowed);
    open_ = where(allowed, Status::playing);
    playing_ = forwards_.closure(start, open_);
    check_overflow(playing_);
    return sets.unite(sets.unite(start, playing_),
                      forwards_.successors(playing_, sets.subtract(allowed, open_)));
}

void StateSpace::check_overflow(StateSet playing) {
    using enum Functions::Operation;
    Functions& functions = room.functions;
    for (const Transition& transition : transitions) {
        for (const auto& [level, value] : transition.change) {
            if (!room.encoding.may_overflow[level]) continue;
            const Function is_outside =
                functions.either(functions.apply(less, value, 0),
                                 functions.apply(greater_or_equal, value, room.encoding.domains[level]));
            const auto [at, position] = room.encoding.positions[transition.from];
            const Function overflows =
                functions.both(functions.both(is_outside, transition.guard), functions.equals(at, position));
            if (sets.where(playing, overflows) != StateSet::empty) throw Overflow{};
        }
    }
}

Saturation StateSpace::backwards_by(const std::function<bool(const Transition&)>& is_wanted) {
    std::vector steps = steps_;
    for (const TransitionId id : transitions.ids()) {
        Relation& relation = steps[id.index()].relation;
        relation = is_wanted(transitions[id]) ? relations_.reversed(relation) : Relation::empty;
    }
    return {sets, relations_, room.meter, steps};
}

StateSet StateSpace::leading_to(StateSet targets, StateSet within) {
    return backwards_by(is_any).closure(targets, sets.unite(targets, where(within, Status::playing)));
}

/// Walking to a reset settles most states at once, so things need be moved only in the few that are left.
StateSet StateSpace::leading_to_start_or(StateSet targets, StateSet within) {
    const auto moves_nothing = [](const Transition& transition) { return !transition.move.thing; };
    const StateSet playing = where(within, Status::playing);
    const StateSet known =
        sets.unite(targets, backwards_by(moves_nothing).closure(sets.only(origin), playing));
    const StateSet rest = sets.subtract(playing, known);
    Saturation backwards = backwards_by(is_any);
    return sets.unite(known, backwards.closure(backwards.successors(known, rest), rest));
}

StateSet StateSpace::sources_of(TransitionId transition, StateSet targets, StateSet within) {
    return forwards_.image(targets, relations_.reversed(steps_[transition.index()].relation), within);
}

TransitionId StateSpace::step_back(std::vector<Value>& state, StateSet sources,
                                   const std::function<bool(const Transition&)>& is_wanted) {
    const StandId stand = room.encoding.without_position(state).stand;
    const StateSet target = sets.only(state);
    for (const TransitionId id : transitions.ids()) {
        if (transitions[id].to != stand || !is_wanted(transitions[id])) continue;
        const StateSet before = sources_of(id, target, sources);
        if (before == StateSet::empty) continue;
        state = sets.nearest(before, origin);
        return id;
    }
    throw std::logic_error("no transition leads to a state that was reached");
}

Path StateSpace::path_to(StateSet targets) {
    if (sets.contains(targets, origin)) return {};
    std::vector<Value> state = sets.nearest(targets, origin);
    Path path;
    if (!sets.contains(open_, state)) path.push_back(step_back(state, playing_, is_any));
    for (const std::uint32_t step : forwards_.steps_back(sets.only(origin), open_, state)) {
        path.emplace_back(step);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace steelyard::search::symbolic
