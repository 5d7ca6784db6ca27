#include "check/engines/compiled_engine.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "check/compiled/playback.hpp"

namespace steelyard::search::symbolic {

void answer_with(const CompiledEngine& engine, CompiledRoom& room, const Question& question, Answer& answer) {
    engine.answer(room, question, answer);
    if (!answer.win.trace || answer.win.is_trimmed || question.avoid != nullptr) return;
    answer.win.trace = without_needless(room, *answer.win.trace);
    answer.win.is_trimmed = true;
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
