#include "check/verdict.hpp"

#include <utility>

#include "check/model/model.hpp"
#include "check/review/survey.hpp"
#include "check/search/best_first.hpp"
#include "check/search/softlock_finder.hpp"
#include "check/search/tracer.hpp"
#include "check/sweep/sweep.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::search {
namespace {

bool holds_in(const World& world, const Expression& expression) {
    return holds(WorldState::of(world), expression);
}

/// Answers the questions of a verdict. What it has found stays in the result if a limit ends it.
class VerdictSearch {
public:
    VerdictSearch(const Model& model, const World& root, bool no_reset, SearchMeter& meter,
                  CheckResult& result)
        : model_(model),
          expect_(model.room.notes->expect),
          root_(root),
          no_reset_(no_reset),
          meter_(meter),
          result_(result) {
        result_ = {};
    }

    void answer_all() {
        search_everything();
        if (!result_.solution) return;

        for (const Condition& required : expect_.required) {
            if (auto cheat = shortest_win(&required.expression)) {
                result_.violations.push_back(
                    {Violation::Kind::required, required.text, 0, std::move(*cheat)});
            }
        }
        if (result_.solution->actions() < expect_.min_actions) {
            result_.violations.push_back(
                {Violation::Kind::min_actions, {}, expect_.min_actions, *result_.solution});
        }
    }

    std::optional<Trace> shortest_win(const Expression* avoid) {
        MoveRules rules{.allow_reset = !no_reset_, .wins_only = true};
        if (avoid != nullptr) rules.watch = [&](const Moment& moment) { return !holds(moment.now, *avoid); };
        BreadthFirst search(model_, rules, root_, meter_);
        const auto has_won = [&] { return static_cast<bool>(search.first_win()); };
        const auto explore = [&] {
            while (!has_won()) {
                if (search.expand_many()) continue;
                if (search.visit_next() == nullptr) break;
                search.expand();
            }
        };
        within_limits(search, explore, has_won);
        if (!has_won()) return std::nullopt;
        const auto avoids = [&](const World& world) { return avoid == nullptr || !holds_in(world, *avoid); };
        return trace_path(model_, rules, root_, search.path_to(search.first_win()), {avoids, is_won});
    }

private:
    /// Runs a search, and notes the limit if one ends it before its questions are answered.
    template <class Work, class Test>
    void within_limits(const BreadthFirst& search, const Work& work, const Test& is_answered) {
        try {
            work();
        } catch (const LimitReached& limit) {
            if (!result_.stopped_by && !is_answered()) {
                result_.stopped_by = limit.kind;
                result_.multipliers = multipliers_among(model_, search.states());
            }
        }
        result_.states = meter_.peak_states();
    }

    void search_everything() {
        // Where the player can always restart, every state of a solvable room can still win.
        const bool can_trap = no_reset_ || !model_.room.can_restart;
        const MoveRules rules{
            .allow_reset = !no_reset_, .wins_only = !can_trap && expect_.never.empty(), .watch_nevers = true};
        BreadthFirst search(model_, rules, root_, meter_);
        first_nevers_.resize(open_nevers_);
        SoftlockFinder::Path softlock;
        const auto is_answered = [&] {
            return search.first_win() && open_nevers_ == 0 && (!can_trap || !softlock.keys.empty());
        };
        const auto explore = [&] {
            SoftlockFinder finder(model_, rules, search, meter_);
            StateId stuck;
            for (bool is_exhausted = false; !is_exhausted && !is_answered();) {
                if (!stuck && is_answered_otherwise(search, rules, can_trap)) return;
                is_exhausted = !advance(search);
                if (!can_trap || !search.first_win() || stuck) continue;
                if (stuck = finder.find(); stuck) softlock = finder.path_along(search.path_to(stuck));
            }
            if (auto waiting = stuck ? finder.path_by_waiting(stuck) : std::nullopt) softlock = *waiting;
        };
        within_limits(search, explore, is_answered);
        result_.restart_would_help =
            result_.stopped_by && search.first_win() && expect_.never.empty() && !no_reset_;

        if (result_.solution) return;
        if (search.first_win()) {
            result_.solution = trace_path(model_, rules, root_, search.path_to(search.first_win()),
                                          {.at_some_moment = is_won});
        } else if (!result_.stopped_by) {
            result_.impasse = impasse_among(model_, rules, root_, search.states());
        }
        if (!softlock.keys.empty()) {
            result_.softlock =
                trace_path(model_, rules, root_, softlock.keys, {.fatal_steps = softlock.stuck});
        }
        trace_nevers(search, rules);
    }

    /// Tries the faster engines once, when the room has proved not to be small. Each gives a solution only if
    /// that answers every question.
    bool is_answered_otherwise(const BreadthFirst& search, const MoveRules& rules, bool can_trap) {
        constexpr std::size_t small_room = 30'000;
        if (search.states().size() <= small_room || std::exchange(has_tried_otherwise_, true)) return false;
        if (const SweepOptions options{rules.allow_reset, can_trap}; can_sweep(model_, options)) {
            result_.solution = solution_by_sweep(root_, options, meter_);
        } else if (rules.wins_only && !(rules.allow_reset && model_.room.can_reset)) {
            result_.solution = solution_by_best_first(model_, root_, meter_);
        }
        return result_.solution.has_value();
    }

    /// False once every state has been visited.
    bool advance(BreadthFirst& search) {
        const auto breaks_a_never = [this](const PackedState& state) {
            for (std::uint32_t index = 0; index < expect_.never.size(); ++index) {
                if (is_first_to_break(state, index)) return true;
            }
            return false;
        };
        if (search.expand_many(open_nevers_ > 0 ? breaks_a_never : ExpansionWorkers::Test{})) return true;
        const PackedState* const state = search.visit_next();
        if (state == nullptr) return false;
        note_nevers(*state, search.current());
        search.expand();
        return true;
    }

    [[nodiscard]] bool is_first_to_break(const PackedState& state, std::uint32_t never) const {
        return !first_nevers_[never] &&
               (state.has_glimpsed(never) || holds(state, expect_.never[never].expression));
    }

    void note_nevers(const PackedState& state, StateId id) {
        for (std::uint32_t index = 0; index < expect_.never.size(); ++index) {
            if (!is_first_to_break(state, index)) continue;
            first_nevers_[index] = id;
            --open_nevers_;
        }
    }

    void trace_nevers(const BreadthFirst& search, const MoveRules& rules) {
        for (std::size_t index = 0; index < expect_.never.size(); ++index) {
            if (!first_nevers_[index]) continue;
            const Condition& never = expect_.never[index];
            const Claim comes_true{
                .at_some_moment = [&](const World& world) { return holds_in(world, never.expression); },
                .fatal_steps = 1};
            result_.violations.push_back(
                {Violation::Kind::never, never.text, 0,
                 trace_path(model_, rules, root_, search.path_to(first_nevers_[index]), comes_true)});
        }
    }

    const Model& model_;
    const Expectations& expect_;
    const World& root_;
    bool no_reset_;
    SearchMeter& meter_;
    /// For each `never`, the first state in which it holds.
    std::vector<StateId> first_nevers_;
    std::size_t open_nevers_ = expect_.never.size();
    CheckResult& result_;
    bool has_tried_otherwise_ = false;
};

}  // namespace

CheckResult answer_all(const World& root, CheckOptions& options) {
    CheckResult result;
    const auto stopped_by = attempt(root, options, [&](const Model& model, SearchMeter& meter) {
        VerdictSearch(model, root, options.no_reset, meter, result).answer_all();
    });
    if (!result.stopped_by) result.stopped_by = stopped_by;
    return result;
}

Hint solve(const World& root, CheckOptions& options, const Expression* avoid) {
    CheckResult result;
    const auto stopped_by = attempt(root, options, [&](const Model& model, SearchMeter& meter) {
        result.solution = VerdictSearch(model, root, options.no_reset, meter, result).shortest_win(avoid);
    });
    return {std::move(result.solution), result.stopped_by ? result.stopped_by : stopped_by};
}

}  // namespace steelyard::search
