#include "minds/shortlist.hpp"

#include <algorithm>
#include <utility>

#include "minds/score.hpp"
#include "rules/lottery.hpp"

namespace steelyard::minds {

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
    bar_ = {committed_.parts * (100 + commitment) / 100};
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
    if (bar_ && candidate.score <= *bar_ && !candidate.is_urgent) return committed;
    return candidate.score < good_ ? outscored : unlucky;
}

Fraction Shortlist::cutoff(OfferId offer) const {
    const Fraction least = std::max(threshold_, good_);
    return bar_ && !urgency_.may_favour(cast_, offer) ? std::max(least, Fraction{bar_->parts + 1}) : least;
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
    if (total == 0 && !bar_) return nullptr;
    Candidate& drawn = total > 0 ? *draw_by_weight(candidates_, tickets, bits) : candidates_.front();
    if (total > 0) {
        for (Candidate& candidate : candidates_) {
            candidate.chance = {tickets(candidate) * Fraction::parts_in_one / total};
        }
    } else {
        drawn.chance = whole;
    }
    drawn.standing = chosen;
    return &drawn;
}

}  // namespace steelyard::minds
