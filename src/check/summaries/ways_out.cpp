#include "check/summaries/ways_out.hpp"

#include <algorithm>
#include <deque>

namespace steelyard::search::symbolic {

/// A room cannot be reset from where a block starts. From such a cell the player must be able to get away,
/// wherever the blocks are.
WaysOut::WaysOut(CompiledRoom& room, const Puzzle& puzzle, const Crossings& crossings)
    : room_(room), puzzle_(puzzle), crossings_(crossings), levels_(puzzle.visible), known_(&room.meter) {
    levels_.insert(puzzle.hidden.begin(), puzzle.hidden.end());
    constexpr int most_steps = 2;
    std::set<StandId> safe = puzzle_.ports;
    std::set<ThingId> blocks;
    for (const StandId stand : puzzle_.interior) {
        const auto gets_out = [this](const State& state) { return crossings_.way_out(state).has_value(); };
        if (std::ranges::all_of(crossings.states_at(stand), gets_out)) safe.insert(stand);
    }
    std::map<Level, Function> cells;
    for (const PlaceId cell : room_.encoding.cells.ids()) {
        const Level level = room_.encoding.cells[cell];
        if (!levels_.contains(level)) continue;
        cells[level] = room_.rules.is_blocked(cell);
        blocks.insert(room_.stands.blocks_at[cell].begin(), room_.stands.blocks_at[cell].end());
    }
    Count most_blocks = 0;
    for (const ThingId block : blocks) most_blocks += room_.model.inventory.most[block];

    Functions& functions = room_.functions;
    for (const StandId stand : puzzle_.interior) {
        const Function is_stuck = functions.negation(escapes(stand, safe, most_steps));
        std::vector<Function> nearby;
        for (const Level level : functions.support(is_stuck)) {
            if (cells.contains(level)) nearby.push_back(cells.at(level));
        }
        const Function is_possible =
            functions.apply(Functions::Operation::less_or_equal, functions.sum(nearby), most_blocks);
        if (functions.both(is_stuck, is_possible) != Function::zero) doubtful_.insert(stand);
    }
}

Function WaysOut::escapes(StandId stand, const std::set<StandId>& safe, int steps) const {
    if (safe.contains(stand) || steps == 0) return safe.contains(stand) ? Function::one : Function::zero;
    Functions& functions = room_.functions;
    Function result = Function::zero;
    for (const TransitionId id : room_.transitions_from(stand)) {
        const Transition& transition = room_.transitions[id];
        if (transition.to == stand) continue;
        const Function then = functions.after(escapes(transition.to, safe, steps - 1), transition.change);
        result = functions.either(result, functions.both(transition.guard, then));
    }
    return result;
}

std::pmr::vector<Value> WaysOut::key_of(const State& state) const {
    std::pmr::vector<Value> key(1, state.stand.index(), &room_.meter);
    for (const Level level : levels_) key.push_back(state.values[level]);
    return key;
}

/// Only inner transitions begin in the interior, and none of them changes its status.
bool WaysOut::is_trapped(const State& state) {
    if (!doubtful_.contains(state.stand) || room_.status_of(state.stand, state.values) != Status::playing) {
        return false;
    }
    if (const auto known = known_.find(key_of(state)); known != known_.end()) return known->second;
    std::pmr::set<std::pmr::vector<Value>> seen({key_of(state)}, &room_.meter);
    State here = state;
    for (std::pmr::deque<const std::pmr::vector<Value>*> waiting(1, &*seen.begin(), &room_.meter);
         !waiting.empty(); waiting.pop_front()) {
        auto value = waiting.front()->begin();
        here.stand = StandId{*value++};
        for (const Level level : levels_) here.values[level] = *value++;
        for (const TransitionId id : room_.transitions_from(here.stand)) {
            const Transition& transition = room_.transitions[id];
            room_.meter.spend_steps(4);
            if (!room_.is_enabled(transition, here.values)) continue;
            if (!doubtful_.contains(transition.to)) return known_[key_of(state)] = false;
            State next = here;
            room_.make(transition, next);
            if (const auto [entry, is_new] = seen.insert(key_of(next)); is_new) waiting.push_back(&*entry);
        }
    }
    for (const auto& key : seen) known_[key] = true;
    return true;
}

std::optional<Path> WaysOut::path_into_trap(const State& from) {
    for (NoveltySearch search(room_, crossings_.scope(), from); search.advance();) {
        State state{{}, search.values()};
        const auto trap = std::ranges::find_if(search.region(), [&](StandId stand) {
            state.stand = stand;
            return is_trapped(state);
        });
        if (trap != search.region().end()) return search.path_by(search.changes_to(search.current()), *trap);
    }
    return std::nullopt;
}

}  // namespace steelyard::search::symbolic
