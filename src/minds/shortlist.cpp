#include "minds/shortlist.hpp"

#include <algorithm>
#include <utility>

#include "minds/score.hpp"
#include "rules/lottery.hpp"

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
        score_to_leave_queue_ = {in_hand.score.parts * (100 + cast.settings.commitment) / 100};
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
           ((relieved & queued_for_) != 0 && candidate.score > score_to_leave_queue_);
}

Shortlist::Shortlist(const CastData& cast, Fraction distress, bool keeps_all,
                     std::pmr::vector<Candidate>& storage)
    : cast_(cast),
      keeps_all_(keeps_all),
      candidates_(storage),
      threshold_(std::max(Fraction{1}, Fraction::from_percent(cast.settings.threshold))),
      spread_{Fraction::from_percent(cast.settings.spread_at_best).parts +
              (distress.parts * (cast.settings.spread_at_worst - cast.settings.spread_at_best) / 100)} {
    candidates_.clear();
}

/// With commitment a task keeps the score that it was chosen at, so that its own progress does not undo it.
void Shortlist::add_task_in_hand(Candidate candidate, Fraction chosen_at, Urgency urgency) {
    const std::int64_t commitment = cast_.settings.commitment;
    committed_ = commitment == 0 ? candidate.score : std::max(candidate.score, chosen_at);
    score_to_beat_ = {committed_.parts * (100 + commitment) / 100};
    urgency_ = urgency;
    candidates_.push_back(std::move(candidate));
}

void Shortlist::add(Candidate candidate) {
    if (!candidate.is_ruled_out()) {
        candidate.is_urgent = urgency_.favours(cast_, candidate);
        candidate.standing = standing_of(candidate);
    }
    const bool is_in_the_draw = candidate.standing == Candidate::Standing::unlucky;
    if (is_in_the_draw) {
        good_ = std::max(good_, Fraction{candidate.score.parts - times(candidate.score, spread_).parts});
    }
    if (is_in_the_draw || keeps_all_) candidates_.push_back(std::move(candidate));
}

Candidate::Standing Shortlist::standing_of(const Candidate& candidate) const {
    using enum Candidate::Standing;
    if (candidate.score < threshold_) return slight;
    if (score_to_beat_ && candidate.score <= *score_to_beat_ && !candidate.is_urgent) return committed;
    return candidate.score < good_ ? outscored : unlucky;
}

Fraction Shortlist::cutoff(OfferId offer) const {
    const Fraction least = std::max(threshold_, good_);
    return score_to_beat_ && !urgency_.may_favour(cast_, offer)
               ? std::max(least, Fraction{score_to_beat_->parts + 1})
               : least;
}

const Candidate* Shortlist::draw(std::uint64_t bits) {
    using enum Candidate::Standing;
    const auto tickets = [](const Candidate& candidate) {
        return candidate.standing == unlucky ? candidate.score.parts : 0;
    };
    std::int64_t total = 0;
    for (Candidate& candidate : candidates_) {
        if (candidate.standing == unlucky) candidate.standing = standing_of(candidate);
        total += tickets(candidate);
    }
    if (total == 0 && !score_to_beat_) return nullptr;
    Candidate& drawn = total > 0 ? *draw_by_weight(candidates_, tickets, bits) : candidates_.front();
    for (Candidate& candidate : candidates_) {
        if (total > 0) candidate.chance = {tickets(candidate) * Fraction::parts_in_one / total};
    }
    if (total == 0) drawn.chance = whole;
    drawn.standing = chosen;
    return &drawn;
}

}  // namespace steelyard::minds
