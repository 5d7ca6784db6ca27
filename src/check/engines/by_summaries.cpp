#include <algorithm>
#include <set>
#include <utility>

#include "check/compiled/playback.hpp"
#include "check/compiled/shortening.hpp"
#include "check/engines/compiled_engine.hpp"
#include "check/engines/state_space.hpp"
#include "check/summaries/summary.hpp"

namespace steelyard::search::symbolic {
namespace {

/// Settles each finding on which a summary's upper and lower lists agree.
class SummaryProof {
public:
    SummaryProof(CompiledRoom& room, std::vector<Puzzle> puzzles, const Expression* avoid, bool seeks_traps)
        : room_(room),
          seeks_traps_(seeks_traps),
          summary_(room, std::move(puzzles)),
          sets_(room.functions, room.meter, summary_.unused()),
          upper_(room, sets_, summary_.upper, summary_.of(room.start)),
          lower_(room, sets_, summary_.lower, summary_.of(room.start)),
          avoid_(avoid) {
        // A hub stands for many places, at some of which there may be nothing to avoid.
        const Function is_allowed = room.functions.negation(room.rules.by_position([&](StandId stand) {
            return avoid == nullptr || summary_.is_hub(stand) ? Function::zero
                                                              : room.rules.value(stand, *avoid);
        }));
        allowed_ = sets_.where(sets_.everything(), is_allowed);
        possible_ = upper_.reachable(allowed_);
        certain_ = lower_.reachable(allowed_);
    }

    void answer(Answer& answer, const Nevers& nevers) {
        const auto is_won = [this](const State& state) {
            return room_.status_of(state.stand, state.values) == Status::won;
        };
        if (!answer.win.is_settled) {
            const StateSet wins = upper_.where(possible_, Status::won);
            std::optional<Trace> trace = trace_to(wins, is_won);
            if (trace || wins == StateSet::empty) answer.win.settle(std::move(trace));
        }
        if (answer.win.trace && !answer.softlock.is_settled) settle_softlock(answer.softlock);
        for (const auto& [never, finding] : nevers) {
            if (finding->is_settled) continue;
            const StateSet breaks = sets_.where(possible_, summary_.may_hold(*never));
            std::optional<Trace> trace = trace_to(
                breaks, [&, condition = never](const State& state) { return holds(*condition, state); });
            if (trace || breaks == StateSet::empty) settle_never(*finding, std::move(trace));
        }
    }

    /// Gives a softlock of each cause until `listen` returns false. Returns whether there are no others.
    bool list_softlocks(const std::function<bool(Trace)>& listen) {
        const StateSet ends = sets_.subtract(possible_, upper_.where(possible_, Status::playing));
        alive_ = lower_.leading_to(ends, possible_);
        if (seeks_traps_ && list_traps(listen)) return false;
        const StateSet at_hubs = sets_.where(possible_, room_.rules.by_position([this](StandId stand) {
            return summary_.is_hub(stand) ? Function::one : Function::zero;
        }));
        const StateSet doubtful = sets_.subtract(sets_.subtract(possible_, alive_), at_hubs);
        if (doubtful == StateSet::empty) return has_way_out();

        const StateSet hopeful = upper_.leading_to(ends, possible_);
        dead_ = sets_.subtract(possible_, hopeful);
        const StateSet before = lower_.where(sets_.intersect(certain_, alive_), Status::playing);
        std::set<Transition::Cause> known;
        for (const TransitionId id : summary_.lower.ids()) {
            const Transition::Cause cause = summary_.lower[id].cause();
            const bool is_known = id.index() < summary_.outer.size() && known.contains(cause);
            const StateSet sources = is_known ? StateSet::empty : lower_.sources_of(id, dead_, before);
            if (sources == StateSet::empty) continue;
            Path path = lower_.path_to(sources);
            path.push_back(id);
            std::optional<Trace> trace = softlock_along(summary_.expanded(path));
            if (trace && !listen(std::move(*trace))) return false;
            // Crossings are many and much alike, and they come last.
            if (id.index() >= summary_.outer.size()) break;
            if (trace) known.insert(cause);
        }
        if (!has_way_out()) return false;
        const StateSet unsure = sets_.intersect(doubtful, hopeful);
        if (const StateSet reached = sets_.intersect(unsure, certain_); reached != StateSet::empty) {
            note_doubt(sets_.nearest(reached, upper_.origin), ends);
        } else if (unsure != StateSet::empty || known.empty()) {
            note_doubt(upper_.origin, sets_.subtract(doubtful, certain_));
        }
        return unsure == StateSet::empty && has_only(known, hopeful);
    }

    /// The index of a puzzle whose summary may be why a finding was left open. Nothing can be asked after
    /// this.
    [[nodiscard]] std::optional<std::size_t> suspect() {
        if (trap_ || doubted_ == StateSet::empty) return trap_;
        upper_.origin = lower_.origin = doubted_from_;
        const StateSet targets = sets_.intersect(upper_.reachable(allowed_), doubted_);
        if (targets == StateSet::empty) return std::nullopt;
        const StateSet certain = lower_.reachable(allowed_);
        const Path path = upper_.path_to(targets);
        const auto is_reached = [&](const State& state) {
            const auto [level, value] = room_.encoding.positions[state.stand];
            return sets_.where(certain, room_.functions.equals(level, value)) != StateSet::empty;
        };
        // The path may change more than it needs to, so a place that the lower list never gets to tells most.
        const std::optional<std::size_t> by_place = last_puzzle_before(path, std::not_fn(is_reached));
        return by_place ? by_place : last_puzzle_before(path, [&](const State& state) {
            return !lower_.contains(certain, state);
        });
    }

private:
    using Test = std::function<bool(const State&)>;

    /// The last puzzle that a path of the upper list passes through before it comes out in a state that
    /// passes the test.
    [[nodiscard]] std::optional<std::size_t> last_puzzle_before(const Path& path, const Test& test) const {
        std::optional<std::size_t> last;
        State state = room_.encoding.without_position(upper_.origin);
        for (const TransitionId id : path) {
            room_.make(summary_.upper[id], state);
            if (summary_.is_hub(state.stand)) {
                last = summary_.puzzle_at(state.stand);
            } else if (test(state)) {
                return last;
            }
        }
        return summary_.is_hub(state.stand) ? last : std::nullopt;
    }

    /// Notes that only the upper list leads from a state to some targets, unless there is a doubt already.
    void note_doubt(std::vector<Value> from, StateSet targets) {
        if (doubted_ != StateSet::empty) return;
        doubted_from_ = std::move(from);
        doubted_ = targets;
    }
    [[nodiscard]] bool has_way_out() {
        const std::deque<WaysOut>& all = summary_.ways_out();
        const auto trap = std::ranges::find_if_not(all, &WaysOut::are_certain);
        if (trap != all.end()) trap_ = static_cast<std::size_t>(trap - all.begin());
        return !trap_;
    }

    /// Gives a trap in each puzzle where it finds one, until `listen` returns false. Returns whether it gave
    /// any.
    bool list_traps(const std::function<bool(Trace)>& listen) {
        bool has_given = false;
        for (std::size_t index = 0; index < summary_.puzzles().size(); ++index) {
            std::optional<Trace> trace =
                summary_.ways_out()[index].are_certain() ? std::nullopt : trap_in(index);
            has_given = has_given || trace;
            if (trace && !listen(std::move(*trace))) break;
        }
        return has_given;
    }

    [[nodiscard]] std::optional<Trace> trap_in(std::size_t puzzle) {
        const StateSet playing = lower_.where(certain_, Status::playing);
        for (const StandId port : summary_.puzzles()[puzzle].ports) {
            const auto [level, value] = room_.encoding.positions[port];
            const StateSet entries = sets_.where(playing, room_.functions.equals(level, value));
            if (entries == StateSet::empty) continue;
            Path path = summary_.expanded(lower_.path_to(entries));
            State state = room_.start;
            for (const TransitionId id : path) room_.make(room_.transitions[id], state);
            const std::optional<Path> rest = summary_.ways_out()[puzzle].path_into_trap(state);
            if (!rest) continue;
            path.insert(path.end(), rest->begin(), rest->end());
            if (std::optional<Trace> trace = softlock_along(path)) return trace;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool holds(const Expression& condition, const State& state) const {
        return room_.functions.evaluate(room_.rules.value(state.stand, condition), state.values) != 0;
    }
    [[nodiscard]] bool is_dead(const State& state) {
        return upper_.contains(dead_, summary_.of(state)) ||
               (seeks_traps_ && summary_.ways_out()[summary_.puzzle_at(state.stand)].is_trapped(state));
    }

    /// It gives nothing unless the lower list reaches one of the targets.
    [[nodiscard]] std::optional<Trace> trace_to(StateSet targets, const Test& is_target) {
        const StateSet reached = sets_.intersect(targets, certain_);
        if (reached == StateSet::empty) {
            note_doubt(upper_.origin, targets);
            return std::nullopt;
        }
        const Path path = summary_.expanded(lower_.path_to(reached));
        const Test may_pass = [this](const State& state) {
            return avoid_ == nullptr || !holds(*avoid_, state);
        };
        // A crossing takes no heed of what is to be avoided.
        State state = room_.start;
        for (const TransitionId id : path) {
            room_.make(room_.transitions[id], state);
            if (!may_pass(state)) return std::nullopt;
        }
        const auto is_met = [&](const Transition& /*last*/, const State& end) {
            return is_target(end) && may_pass(end);
        };
        return trace_of(room_, shortened(room_, path, {is_met, may_pass}));
    }

    void settle_softlock(Finding& softlock) {
        const auto keep_first = [&](Trace trace) {
            softlock.settle(std::move(trace));
            return false;
        };
        if (list_softlocks(keep_first) && !softlock.is_settled) softlock.settle({});
    }

    /// Cuts a path at the first state that is proved dead. It gives nothing unless the one before is proved
    /// alive.
    [[nodiscard]] std::optional<Trace> softlock_along(Path path) {
        State state = room_.start;
        const auto fatal = std::ranges::find_if(path, [&](TransitionId id) {
            room_.make(room_.transitions[id], state);
            return is_dead(state);
        });
        const Transition::Cause cause = room_.transitions[*fatal].cause();
        path.erase(fatal + 1, path.end());
        path = shortened(
            room_, path,
            {[&](const Transition& last, const State& end) { return last.cause() == cause && is_dead(end); },
             [this](const State& passed) { return !is_dead(passed); }});
        state = room_.start;
        for (std::size_t at = 0; at + 1 < path.size(); ++at) room_.make(room_.transitions[path[at]], state);
        const std::optional<State> way_out = summary_.way_out(state);
        room_.make(room_.transitions[path.back()], state);
        if (!way_out || !lower_.contains(alive_, *way_out) || may_be_stuck(room_, state)) {
            return std::nullopt;
        }
        return trace_of(room_, path, path.size() - 1);
    }

    /// Whether only outer transitions of these causes can lead from a hopeful state to a dead one.
    [[nodiscard]] bool has_only(const std::set<Transition::Cause>& causes, StateSet hopeful) {
        const StateSet before = upper_.where(hopeful, Status::playing);
        return std::ranges::all_of(summary_.upper.ids(), [&](TransitionId id) {
            const bool is_known =
                id.index() < summary_.outer.size() && causes.contains(summary_.upper[id].cause());
            return is_known || upper_.sources_of(id, dead_, before) == StateSet::empty;
        });
    }

    CompiledRoom& room_;
    /// Whether it searches the interiors from which no way out is proved.
    bool seeks_traps_;
    Summary summary_;
    StateSets sets_;
    StateSpace upper_;
    StateSpace lower_;
    const Expression* avoid_;
    StateSet allowed_ = StateSet::empty;
    /// What the upper list reaches, and what the lower does.
    StateSet possible_ = StateSet::empty;
    StateSet certain_ = StateSet::empty;
    /// The possible states that the lower list can win from, and those that the upper cannot.
    StateSet alive_ = StateSet::empty;
    StateSet dead_ = StateSet::empty;
    std::optional<std::size_t> trap_;
    std::vector<Value> doubted_from_;
    StateSet doubted_ = StateSet::empty;
};

/// Tries a task until it returns true. If it `Refines`, then after each failure one more puzzle is left
/// whole.
template <bool Refines>
bool prove(CompiledRoom& room, std::vector<Puzzle> puzzles, const Expression* avoid,
           const std::function<bool(SummaryProof&)>& task) {
    while (!puzzles.empty()) {
        SummaryProof proof(room, puzzles, avoid, Refines);
        if (task(proof)) return true;
        const std::optional<std::size_t> suspect = Refines ? proof.suspect() : std::nullopt;
        if (!suspect) break;
        puzzles.erase(puzzles.begin() + static_cast<std::ptrdiff_t>(*suspect));
    }
    return false;
}

template <bool Refines>
void answer_by_summaries(CompiledRoom& room, const Question& question, Answer& answer, const Nevers& nevers) {
    if (question.needs_shortest) return;
    std::vector<const Expression*> watched;
    if (question.avoid != nullptr) watched.push_back(question.avoid);
    for (const auto& [never, finding] : nevers) watched.push_back(never);
    prove<Refines>(room, puzzles_in(room, watched), question.avoid, [&](SummaryProof& proof) {
        proof.answer(answer, nevers);
        return answer.is_settled();
    });
}

template <bool Refines>
bool list_dead_ends_by_summaries(CompiledRoom& room, const CompiledEngine::DeadEndListener& listen) {
    const auto pass_on = [&](Trace trace) {
        listen(std::move(trace));
        return true;
    };
    return prove<Refines>(room, puzzles_in(room, {}), nullptr,
                          [&](SummaryProof& proof) { return proof.list_softlocks(pass_on); });
}

/// Its work grows only with the number of puzzles, and it soon sees when there is none. A clock in a single
/// room is read everywhere.
std::uint64_t share_of_summaries(const RoomData& room, bool allow_reset) {
    if (!allow_reset || !room.can_reset || !room.is_map()) return 0;
    if (!room.zone_rooms.empty()) return 25'600;
    return room.decays.empty() ? 100 : 0;
}

/// A puzzle that is left whole may take any time.
std::uint64_t share_of_refinement(const RoomData& room, bool allow_reset) {
    return share_of_summaries(room, allow_reset) > 0 && !room.zone_rooms.empty() ? 400 : 0;
}

}  // namespace

const CompiledEngine by_summaries{.counting = Counting::by_piles,
                                  .share = share_of_summaries,
                                  .answer = answer_by_summaries<false>,
                                  .list_dead_ends = list_dead_ends_by_summaries<false>};

const CompiledEngine by_refinement{.counting = Counting::by_piles,
                                   .share = share_of_refinement,
                                   .answer = answer_by_summaries<true>,
                                   .list_dead_ends = list_dead_ends_by_summaries<true>};

}  // namespace steelyard::search::symbolic
