#include "check/engines/compiled_engine.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "check/compiled/playback.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search::symbolic {

void answer_with(const CompiledEngine& engine, CompiledRoom& room, const Question& question, Answer& answer) {
    // Under a clock, a condition may hold only for a moment in the course of a command, which is no state
    // here.
    const RoomData& data = room.model.room;
    if (question.avoid != nullptr && !data.decays.empty()) return;
    Nevers nevers;
    for (std::size_t index = 0; index < answer.nevers.size() && data.decays.empty(); ++index) {
        if (question.is_open(answer.nevers[index])) {
            nevers.emplace_back(&data.notes->expect.never[index].expression, &answer.nevers[index]);
        }
    }
    engine.answer(room, question, answer, nevers);
    if (!answer.win.trace || answer.win.is_trimmed || question.avoid != nullptr) return;
    answer.win.trace = without_needless(room, *answer.win.trace);
    answer.win.is_trimmed = true;
}

void settle_never(Finding& finding, std::optional<Trace> trace) {
    if (trace && !trace->commands.empty()) trace->fatal = trace->commands.size() - 1;
    finding.settle(std::move(trace));
}

Function may_be_stuck(CompiledRoom& room, StandId stand) {
    Function any = Function::zero;
    for (const Condition& allowed : room.model.room.notes->expect.allow_stuck) {
        any = room.functions.either(any, room.rules.value(stand, allowed.expression));
    }
    return any;
}

bool may_be_stuck(CompiledRoom& room, const State& state) {
    return room.functions.evaluate(may_be_stuck(room, state.stand), state.values) != 0;
}

Attempt attempt_compiled(const CompiledEngine& engine, const World& root, CheckOptions& options,
                         std::uint64_t moves, const std::function<void(CompiledRoom&)>& task) {
    constexpr Count growth = 4;
    const std::uint64_t percent = engine.share(RoomData::of(root.room()), !options.no_reset);
    if (percent == 0) return {};
    CheckOptions turn = options;
    if (moves < UINT64_MAX / percent) {
        turn.limits.moves = std::min(1 + (moves * percent / 100), options.limits.moves);
    }
    const std::uint64_t given = turn.limits.moves;
    Attempt result;
    for (Count headroom = 1; headroom > 0;) {
        const auto compile_and_run = [&](const Model& model, SearchMeter& meter) {
            const Count tried = std::exchange(headroom, 0);
            try {
                if (!CompiledRoom::accepts(model)) return;
                CompiledRoom room(model, root, meter, {!options.no_reset, engine.counting, tried});
                room.summary_cache = options.summary_cache;
                task(room);
            } catch (const Overflow&) {
                headroom = tried * growth;
            } catch (const NotCompilable&) {
                return;
            } catch (const Outgrown&) {
                headroom = tried;
                throw;
            } catch (const LimitReached& limit) {
                result.stopped_by = limit.kind;
            }
            result.states = std::max(result.states, meter.peak_states());
        };
        if (const auto refusal = attempt(root, turn, compile_and_run, AlikeThings::apart)) return {refusal};
    }
    options.limits.moves -= given - turn.limits.moves;
    return result;
}

void take_turns(std::vector<const CompiledEngine*> engines, const World& root, CheckOptions& options,
                const std::function<bool()>& is_done,
                const std::function<void(const CompiledEngine&, CompiledRoom&)>& task) {
    const std::uint64_t longest = options.limits.moves;
    for (std::uint64_t moves = std::min(moves_of_first_turn, 1 + (longest / 8)); !engines.empty();
         moves *= growth_of_turns) {
        if (engines.size() == 1 || moves > longest) moves = longest;
        std::erase_if(engines, [&](const CompiledEngine* engine) {
            if (is_done() || options.limits.moves == 0) return true;
            const auto run = [&](CompiledRoom& room) { task(*engine, room); };
            return attempt_compiled(*engine, root, options, moves, run).stopped_by !=
                       SearchLimits::Kind::moves ||
                   moves == longest;
        });
    }
}

}  // namespace steelyard::search::symbolic
