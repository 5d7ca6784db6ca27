#pragma once

#include "minds/appraiser.hpp"

namespace steelyard::minds {

/// Which offers may break off the task in hand without beating its bar. docs/minds.md gives the rule.
class Urgency {
public:
    /// With no task in hand, nothing is urgent.
    Urgency() = default;
    Urgency(const CastData& cast, const Appraiser& appraiser, const Candidate& in_hand);

    /// Whether any candidate of an offer could be urgent.
    [[nodiscard]] bool may_favour(const CastData& cast, OfferId offer) const {
        return (cast.analysis.offers[offer].needs_relieved & needs_) != 0;
    }
    [[nodiscard]] bool favours(const CastData& cast, const Candidate& candidate) const {
        return may_favour(cast, candidate.offer) &&
               candidate.walking + candidate.queueing + cast.duration[candidate.offer] < deadline_;
    }

private:
    /// A bit for each need that is urgent.
    std::uint32_t needs_ = 0;
    /// When the task in hand is itself for a need at its worst, only a quicker one may break it off. So two
    /// such needs cannot take turns at breaking off each other's tasks.
    Tick deadline_ = no_limit;
};

}  // namespace steelyard::minds
