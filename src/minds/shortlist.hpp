#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "minds/offer_scorer.hpp"

namespace steelyard::minds {

/// Which offers may break off the task in hand without beating its score. docs/minds.md gives the rule.
class Urgency {
public:
    /// Nothing is urgent for an idle character.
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
    Fraction score_to_leave_queue_;
};

/// The candidates of one decision, and the draw among the best of them.
class Shortlist {
public:
    /// It keeps the candidates in `storage`. Unless it `keeps_all`, it drops those that cannot be drawn.
    Shortlist(const CastData& cast, Fraction distress, bool keeps_all, std::pmr::vector<Candidate>& storage);

    /// Call this before `add`. `chosen_at` is the score that the task had when it was chosen.
    void add_task_in_hand(Candidate candidate, Fraction chosen_at, Urgency urgency);
    /// After the draw, a candidate only gets the standing that it would have had.
    void add(Candidate candidate);

    /// No candidate of this offer that scores less can be drawn. It never falls as candidates are added.
    [[nodiscard]] Fraction cutoff(OfferId offer) const;

    /// Gives every candidate its standing and its chance. Null if nothing is worth doing.
    const Candidate* draw(std::uint64_t bits);
    /// The score that the chosen task keeps. One that breaks off another takes over its commitment, or else
    /// the character would turn back at its next decision.
    [[nodiscard]] Fraction commitment_to(const Candidate& chosen) const {
        return chosen.is_urgent ? std::max(chosen.score, committed_) : chosen.score;
    }

    [[nodiscard]] Fraction threshold() const { return threshold_; }
    [[nodiscard]] Fraction spread() const { return spread_; }
    [[nodiscard]] std::optional<Fraction> score_to_beat() const { return score_to_beat_; }

private:
    [[nodiscard]] Candidate::Standing standing_of(const Candidate& candidate) const;

    const CastData& cast_;
    bool keeps_all_;
    /// If there is a score to beat, the first is the task in hand.
    std::pmr::vector<Candidate>& candidates_;
    Fraction threshold_;
    Fraction spread_;
    /// The least score that is within the spread of the best so far.
    Fraction good_;
    Fraction committed_;
    std::optional<Fraction> score_to_beat_;
    Urgency urgency_;
};

}  // namespace steelyard::minds
