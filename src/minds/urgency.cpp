#include "minds/urgency.hpp"

#include <algorithm>

namespace steelyard::minds {

Urgency::Urgency(const CastData& cast, const OfferScorer& scorer, const Candidate& in_hand) {
    const std::uint32_t relieved = cast.analysis.offers[in_hand.offer].needs_relieved;
    std::uint32_t at_worst = 0;
    Fraction strongest_relieved;
    for (const NeedId need : cast.needs.ids()) {
        const std::uint32_t bit = 1U << need.index();
        if (scorer.is_at_worst(need)) at_worst |= bit;
        if ((relieved & bit) != 0) strongest_relieved = std::max(strongest_relieved, scorer.urge(need));
    }
    if (in_hand.queueing > cast.settings.rethink) {
        queued_for_ = at_worst & relieved;
        bar_of_the_queue_ = {in_hand.score.parts * (100 + cast.settings.commitment) / 100};
    }
    if ((at_worst & ~relieved) == 0) return;

    const Tick time_left = in_hand.walking + in_hand.queueing + scorer.waiting_left();
    if (time_left <= cast.settings.rethink) return;
    if ((at_worst & relieved) != 0) deadline_ = time_left;
    for (const NeedId need : cast.needs.ids()) {
        if (scorer.urge(need) >= strongest_relieved) needs_ |= at_worst & ~relieved & (1U << need.index());
    }
}

bool Urgency::favours(const CastData& cast, const Candidate& candidate) const {
    const std::uint32_t relieved = cast.analysis.offers[candidate.offer].needs_relieved;
    const Tick time = candidate.walking + candidate.queueing + cast.duration[candidate.offer];
    return ((relieved & needs_) != 0 && time < deadline_) ||
           ((relieved & queued_for_) != 0 && candidate.score > bar_of_the_queue_);
}

}  // namespace steelyard::minds
