#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "soak/soak.hpp"

// A soak's figures against the five limits of a simulation.
namespace steelyard::report {

[[nodiscard]] std::string_view factor_word(soak::Factor::Kind kind);

/// Names with counts, the largest first.
using Ranking = std::vector<std::pair<std::string, Count>>;
[[nodiscard]] Ranking tasks_by_offer(const soak::Subject& subject, const soak::Tally& tally);
[[nodiscard]] Ranking choices_by_factor(const soak::Tally& tally);

/// The share of all tasks that were dithering.
[[nodiscard]] soak::Share dithering_in(const soak::Tally& tally);
/// How many offers, chosen equally often, would be as varied: the inverse of Simpson's index.
[[nodiscard]] double variety_in(const soak::Tally& tally);
[[nodiscard]] double mean_work(const SystemWork& system, const soak::Tally& tally);

struct LimitText {
    std::string_view name;
    std::vector<std::string> sentences;
};

/// Authoring, compute, legibility, determinism and believability.
[[nodiscard]] std::array<LimitText, 5> limits_of(const soak::Soak& soak);

/// As in "a, b and 12 more".
[[nodiscard]] std::string some_of(std::span<const std::string> names);
/// As in "seed 3, played greedily, to tick 120 (day 1 02:00)".
[[nodiscard]] std::string moment_text(const soak::Subject& subject, const soak::Moment& moment);

}  // namespace steelyard::report
