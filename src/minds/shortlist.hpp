#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "minds/urgency.hpp"

namespace steelyard::minds {

/// The candidates of one decision, and the draw among the best of them.
class Shortlist {
public:
    /// It keeps the candidates in `storage`. Unless it `keeps_all`, it drops those that cannot be drawn.
    Shortlist(const CastData& cast, Fraction distress, bool keeps_all, std::pmr::vector<Candidate>& storage);

    /// This comes before any other. `chosen_at` is the score that the task had when it was chosen.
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
    [[nodiscard]] std::optional<Fraction> bar() const { return bar_; }

private:
    [[nodiscard]] Candidate::Standing standing_of(const Candidate& candidate) const;

    const CastData& cast_;
    bool keeps_all_;
    /// If there is a bar, the first is the task in hand.
    std::pmr::vector<Candidate>& candidates_;
    Fraction threshold_;
    Fraction spread_;
    /// The least score that is within the spread of the best so far.
    Fraction good_;
    Fraction committed_;
    std::optional<Fraction> bar_;
    Urgency urgency_;
};

}  // namespace steelyard::minds
