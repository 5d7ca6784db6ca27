#include "check/engines/portfolio.hpp"

#include <algorithm>
#include <utility>

#include "check/engines/by_states.hpp"
#include "check/engines/compiled_engine.hpp"
#include "check/search/best_first.hpp"
#include "check/sweep/sweep.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

/// The other engines have their first turn once the search by states holds this many, if not before.
constexpr std::size_t states_of_a_small_room = 30'000;
/// A sweep over so few words takes about as long as a turn of the other engines, so it goes before them.
constexpr std::size_t words_of_a_quick_sweep = std::size_t{1} << 20U;
/// The most that the search by states spends on shortest traces that nobody insists on.
constexpr std::uint64_t moves_for_shortest = 250'000'000;
/// The same for diagrams, which mostly find them soon or not at all.
constexpr std::uint64_t moves_for_layers = 4'000'000;
/// Neither is tried at all where a proof by states would have had to hold 2 to this power of states.
constexpr int bits_of_too_many_states = 25;
/// Nor are diagrams where the game has 2 to this power, even if no proof was needed.
constexpr int bits_of_a_huge_game = 40;

/// Guesses whether a search by states can get to a depth within so many moves. It supposes that the work at
/// each depth goes on growing as it has for half of the way, and then stays the same. While it is too early
/// to tell how it grows, it is taken to double in a huge game, and to stay the same in any other.
bool is_affordable(const Pace& pace, std::int64_t depth, std::uint64_t moves, bool is_huge) {
    constexpr std::int64_t first_telling_depth = 4;
    const auto left = static_cast<std::uint64_t>(std::max<std::int64_t>(depth - pace.depth, 0));
    const auto [now, last, before] = pace.moves;
    const bool can_tell = pace.depth >= first_telling_depth;
    std::uint64_t grown = can_tell ? last : std::max(now, last);
    for (std::uint64_t step = 0; (can_tell || is_huge) && step < left / 2 && grown <= moves; ++step) {
        grown = can_tell ? grown * last / std::max<std::uint64_t>(before, 1) : 2 * grown;
    }
    return std::max(now * left, grown) <= moves;
}

class Portfolio {
public:
    Portfolio(const World& root, const Question& question, CheckOptions& options)
        : root_(root),
          question_(question),
          options_(options),
          answer_(question, RoomData::of(root.room()).notes->expect.never.size()),
          engines_(symbolic::compiled_engines.begin(), symbolic::compiled_engines.end()) {}

    Answer run() {
        CheckOptions watched = options_;
        watched.no_reset = !question_.allow_reset;
        if (options_.on_progress) {
            watched.on_progress = [this](const SearchProgress& progress) { report(progress); };
        }
        const auto refusal = attempt(root_, watched, [&](const Model& model, SearchMeter& meter) {
            lent_ = 0;
            answer_by_states(model, root_, question_, meter, answer_,
                             [&](const Pace& pace) { return pause(model, meter, pace); });
            answer_.states = std::max(answer_.states, meter.peak_states());
        });
        if (refusal) answer_.stopped_by = refusal;
        // The search by states has let go of its memory, so the others may yet fit.
        if (answer_.stopped_by == SearchLimits::Kind::states ||
            answer_.stopped_by == SearchLimits::Kind::memory) {
            engines_.assign(symbolic::compiled_engines.begin(), symbolic::compiled_engines.end());
            if (!is_final()) give_turn(watched);
        }
        options_.limits.moves = watched.limits.moves;
        if (is_final()) answer_.stopped_by.reset();
        if (!answer_.stopped_by) answer_.multipliers.clear();
        return std::move(answer_);
    }

private:
    [[nodiscard]] bool is_final() const {
        return question_.needs_shortest ? answer_.is_shortest() : answer_.is_settled();
    }

    void report(SearchProgress progress) const {
        if (question_.asks_for_nevers) progress.has_solution = answer_.win.trace.has_value();
        options_.on_progress(progress);
    }

    /// Returns whether the search by states should go on.
    bool pause(const Model& model, SearchMeter& meter, const Pace& pace) {
        const std::uint64_t own_moves = meter.moves() - lent_;
        const std::uint64_t work = own_moves * slowness_;
        if (work >= next_turn_ || (!has_had_turn_ && pace.states > states_of_a_small_room)) {
            // While so many of its moves lead to new states, the search by states is far from its end.
            const bool is_exploding = has_had_turn_ && 5 * pace.states > own_moves;
            if (!has_had_turn_) try_sweep(model, meter, words_of_a_quick_sweep);
            lend(meter, std::max(work, next_turn_) * (is_exploding ? symbolic::growth_of_turns : 1));
            if (!std::exchange(has_had_turn_, true) && wants_more(work, pace)) {
                try_sweep(model, meter, SweepOptions{}.most_words);
                try_best_first(model, meter);
            }
            next_turn_ = symbolic::growth_of_turns * std::max(work, next_turn_);
            lent_ = meter.moves() - own_moves;
        }
        return !has_had_turn_ || wants_more(work, pace);
    }

    /// Whether it has been found that some kind of state cannot be reached.
    [[nodiscard]] bool has_proof() const {
        const auto is_absence = [](const Finding& finding) { return !finding.trace; };
        return (question_.asks_for_softlock && !answer_.softlock.trace) ||
               std::ranges::any_of(answer_.nevers, is_absence);
    }

    /// Whether the only engines that could have proved it by states would have had too many to hold.
    [[nodiscard]] bool is_vast() const {
        return has_proof() && answer_.bits_of_states >= bits_of_too_many_states;
    }

    [[nodiscard]] bool is_huge() const { return answer_.bits_of_states >= bits_of_a_huge_game; }

    /// Shortest traces are worth seeking where the search by states could have answered by itself. For a
    /// proof it would have had to go on to the last state, which is seldom nearer than twice the length of a
    /// trace.
    [[nodiscard]] bool wants_more(std::uint64_t work, const Pace& pace) const {
        if (!is_final()) return true;
        if (answer_.is_shortest() || is_vast() || work > moves_for_shortest) return false;
        if (!answer_.covered.empty() && answer_.bits_of_states < bits_of_too_many_states) return true;
        return answer_.all_of([&](const Finding& finding) {
            return finding.is_shortest() ||
                   is_affordable(pace, finding.trace->actions() * (has_proof() ? 2 : 1),
                                 moves_for_shortest / slowness_, is_huge());
        });
    }

    /// Gives each compiled engine so many moves, and the room that the search by states has left. Most of the
    /// moves that are left are kept back for that search.
    void lend(SearchMeter& meter, std::uint64_t moves) {
        CheckOptions turn = meter.options_left();
        const std::uint64_t before = turn.limits.moves /= 3;
        give_turn(turn, moves);
        meter.spend_moves(before - turn.limits.moves);
    }

    void give_turn(CheckOptions& options, std::uint64_t moves = UINT64_MAX) {
        const auto drop_if_done = [&](const Question& question) {
            return [&](const symbolic::CompiledEngine* engine) {
                return !can_do_more(*engine, question, options, moves);
            };
        };
        Question asked = question_;
        asked.needs_shortest = false;
        if (!answer_.is_settled()) std::erase_if(engines_, drop_if_done(asked));
        asked.needs_shortest = true;
        if (answer_.is_settled() && !answer_.is_shortest() && can_find_shortest_ &&
            (question_.needs_shortest || (!is_vast() && !is_huge()))) {
            const bool is_last_try = !question_.needs_shortest && moves >= moves_for_layers;
            can_find_shortest_ =
                can_do_more(symbolic::by_diagrams, asked, options, is_last_try ? moves_for_layers : moves) &&
                !is_last_try;
        }
    }

    /// Runs an engine, and returns whether more moves might get it further.
    bool can_do_more(const symbolic::CompiledEngine& engine, const Question& question, CheckOptions& options,
                     std::uint64_t moves) {
        if (answer_.is_settled() && !question.needs_shortest) return false;
        const auto [stopped_by, states] = attempt_compiled(
            engine, root_, options, moves,
            [&](symbolic::CompiledRoom& room) { answer_with(engine, room, question, answer_); });
        answer_.states = std::max(answer_.states, states);
        if (stopped_by == SearchLimits::Kind::interrupted) answer_.stopped_by = stopped_by;
        return stopped_by == SearchLimits::Kind::moves;
    }

    void try_sweep(const Model& model, SearchMeter& meter, std::size_t most_words) {
        const SweepOptions options{question_.allow_reset, question_.asks_for_softlock, most_words};
        if (!may_sweep_ || !question_.asks_for_nevers || answer_.softlock.trace ||
            !can_sweep(model, options)) {
            return;
        }
        SweepResult result = sweep(root_, options, meter);
        may_sweep_ = result.is_too_wide;
        answer_.sightings = std::move(result.sightings);
        settle_all(std::move(result.solution));
    }

    void try_best_first(const Model& model, SearchMeter& meter) {
        if (question_.asks_for_nevers && !question_.asks_for_softlock && answer_.nevers.empty() &&
            !answer_.is_shortest() && !(question_.allow_reset && model.room.can_reset)) {
            settle_all(solution_by_best_first(model, root_, meter));
        }
    }

    /// A sweep and A* each give a shortest solution, and only if that answers the whole question.
    void settle_all(std::optional<Trace> solution) {
        if (!solution) return;
        answer_.win.settle(std::move(solution));
        answer_.softlock.settle({});
        for (Finding& never : answer_.nevers) never.settle({});
    }

    const World& root_;
    const Question& question_;
    CheckOptions& options_;
    std::uint64_t slowness_ = slowness_by_states(RoomData::of(root_.room()));
    Answer answer_;
    /// The engines that might settle more if they had more moves.
    std::vector<const symbolic::CompiledEngine*> engines_;
    bool can_find_shortest_ = true;
    bool may_sweep_ = true;
    bool has_had_turn_ = false;
    std::uint64_t next_turn_ = symbolic::moves_of_first_turn;
    /// The moves on the search's meter that the other engines have spent.
    std::uint64_t lent_ = 0;
};

}  // namespace

Answer ask(const World& root, const Question& question, CheckOptions& options) {
    return Portfolio(root, question, options).run();
}

}  // namespace steelyard::search
