#include "check/summaries/summary.hpp"

#include <algorithm>

namespace steelyard::search::symbolic {

Summary::Summary(CompiledRoom& room, std::vector<Puzzle> puzzles)
    : room_(room), puzzles_(std::move(puzzles)), hubs_(room.stands.all.size()), puzzles_at_(hubs_.size()) {
    std::vector<bool> is_inner(room.transitions.size());
    for (const Puzzle& puzzle : puzzles_) {
        for (const TransitionId id : puzzle.inner) is_inner[id.index()] = true;
    }
    for (const TransitionId id : room.transitions.ids()) {
        if (!is_inner[id.index()]) upper.add(room.transitions[outer.emplace_back(id)]);
    }
    lower = upper;
    SummaryCache own;
    SummaryCache& cache = room.summary_cache != nullptr ? *room.summary_cache : own;
    for (const Puzzle& puzzle : puzzles_) {
        add_freedoms(puzzle);
        const Crossings& crossings = crossings_.emplace_back(room, puzzle, cache);
        for (std::size_t index = 0; index < crossings.transitions().size(); ++index) {
            lower.add(crossings.transitions()[index]);
            origins_.emplace_back(crossings_.size() - 1, index);
        }
        for (const auto& [stand, hub] : puzzle.hubs) {
            if (!puzzle.interior.contains(stand)) continue;
            hubs_[stand] = hub;
            puzzles_at_[stand] = crossings_.size() - 1;
        }
    }
}

/// A variable may change to any value that some inner transition changes it to, so a latch stays on.
void Summary::add_freedoms(const Puzzle& puzzle) {
    using enum Functions::Operation;
    Functions& functions = room_.functions;
    std::set<std::tuple<StandId, Level, std::int64_t>> freedoms;
    for (const TransitionId id : puzzle.inner) {
        const Transition& transition = room_.transitions[id];
        for (const auto& [level, function] : transition.change) {
            if (!puzzle.visible.contains(level)) continue;
            const Function changes = functions.apply(not_equal, function, room_.rules.variable(level));
            for (const std::int64_t value :
                 functions.range(functions.choose(changes, function, functions.constant(-1)))) {
                if (value >= 0) freedoms.emplace(puzzle.hubs.at(transition.from), level, value);
            }
        }
    }
    for (const auto& [hub, level, value] : freedoms) {
        upper.add({{}, hub, hub, Function::one, {{level, functions.constant(value)}}});
    }
    for (const auto& [stand, hub] : puzzle.hubs) {
        if (!puzzle.ports.contains(stand)) continue;
        upper.add({{}, stand, hub});
        upper.add({{}, hub, stand});
    }
}

std::set<Level> Summary::unused() const {
    std::set<Level> levels;
    for (const Puzzle& puzzle : puzzles_) levels.insert(puzzle.hidden.begin(), puzzle.hidden.end());
    for (const StandId stand : hubs_.ids()) {
        if (!hubs_[stand] || is_hub(stand)) levels.erase(room_.encoding.positions[stand].level);
    }
    return levels;
}

State Summary::of(State state) const {
    for (const Puzzle& puzzle : puzzles_) {
        for (const Level level : puzzle.hidden) state.values[level] = 0;
    }
    if (hubs_[state.stand]) state.stand = hubs_[state.stand];
    return state;
}

std::optional<State> Summary::way_out(const State& state) const {
    const std::optional<State> outside =
        hubs_[state.stand] ? crossings_[puzzle_at(state.stand)].way_out(state) : state;
    return outside ? std::optional{of(*outside)} : std::nullopt;
}

Function Summary::may_hold(const Expression& condition) const {
    Table<StandId, Function> holds(hubs_.size(), Function::zero);
    for (const StandId stand : hubs_.ids()) {
        Function& any = holds[hubs_[stand] ? hubs_[stand] : stand];
        any = room_.functions.either(any, room_.rules.value(stand, condition));
    }
    return room_.rules.by_position([&](StandId stand) { return holds[stand]; });
}

std::deque<WaysOut>& Summary::ways_out() {
    for (std::size_t at = ways_out_.size(); at < puzzles_.size(); ++at) {
        ways_out_.emplace_back(room_, puzzles_[at], crossings_[at]);
    }
    return ways_out_;
}

Path Summary::expanded(const Path& path) const {
    Path whole;
    for (const TransitionId id : path) {
        if (id.index() < outer.size()) {
            whole.push_back(outer[id.index()]);
            continue;
        }
        const auto [puzzle, index] = origins_[id.index() - outer.size()];
        std::ranges::copy(crossings_[puzzle].path_of(index), std::back_inserter(whole));
    }
    return whole;
}

}  // namespace steelyard::search::symbolic
