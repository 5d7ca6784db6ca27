#pragma once

#include <array>
#include <memory_resource>
#include <vector>

#include "minds/society/influences.hpp"

namespace steelyard::minds {

/// What an offer is worth to one character, now.
class Appraiser {
public:
    /// Only if it `explains` does a candidate get its lists of terms. `steps` is space to work in.
    Appraiser(const View& view, Surroundings& around, ActorId actor, bool explains,
              std::pmr::vector<const Step*>& steps);

    /// How much a need is felt, times its weight.
    [[nodiscard]] Fraction urge(NeedId need) const;
    /// How much the worst need is felt.
    [[nodiscard]] Fraction distress() const;
    [[nodiscard]] const Task& task() const { return task_; }

    /// Unless it is ruled out, its standing is `outscored`. The task in hand is judged by what is left of it.
    [[nodiscard]] Candidate appraise(OfferId offer, ObjectId object = {});
    [[nodiscard]] Candidate appraise(OfferId move, const Influences& between);
    [[nodiscard]] bool is_in_hand(const Candidate& candidate) const {
        return candidate.offer == task_.offer && candidate.object == task_.object &&
               candidate.other == task_.other;
    }

private:
    [[nodiscard]] Scope scope_of(const Candidate& candidate) const {
        return {{actor_, candidate.other}, candidate.object};
    }
    [[nodiscard]] bool holds(const Expression& condition, const Candidate& candidate) const;
    [[nodiscard]] std::optional<Candidate::Standing> objection(const Candidate& candidate) const;
    /// The others who have chosen the post, as far as the character heeds them.
    [[nodiscard]] Count rivals(const Offer& offer, ObjectId object) const;
    [[nodiscard]] Result<Tick, Candidate::Standing> walking_time(const Candidate& candidate);
    [[nodiscard]] Tick queueing_time(const Candidate& candidate) const;
    /// All but the score. False if it is ruled out.
    bool weigh(Candidate& candidate);
    void add_gains(Candidate& candidate) const;
    void consider(Candidate& candidate) const;

    const View& view_;
    Surroundings& around_;
    ActorId actor_;
    bool explains_;
    std::pmr::vector<const Step*>& steps_;
    Tick now_;
    Task task_;
    std::array<Fraction, CastDefinition::most_needs> levels_{};
    std::array<Fraction, CastDefinition::most_needs> weights_{};
};

}  // namespace steelyard::minds
