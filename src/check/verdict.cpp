#include "check/verdict.hpp"

#include <algorithm>
#include <utility>

#include "check/engines/portfolio.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {
namespace {

/// Takes in what any question's answer has to say of limits.
void note_limits(Answer& answer, CheckResult& result) {
    result.states = std::max(result.states, answer.states);
    if (result.stopped_by || !answer.stopped_by) return;
    result.stopped_by = answer.stopped_by;
    result.multipliers = std::move(answer.multipliers);
}

/// Only a solution that is too short, or a shortest one, tells whether `min_actions` holds.
void check_min_actions(const World& root, std::int64_t least, CheckOptions& options, CheckResult& result) {
    if (least > 0 && result.solution && result.solution->actions() >= least &&
        !result.solution->is_shortest) {
        Answer answer = ask(root, {.allow_reset = !options.no_reset, .needs_shortest = true}, options);
        note_limits(answer, result);
        if (answer.win.trace && answer.win.is_shortest()) result.solution = std::move(answer.win.trace);
    }
    if (result.solution && result.solution->actions() < least) {
        result.violations.push_back({Violation::Kind::min_actions, {}, least, *result.solution});
    }
}

}  // namespace

Checked answer_all(const World& root, CheckOptions& options) {
    const RoomData& room = RoomData::of(root.room());
    const Expectations& expect = room.notes->expect;
    // Where the player can always restart, every state of a solvable room can still win.
    const Question question{.allow_reset = !options.no_reset,
                            .asks_for_softlock = options.no_reset || !room.can_restart,
                            .asks_for_nevers = true,
                            .needs_shortest = options.shortest};
    Answer answer = ask(root, question, options);
    Checked result;
    result.sightings = std::move(answer.sightings);
    note_limits(answer, result);
    result.restart_would_help = answer.stopped_by && answer.win.trace && !answer.softlock.is_settled &&
                                expect.never.empty() && !options.no_reset;
    result.solution = std::move(answer.win.trace);
    result.softlock = std::move(answer.softlock.trace);
    result.impasse = std::move(answer.impasse);
    if (!answer.stopped_by) result.covered = std::move(answer.covered);
    for (std::size_t index = 0; index < answer.nevers.size(); ++index) {
        if (std::optional<Trace>& trace = answer.nevers[index].trace) {
            result.violations.push_back(
                {Violation::Kind::never, expect.never[index].text, 0, std::move(*trace)});
        }
    }
    if (!result.solution) return result;

    for (const Condition& required : expect.required) {
        Answer cheat = ask(root,
                           {.allow_reset = !options.no_reset,
                            .avoid = &required.expression,
                            .needs_shortest = options.shortest},
                           options);
        note_limits(cheat, result);
        if (cheat.win.trace) {
            result.violations.push_back(
                {Violation::Kind::required, required.text, 0, std::move(*cheat.win.trace)});
        }
    }
    check_min_actions(root, expect.min_actions, options, result);
    return result;
}

Hint solve(const World& root, CheckOptions& options, const Expression* avoid) {
    Answer answer =
        ask(root, {.allow_reset = !options.no_reset, .avoid = avoid, .needs_shortest = options.shortest},
            options);
    return {std::move(answer.win.trace), answer.stopped_by};
}

}  // namespace steelyard::search
