#pragma once

#include <cstddef>

#include "steelyard/minds/choice.hpp"

// How a candidate's terms make its score.
namespace steelyard::minds {

inline constexpr Fraction whole{Fraction::parts_in_one};

[[nodiscard]] constexpr Fraction times(Fraction a, Fraction b) {
    return {a.parts * b.parts / Fraction::parts_in_one};
}

/// Each consideration counts half as much as the one below it. So a 0 is a veto, a 100 changes nothing, and
/// any number of them cost no more than the lowest would twice.
[[nodiscard]] constexpr Fraction factor_of(Fraction value, std::size_t rank) {
    return {whole.parts - ((whole.parts - value.parts) / (std::int64_t{1} << rank))};
}

[[nodiscard]] inline Fraction score_of(const Candidate& candidate) {
    const Fraction plain = times(times(candidate.gain, candidate.nearness), candidate.considered);
    return {times(times(plain, candidate.freshness), candidate.trust).parts +
            candidate.foreseen.value_or(Fraction{}).parts};
}

}  // namespace steelyard::minds
