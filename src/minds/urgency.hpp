#pragma once

#include "minds/offer_scorer.hpp"

namespace steelyard::minds {

/// Which offers may break off the task in hand without beating its bar. docs/minds.md gives the rule.
class Urgency {
public:
    /// With no task in hand, nothing is urgent.
    Urgency() = default;
    Urgency(const CastData& cast, const OfferScorer& scorer, const Candidate& in_hand);

    /// Whether any candidate of an offer could be urgent.
    [[nodiscard]] bool may_favour(const CastData& cast, OfferId offer) const {
        return (cast.analysis.offers[offer].needs_relieved & (needs_ | queued_for_)) != 0;
    }
    [[nodiscard]] bool favours(const CastData& cast, const Candidate& candidate) const;

private:
    /// A bit for each need that is urgent.
    std::uint32_t needs_ = 0;
    /// When the task in hand is itself for a need at its worst, only a quicker one may break it off. So two
    /// such needs cannot take turns at breaking off each other's tasks.
    Tick deadline_ = no_limit;
    /// The needs at their worst for which the character faces a long queue. For those, another offer must
    /// beat only what the task is worth now, and not what it seemed worth before the queue formed.
    std::uint32_t queued_for_ = 0;
    Fraction bar_of_the_queue_;
};

}  // namespace steelyard::minds
