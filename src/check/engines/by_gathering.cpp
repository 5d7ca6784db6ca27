#include <algorithm>
#include <utility>

#include "check/compiled/playback.hpp"
#include "check/compiled/shortening.hpp"
#include "check/engines/compiled_engine.hpp"
#include "check/monotone/traps.hpp"

namespace steelyard::search::symbolic {
namespace {

/// Tests whether an expression holds, at any stand.
Errand::Test test_of(CompiledRoom& room, const Expression& expression) {
    Table<StandId, Function> functions;
    for (const StandId stand : room.stands.all.ids()) functions.add(room.rules.value(stand, expression));
    return [&room, functions](StandId stand, std::span<const Value> values) {
        return room.functions.evaluate(functions[stand], values) != 0;
    };
}

Errand::Test test_of(const CompiledRoom& room, Status status) {
    return [&room, status](StandId stand, std::span<const Value> values) {
        return room.status_of(stand, values) == status;
    };
}

Aim aim_of(const Errand::Test& is_target, const Errand::Test& may_pass) {
    return {
        [=](const Transition& /*last*/, const State& state) { return is_target(state.stand, state.values); },
        [=](const State& state) { return may_pass(state.stand, state.values); }};
}

/// The states along a path, from the start to its end.
std::vector<State> states_along(const CompiledRoom& room, const Path& path) {
    std::vector<State> states{room.start};
    for (const TransitionId id : path) {
        states.push_back(states.back());
        room.make(room.transitions[id], states.back());
    }
    return states;
}

/// Whether the room is still being played until the path's end.
bool is_playable(const CompiledRoom& room, const Path& path) {
    std::vector<State> states = states_along(room, path);
    states.pop_back();
    return std::ranges::all_of(states, [&](const State& state) {
        return room.status_of(state.stand, state.values) == Status::playing;
    });
}

std::optional<Trace> find_win(CompiledRoom& room, const Monotony& monotony, const Expression* avoid) {
    const Errand::Test is_avoided = test_of(room, avoid != nullptr ? *avoid : Expression{0});
    const auto is = [&](Status status, StandId stand, std::span<const Value> values) {
        return room.status_of(stand, values) == status && !is_avoided(stand, values);
    };
    const Errand errand{[&is](auto stand, auto values) { return is(Status::won, stand, values); },
                        [&is](auto stand, auto values) { return is(Status::playing, stand, values); }};
    const std::optional<Path> path = run_errand(monotony, errand, room.start);
    if (!path) return std::nullopt;
    return trace_of(room, shortened(room, *path, aim_of(errand.is_target, errand.may_pass)));
}

/// A gain might win the room too soon, so the search goes on past a win, and its path counts only if it did
/// not.
void seek_never(CompiledRoom& room, const Expression& never, Finding& finding) {
    const Errand errand{test_of(room, never), std::not_fn(test_of(room, Status::lost))};
    std::optional<Path> path = run_errand(Monotony(room, std::array{&never}), errand, room.start);
    if (!path) finding.settle({});
    if (!path || !is_playable(room, *path)) return;
    path = shortened(room, *path, aim_of(errand.is_target, errand.may_pass));
    settle_never(finding, trace_of(room, *path));
}

/// Finds the softlocks of a monotone game whose start can be won.
class GatheringSoftlocks {
public:
    GatheringSoftlocks(CompiledRoom& room, const Monotony& monotony)
        : room_(room),
          monotony_(monotony),
          games_(room, monotony),
          to_the_end_{std::not_fn(test_of(room, Status::playing)), test_of(room, Status::playing)} {}

    /// Gives them until `listen` returns false. Returns whether it is sure that there are no others, or no
    /// others of another cause.
    bool list(const std::function<bool(Trace)>& listen) {
        TrapFinder finder(monotony_, games_);
        bool has_traps = false;
        bool is_whole = true;
        for (const PureGames::Drop drop : games_.drops()) {
            const std::optional<Path> path = finder.path_into_trap(drop);
            if (!path) continue;
            std::optional<Trace> trace = softlock_along(*path);
            has_traps = true;
            is_whole = is_whole && trace;
            if (trace && !listen(std::move(*trace))) return false;
        }
        // In a pure game, a player who gets back to the start can win, since they have no less than they
        // began with.
        return monotony_.is_pure ? is_whole : !has_traps && list_first(listen);
    }

private:
    /// With no traps the player can always get back to the start, so a gain that sure moves lead to from
    /// there stays within reach for ever. A state then has a softlock ahead of it just if it has one after
    /// that gain.
    bool list_first(const std::function<bool(Trace)>& listen) {
        Errand errand = to_the_end_;
        std::vector<bool> is_in_reach;
        errand.on_round = [&](const State& state, std::span<const StandId> /*region*/) {
            is_in_reach = games_.in_reach_of_start(state.values);
        };
        errand.choice = [&](TransitionId gain, std::span<const Value> /*values*/) {
            const bool can_wait =
                monotony_.is_safe[gain.index()] && is_in_reach[room_.transitions[gain].from.index()];
            return can_wait ? Errand::Choice::at_once : Errand::Choice::perhaps;
        };
        errand.is_more_better = false;
        const std::optional<Path> path = find_stuck_state(monotony_, errand);
        if (std::optional<Trace> trace = path ? softlock_along(*path) : std::nullopt) {
            listen(std::move(*trace));
        }
        return !path;
    }

    [[nodiscard]] bool is_stuck(const State& state) const {
        return !run_errand(monotony_, to_the_end_, state);
    }

    /// Cuts a path at the first state that cannot win, and shortens it. It gives nothing unless that is a
    /// softlock.
    [[nodiscard]] std::optional<Trace> softlock_along(Path path) {
        if (!is_playable(room_, path) || !is_stuck(states_along(room_, path).back())) return std::nullopt;
        for (bool is_shortened = false;; is_shortened = true) {
            const std::vector<State> states = states_along(room_, path);
            const auto first =
                std::ranges::partition_point(states, [this](const State& state) { return !is_stuck(state); });
            if (is_shortened && first + 1 == states.end()) break;
            path.resize(static_cast<std::size_t>(first - states.begin()));
            const Transition* const fatal = &room_.transitions[path.back()];
            path = shortened(room_, path, {[&](const Transition& last, const State& state) {
                                 return &last == fatal && is_stuck(state);
                             }});
        }
        if (may_be_stuck(room_, states_along(room_, path).back())) return std::nullopt;
        return trace_of(room_, path, path.size() - 1);
    }

    CompiledRoom& room_;
    const Monotony& monotony_;
    PureGames games_;
    Errand to_the_end_;
};

/// It saves little where there is little to gather. And it tries each order of the actions that spend
/// something, so where there are many it is good only for a first solution.
std::uint64_t share_of_gathering(const RoomData& room, bool /*allow_reset*/) {
    constexpr int few = 8;
    constexpr int many = 16;
    const auto is_weightless = [&](const Pile& pile) { return room.things[pile.thing].weight == 0; };
    const auto spends = [](const ActionDefinition& action) {
        return !action.all(Effect::Kind::spend).empty();
    };
    if (std::ranges::count_if(room.start, is_weightless) + std::ssize(room.actions) < few) return 3;
    return std::ranges::count_if(room.actions, spends) < many ? 100 : 25;
}

void answer_by_gathering(CompiledRoom& room, const Question& question, Answer& answer, const Nevers& nevers) {
    if (question.needs_shortest) return;
    const Monotony monotony(room, std::span(&question.avoid, question.avoid != nullptr ? 1 : 0));
    if (!monotony.has_gains) return;
    if (!answer.win.is_settled) answer.win.settle(find_win(room, monotony, question.avoid));
    const auto keep_first = [&](Trace trace) {
        answer.softlock.settle(std::move(trace));
        return false;
    };
    if (answer.win.trace && !answer.softlock.is_settled &&
        GatheringSoftlocks(room, monotony).list(keep_first)) {
        answer.softlock.settle({});
    }
    for (const auto& [never, finding] : nevers) seek_never(room, *never, *finding);
}

bool list_dead_ends_by_gathering(CompiledRoom& room, const CompiledEngine::DeadEndListener& listen) {
    const Monotony monotony(room, {});
    return monotony.has_gains && GatheringSoftlocks(room, monotony).list([&](Trace trace) {
        listen(std::move(trace));
        return true;
    });
}

CompiledEngine::Surveyor gathering_surveyor(CompiledRoom& room) {
    return
        [&room, monotony = Monotony(room, {})](const State& from, const CompiledEngine::Observer& observe) {
            const auto show = [&](const State& state, std::span<const StandId> region) {
                observe(state.values, region);
            };
            const Errand errand{.is_target = test_of(room, Status::won),
                                .may_pass = test_of(room, Status::playing),
                                .on_round = show};
            return monotony.has_gains && !run_errand(monotony, errand, from);
        };
}

}  // namespace

const CompiledEngine by_gathering{.counting = Counting::in_hand,
                                  .share = share_of_gathering,
                                  .answer = answer_by_gathering,
                                  .list_dead_ends = list_dead_ends_by_gathering,
                                  .surveyor = gathering_surveyor};

}  // namespace steelyard::search::symbolic
