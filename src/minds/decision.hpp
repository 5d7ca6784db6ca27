#pragma once

#include "minds/chooser.hpp"

namespace steelyard::minds {

/// One character's decision. chooser.cpp makes it, and explanation.cpp adds what is shown beside it.
class Chooser::Decision {
public:
    Decision(Chooser& space, const View& view, MindQueries& around, ActorId actor, const Playout& play_out,
             bool explains);

    [[nodiscard]] ChosenTask make();
    /// After `make`.
    [[nodiscard]] Choice explanation(OfferId also);

private:
    /// Adds what looking ahead shows to the score, and counts the work.
    [[nodiscard]] Candidate completed(Candidate candidate);
    [[nodiscard]] Candidate scored(OfferId offer, ObjectId object = {}) {
        return completed(scorer_.appraise(offer, object));
    }
    [[nodiscard]] Influences influences_toward(ActorId other);

    void weigh_task_in_hand();
    void weigh_situations();
    void weigh_moves();
    void find_leads();
    void weigh_objects();
    /// Weighs what one ring has of an offer. False if no later ring can matter to it.
    bool follow(Lead& lead, const ObjectIndex::Ring& ring);
    /// How far away an object could be and still get into the draw. Negative if none could.
    [[nodiscard]] std::int64_t reach_of(const Lead& lead) const;

    void add_nearest_objects();
    void add_best_object(OfferId offer);

    Chooser& space_;
    const View& view_;
    const CastData& cast_;
    MindQueries& around_;
    ActorId actor_;
    const Playout& play_out_;
    bool explains_;
    OfferScorer scorer_;
    Shortlist shortlist_;
    Fraction least_pace_;
    Work work_ = 1;
};

}  // namespace steelyard::minds
