#include "check/summaries/crossings.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::search::symbolic {

Crossings::Crossings(CompiledRoom& room, const Puzzle& puzzle, SummaryCache& cache)
    : room_(room),
      puzzle_(puzzle),
      scope_{.may_make = std::vector<bool>(room.transitions.size()),
             .may_pass = Table<StandId, Function>(room.stands.all.size(), Function::zero)} {
    for (const TransitionId id : puzzle.inner) {
        scope_.may_make[id.index()] = room.transitions[id].move.verb != Command::Verb::reset;
    }
    for (const StandId stand : puzzle.interior) scope_.may_pass[stand] = Function::one;
    for (const StandId port : puzzle.ports) {
        const Function status = room.rules.status(port);
        if (status == puzzle.status) {
            scope_.may_pass[port] = Function::one;
        } else if (std::ranges::includes(puzzle.visible, room.functions.support(status))) {
            scope_.may_pass[port] = room.rules.has_status(port, Status::playing);
        }
    }
    for (const Level level : puzzle.visible) scope_.features.push_back(room.rules.variable(level));
    for (const PanId pan : room.model.room.pans.ids()) {
        const Function weight = room.rules.pan_weight(pan);
        if (puzzle.hidden.contains(room.functions.level(weight))) scope_.features.push_back(weight);
    }
    Explorer explorer(room, puzzle, scope_, cache);
    for (const StandId port : puzzle.ports) {
        if (!puzzle.resets.contains(port)) continue;
        for (State& state : states_at(port)) add_crossings(std::move(state), explorer);
    }
}

std::vector<State> Crossings::states_at(StandId stand) const {
    std::vector<State> states{{stand, room_.start.values}};
    for (const Level level : puzzle_.lasting) {
        for (std::size_t index = states.size(); index-- > 0;) {
            states.push_back(states[index]);
            Value& value = states.back().values[level];
            value = 1 - value;
        }
    }
    return states;
}

void Crossings::add_crossings(State state, Explorer& explorer) {
    Functions& functions = room_.functions;
    Function guard = functions.apply(Functions::Operation::equal, puzzle_.status,
                                     static_cast<std::int64_t>(Status::playing));
    for (const Level level : puzzle_.lasting) {
        guard = functions.both(guard, functions.equals(level, state.values[level]));
    }
    Path lead{puzzle_.resets.at(state.stand)};
    room_.make(room_.transitions[lead.front()], state);

    // Ports that are a walk apart share a search.
    NoveltySearch walks(room_, scope_, state);
    walks.advance();
    const auto shared = std::ranges::find_if(explorations_, [&](const Exploration& one) {
        return one.root.values == state.values && std::ranges::count(walks.region(), one.root.stand) > 0 &&
               functions.evaluate(scope_.may_pass[one.root.stand], state.values) != 0;
    });
    const Exploration& exploration =
        shared != explorations_.end()
            ? *shared
            : explorations_.emplace_back(Exploration{state, explorer.arrivals_from(state)});
    std::ranges::copy(walks.path_by({}, exploration.root.stand), std::back_inserter(lead));
    for (std::size_t index = 0; index < exploration.arrivals.size(); ++index) {
        const Explorer::Arrival& arrival = exploration.arrivals[index];
        constexpr std::size_t bytes_of_an_assignment = 48;
        room_.meter.spend_bytes(sizeof(Transition) + sizeof(Origin) +
                                (arrival.visible.size() * bytes_of_an_assignment));
        transitions_.push_back({{Command::Verb::reset}, state.stand, arrival.port, guard, arrival.visible});
        origins_.push_back({lead, &exploration, index});
    }
}

Path Crossings::path_of(std::size_t index) const {
    auto [path, exploration, arrival] = origins_[index];
    const Explorer::Arrival& end = exploration->arrivals[arrival];
    std::ranges::copy(NoveltySearch(room_, scope_, exploration->root).path_by(end.changes, end.port),
                      std::back_inserter(path));
    return path;
}

std::optional<State> Crossings::way_out(State state) const {
    const auto reset = puzzle_.resets.find(state.stand);
    if (reset == puzzle_.resets.end()) return std::nullopt;
    room_.make(room_.transitions[reset->second], state);
    NoveltySearch walks(room_, scope_, state);
    walks.advance();
    const auto port =
        std::ranges::find_if(walks.region(), [&](StandId stand) { return puzzle_.ports.contains(stand); });
    if (port == walks.region().end()) return std::nullopt;
    state.stand = *port;
    return state;
}

}  // namespace steelyard::search::symbolic
