#pragma once

#include "check/review/sighting.hpp"
#include "rules/expression.hpp"
#include "steelyard/check/check.hpp"

// The questions of a verdict. Each search stops as soon as its own are answered, and the moves that it tried
// are taken off the options' limit.
namespace steelyard::search {

/// A result, with what the engines have learned on the way that spares the review a search.
struct Checked : CheckResult {
    /// All that can satisfy the room's scales from that start, if it is known.
    std::optional<Sightings> sightings{};
};

/// Finds the solution, the softlock and all violations but those of `unique`. The root must be a start.
[[nodiscard]] Checked answer_all(const World& root, CheckOptions& options);

/// Finds a win through only those states in which `avoid` is false.
[[nodiscard]] Hint solve(const World& root, CheckOptions& options, const Expression* avoid = nullptr);

/// This is `find_hint`, with all of a check's options.
[[nodiscard]] Hint hint_with(const World& world, CheckOptions options);

/// Adds the violations of `unique`, or the limit that left it open. Its moves are taken off the options'
/// limit.
void check_uniqueness(const World& root, CheckOptions& options, CheckResult& result);

}  // namespace steelyard::search
