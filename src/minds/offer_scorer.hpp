#pragma once

#include <array>
#include <memory_resource>
#include <vector>

#include "minds/society/influences.hpp"

namespace steelyard::minds {

/// What an offer is worth to one character, now.
class OfferScorer {
public:
    /// Only if it `explains` does a candidate get its lists of terms. `host_steps` is space to work in.
    OfferScorer(const View& view, MindQueries& queries, ActorId actor, bool explains,
                std::pmr::vector<HostStep>& host_steps);

    /// How much a need is felt, times its weight.
    [[nodiscard]] Fraction urge(NeedId need) const;
    /// How much the worst need is felt.
    [[nodiscard]] Fraction distress() const;
    /// Whether a need that the character has is at 100, and felt in full there.
    [[nodiscard]] bool is_at_worst(NeedId need) const;
    [[nodiscard]] const Task& task() const { return task_; }
    /// The ticks that are left of the task in hand, but for its walks and its queue.
    [[nodiscard]] Tick waiting_left() const { return waiting_left(actor_); }

    /// What the changes that an offer advertises are worth, plus the priority of its work.
    [[nodiscard]] Fraction gain(OfferId offer) const;
    /// An upper bound on the offer's score before nearness and looking ahead, at any object or toward anyone.
    [[nodiscard]] Fraction potential(OfferId offer) const;
    /// False if the offer's `if` fails whatever the object.
    [[nodiscard]] bool may_use(OfferId offer) const;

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
    /// 1 if the task in hand holds a claim on the offer's post at that object.
    [[nodiscard]] Count own_claims(const Offer& offer, ObjectId object) const;
    [[nodiscard]] Result<Tick, Candidate::Standing> walking_time(const Candidate& candidate);
    [[nodiscard]] Tick waiting_left(ActorId actor) const;
    [[nodiscard]] Tick queueing_time(const Candidate& candidate) const;
    /// Fills in all of a candidate but its score. It returns false if the candidate is ruled out.
    bool weigh(Candidate& candidate);
    [[nodiscard]] Candidate::Gain gain_of(const Offer& offer, const NeedAmount& advertised) const;
    [[nodiscard]] Fraction priority(const Offer& offer) const;
    [[nodiscard]] Fraction trust(OfferId offer) const;
    /// With no object, a consideration that reads one counts as 100.
    void consider(Candidate& candidate) const;

    const View& view_;
    MindQueries& queries_;
    ActorId actor_;
    bool explains_;
    std::pmr::vector<HostStep>& host_steps_;
    Tick now_;
    Task task_;
    std::array<Fraction, CastDefinition::most_needs> levels_{};
    std::array<Fraction, CastDefinition::most_needs> weights_{};
};

}  // namespace steelyard::minds
