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

/// A search that would pass one of these stops, and what it has not settled by then is undecided.
struct SearchLimits {
    enum class Kind : std::uint8_t {
        states,
        memory,
        moves,
        players,      ///< The room has several, and only a room for one can be searched.
        interrupted,  ///< `CheckOptions::is_interrupted` said so.
    };

    /// Held at one time. More than two thousand million counts as that many.
    std::uint64_t states = 50'000'000;
    /// In bytes, for the search's tables.
    std::uint64_t memory = std::uint64_t{2} << 30U;
    /// Tried in all. This bounds the time; a move in a very large room counts as several.
    std::uint64_t moves = 2'000'000'000;
};

struct SearchProgress {
    std::uint64_t states = 0;
    std::uint64_t moves = 0;
};

struct CheckOptions {
    SearchLimits limits{};
    /// Checks as if the room had neither `reset` nor `restart = true`.
    bool no_reset = false;
    /// If set, it is called many times a second, on the calling thread.
    std::function<void(const SearchProgress&)> on_progress{};
    /// The moves for each search that explains a verdict or looks for a warning. They change no verdict.
    std::uint64_t review_moves = 1'000'000;
    /// How many may share the search for the verdict. The result is the same with any number.
    std::size_t threads = 1;
    /// If set, it is asked as often as progress is reported. Once it is true, each search stops as at a
    /// limit.
    std::function<bool()> is_interrupted{};
};

/// A room gets the first of these that applies.
enum class Verdict : std::uint8_t { undecided, unsolvable, softlock, violated, ok };

[[nodiscard]] std::string_view to_string(Verdict verdict);

/// Whatever is present is proven and is a shortest of its kind. What is absent does not exist, unless the
/// search was stopped: then it is unknown.
struct CheckResult {
    std::optional<Trace> solution;
    /// Leads to a state from which no commands win. An unsolvable room reports none.
    std::optional<Trace> softlock;
    /// In the order of their kinds, then of the file.
    std::vector<Violation> violations;
    /// The limit that ended a search while a question was open.
    std::optional<SearchLimits::Kind> stopped_by;
    /// The most states that were held at one time.
    std::uint64_t states = 0;
    /// With `may_carry`, each start is checked by itself, and all the above is of the first one with the
    /// worst verdict. Its traces begin by bringing what it has more of than the least.
    std::uint64_t starts = 1;
    /// How many that start has of each thing that may be carried in.
    std::vector<Pile> brought{};

    /// Of an unsolvable room.
    std::optional<Impasse> impasse{};
    /// One for each cause, nearest first. The first has the trace of `softlock`.
    std::vector<Softlock> softlocks{};
    bool has_every_softlock = true;
    /// Of an undecided room, the largest first.
    std::vector<Multiplier> multipliers{};
    /// These and the warnings are of all starts together.
    std::vector<ScaleAnswers> scales{};
    std::vector<Warning> warnings{};
    /// The warnings whose search ran out of moves, so that there may be more of them.
    std::vector<Warning::Kind> cut_short{};
    /// The search for softlocks or dead ends ended because it had found as many causes as it looks for.
    bool has_more_causes = false;
    /// The search was stopped while it looked for a softlock alone, which `restart = true` would rule out.
    bool restart_would_help = false;

    [[nodiscard]] Verdict verdict() const;
    /// Can be true of an undecided room too.
    [[nodiscard]] bool has_fault() const;
};

/// Considers every sequence of commands. Each trace has been played through a `World` before it is returned.
/// Calls on separate threads are independent. Throws `std::logic_error` only for a bug in Steelyard.
[[nodiscard]] CheckResult check(const Room& room, const CheckOptions& options = {});

struct Hint {
    /// A win in the fewest actions from here, without a restart.
    std::optional<Trace> solution;
    /// With no solution and this empty, it is proven that there is none.
    std::optional<SearchLimits::Kind> stopped_by;
};

/// Searches on from a game in progress.
[[nodiscard]] Hint find_hint(const World& world, const SearchLimits& limits = {});

}  // namespace steelyard
