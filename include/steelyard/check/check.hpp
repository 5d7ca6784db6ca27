#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/check/findings.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard {

namespace search {
class SummaryCache;
}

/// A search stops when it would pass one of these limits. Any question that is still open is then undecided.
struct SearchLimits {
    enum class Kind : std::uint8_t {
        states,
        memory,
        moves,
        players,      ///< The room has more than four players, or several whose commands take time.
        interrupted,  ///< `CheckOptions::is_interrupted` returned true.
        unknown,      ///< No search can settle it. For a world, `CheckResult::doubts` says why.
    };

    /// The most states to hold at one time. A value above two billion is treated as two billion.
    std::uint64_t states = 50'000'000;
    /// The most bytes to use for the search's tables.
    std::uint64_t memory = std::uint64_t{2} << 30U;
    /// The most moves to try in total, which bounds the time. A move in a very large room counts as several.
    std::uint64_t moves = 2'000'000'000;
};

struct SearchProgress {
    std::uint64_t states = 0;
    std::uint64_t moves = 0;
    /// A solution has been found, so the room can be won.
    bool has_solution = false;
    /// The verdict is settled. What goes on is a search for shorter traces, causes or warnings.
    bool has_verdict = false;
};

struct CheckOptions {
    SearchLimits limits{};
    /// Checks as if the room had neither `reset` nor `restart = true`.
    bool no_reset = false;
    /// This optional callback is called many times a second, on the calling thread.
    std::function<void(const SearchProgress&)> on_progress{};
    /// The move limit for each of the extra searches that explain a verdict or look for a warning. It never
    /// changes the verdict.
    std::uint64_t review_moves = 1'000'000;
    /// How many threads may share the main search. The result is the same with any number.
    std::size_t threads = 1;
    /// This optional callback is polled as often as progress is reported. Once it returns true, every search
    /// stops as if it had reached a limit.
    std::function<bool()> is_interrupted{};
    /// Insists on traces with the fewest actions. A room in which they cannot be found is then undecided.
    bool shortest = false;
    /// Leave this null. The program sets it for `--watch`, to keep the summaries of rooms that have not
    /// changed.
    search::SummaryCache* summary_cache = nullptr;
};

/// A room gets the first of these that applies.
enum class Verdict : std::uint8_t { undecided, unsolvable, softlock, violated, ok };

[[nodiscard]] std::string_view to_string(Verdict verdict);

/// Every trace here is proven. A missing trace means that none exists, unless `stopped_by` is set: then it is
/// unknown.
struct CheckResult {
    std::optional<Trace> solution;
    /// A trace to a state from which the room cannot be won. It is empty for an unsolvable room.
    std::optional<Trace> softlock;
    /// The expectations that fail, sorted by kind and then by their order in the file.
    std::vector<Violation> violations;
    /// The limit that ended a search while a question was open.
    std::optional<SearchLimits::Kind> stopped_by;
    /// The most states that were held at one time.
    std::uint64_t states = 0;
    /// How many starting inventories `may_carry` allows. Each is checked separately, and the members above
    /// describe the first one that has the worst verdict. Its traces begin with a `bring` command for each
    /// thing that it has more of than the minimum.
    std::uint64_t starts = 1;
    /// That starting inventory: the count of each thing that may be carried in.
    std::vector<Pile> brought{};

    /// Why the room cannot be won. It is set only for an unsolvable room.
    std::optional<Impasse> impasse{};
    /// One softlock for each cause. The first has the same trace as `softlock`.
    std::vector<Softlock> softlocks{};
    /// False if the search for other causes stopped early, so that there may be more.
    bool has_every_softlock = true;
    /// For an undecided room, what makes its state space so large. The largest factor comes first.
    std::vector<Multiplier> multipliers{};
    /// The combinations that satisfy each scale. These and the warnings cover all starting inventories.
    std::vector<ScaleAnswers> scales{};
    std::vector<Warning> warnings{};
    /// The warnings whose search ran out of moves, so that there may be more of them.
    std::vector<Warning::Kind> cut_short{};
    /// True if the search for softlocks or dead ends stopped because it had found its maximum of causes.
    bool has_more_causes = false;
    /// True if the search hit a limit when only softlocks were left to look for. `restart = true` would rule
    /// those out.
    bool restart_would_help = false;
    /// How many states a proof by decision diagrams covered, in decimal digits, since it may be far more than
    /// 64 bits can hold. It is empty for any other proof.
    std::string covered{};
    /// False for a world that cannot be won by design. It needs no solution to be `ok`.
    bool has_goal = true;
    /// Why a question of a world's verdict is open, if `stopped_by` is `unknown`.
    std::vector<Doubt> doubts{};
    /// A story's events, options and endings that were neither seen to happen nor proven dead.
    std::vector<std::string> unproven{};
    /// A room with secrets has one of these, unless it is undecided or some case cannot be won at all. With a
    /// strategy, `solution` is its longest play.
    std::optional<Strategy> strategy{};
    std::optional<Dilemma> dilemma{};
    /// For a room with secrets, a seed that draws the case which the faults and warnings are about.
    Seed seed{};

    [[nodiscard]] Verdict verdict() const;
    /// Whether any fault was proven. This can be true of an undecided room too.
    [[nodiscard]] bool has_fault() const;
};

/// Checks a room against every possible sequence of commands, and a story against every draw too. Each trace
/// is replayed in a `World` before it is returned. Calls on separate threads are independent. It throws
/// `std::logic_error` only for a bug in Steelyard.
[[nodiscard]] CheckResult check(const Room& room, const CheckOptions& options = {});

struct Hint {
    /// A win from here, without a restart.
    std::optional<Trace> solution;
    /// The limit that stopped the search. If both this and `solution` are empty, no win is possible.
    std::optional<SearchLimits::Kind> stopped_by;
};

/// Searches for a win from a game in progress. In a story, it uses the draws that the world's seed will give.
/// In a room with secrets, it rests only on what the players have seen: the trace ends where they would learn
/// more, and `stopped_by` is `unknown` if they would have to guess.
[[nodiscard]] Hint find_hint(const World& world, const SearchLimits& limits = {});

}  // namespace steelyard
