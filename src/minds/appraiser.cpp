#include "minds/appraiser.hpp"

#include <algorithm>

#include "minds/score.hpp"
#include "minds/society/habits.hpp"

namespace steelyard::minds {
namespace {

using Standing = Candidate::Standing;

}  // namespace

Appraiser::Appraiser(const View& view, Surroundings& around, ActorId actor, bool explains,
                     std::pmr::vector<const Step*>& steps)
    : view_(view),
      around_(around),
      actor_(actor),
      explains_(explains),
      steps_(steps),
      now_(around.now()),
      task_(view.task(actor)) {
    for (const NeedId need : view.cast.needs.ids()) {
        levels_[need.index()] = view.level(actor, need, now_);
        weights_[need.index()] = view.weight(actor, need);
    }
}

Fraction Appraiser::urge(NeedId need) const {
    return times(view_.felt(need, levels_[need.index()]), weights_[need.index()]);
}

Fraction Appraiser::distress() const {
    Fraction worst;
    for (const NeedId need : view_.cast.needs.ids()) {
        if (weights_[need.index()].parts > 0) {
            worst = std::max(worst, view_.felt(need, levels_[need.index()]));
        }
    }
    return worst;
}

bool Appraiser::holds(const Expression& condition, const Candidate& candidate) const {
    return view_.evaluate(condition, scope_of(candidate), around_) != 0;
}

Count Appraiser::rivals(const Offer& offer, ObjectId object) const {
    if (!view_.cast.settings.reservations) return 0;
    const bool has_a_claim = object == task_.object && view_.cast.offers[task_.offer].post == offer.post;
    return view_.tally(object, offer.post, Tally::claims) - (has_a_claim ? 1 : 0);
}

std::optional<Standing> Appraiser::objection(const Candidate& candidate) const {
    const Offer& offer = view_.cast.offers[candidate.offer];
    const ObjectId object = candidate.object;
    if (offer.situation && !holds(view_.cast.situations[offer.situation].condition, candidate)) {
        return Standing::absent;
    }
    if (offer.repairs && !view_.is_broken(object)) return Standing::sound;
    if (object && !offer.repairs && view_.shuns(actor_, object, now_)) return Standing::shunned;
    if (!holds(offer.condition, candidate)) return Standing::condition;
    if (!object) return std::nullopt;
    const Post& post = view_.cast.kinds[offer.kind].posts[offer.post];
    if (rivals(offer, object) >= post.slots + post.queue) return Standing::full;
    return std::nullopt;
}

Result<Tick, Standing> Appraiser::walking_time(const Candidate& candidate) {
    const bool has_begun = is_in_hand(candidate) && task_.stage == Task::Stage::performing;
    std::span<const Step> left =
        view_.cast.offers[candidate.offer].steps_from(has_begun ? static_cast<std::size_t>(task_.step) : 0);
    steps_.clear();
    if (has_begun) {
        // Any other step takes effect as it begins.
        if (left.front().verb == Step::Verb::go) steps_.push_back(left.data());
        left = left.subspan(1);
    } else if (candidate.object) {
        steps_.push_back(&view_.cast.approach);
    }
    for (const Step& step : left) {
        if (step.verb != Step::Verb::wait && holds(step.condition, candidate)) steps_.push_back(&step);
    }
    return steps_.empty() ? 0 : around_.walking_time(actor_, candidate.object, steps_);
}

Tick Appraiser::queueing_time(const Candidate& candidate) const {
    if (!candidate.object || (is_in_hand(candidate) && task_.stage == Task::Stage::performing)) return 0;
    const Offer& offer = view_.cast.offers[candidate.offer];
    const Count slots = view_.cast.kinds[offer.kind].posts[offer.post].slots;
    const Count ahead = rivals(offer, candidate.object) - slots + 1;
    return std::max<Count>(0, ahead) * view_.cast.duration[candidate.offer] / slots;
}

void Appraiser::add_gains(Candidate& candidate) const {
    for (const auto [need, points] : view_.cast.offers[candidate.offer].advertises) {
        const Fraction level = levels_[need.index()];
        const Fraction change = Fraction::from_percent(points);
        const Fraction relief{view_.felt(need, level).parts -
                              view_.felt(need, {level.parts + change.parts}).parts};
        candidate.gain.parts += times(relief, weights_[need.index()]).parts;
        if (explains_) candidate.gains.push_back({need, level, change, relief, weights_[need.index()]});
    }
}

void Appraiser::consider(Candidate& candidate) const {
    const std::vector<Offer::Consideration>& all = view_.cast.offers[candidate.offer].considerations;
    candidate.considered = whole;
    if (all.empty()) return;
    std::array<std::pair<std::int64_t, std::size_t>, CastDefinition::most_considerations> values{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::int64_t percent = view_.evaluate(all[index].percent, scope_of(candidate), around_);
        values[index] = {std::clamp<std::int64_t>(percent, 0, 100), index};
    }
    std::ranges::sort(std::span(values).first(all.size()));
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        const Fraction value = Fraction::from_percent(values[rank].first);
        const Fraction factor = factor_of(value, rank);
        candidate.considered = times(candidate.considered, factor);
        if (explains_) candidate.considerations.push_back({all[values[rank].second].name, value, factor});
    }
}

bool Appraiser::weigh(Candidate& candidate) {
    const std::optional<Standing> ruled_out = is_in_hand(candidate) ? std::nullopt : objection(candidate);
    const auto walking = ruled_out ? failure(*ruled_out) : walking_time(candidate);
    candidate.standing = walking ? Standing::outscored : walking.error();
    if (!walking) return false;

    const Tick patience = view_.cast.settings.patience;
    candidate.walking = *walking;
    candidate.queueing = queueing_time(candidate);
    candidate.nearness = {whole.parts * patience / (patience + candidate.walking + candidate.queueing)};
    if (view_.cast.settings.learning > 0) candidate.trust = trust_in(view_, now_, actor_, candidate.offer);
    add_gains(candidate);
    consider(candidate);
    return true;
}

Candidate Appraiser::appraise(OfferId offer, ObjectId object) {
    Candidate candidate{offer, object};
    if (weigh(candidate)) candidate.score = score_of(candidate);
    return candidate;
}

Candidate Appraiser::appraise(OfferId move, const Influences& between) {
    Candidate candidate{move, {}, between.other()};
    if (!weigh(candidate)) return candidate;
    candidate.gain.parts += Fraction::from_percent(between.points(move, &Influence::wants)).parts;
    candidate.freshness = is_in_hand(candidate) ? view_.yield(actor_)
                                                : freshness_of(view_, now_, actor_, move, candidate.other);
    candidate.score = score_of(candidate);
    if (explains_) {
        candidate.influences = between.motives(move, &Influence::wants);
        candidate.answer = between.motives(move, &Influence::answers);
    }
    return candidate;
}

}  // namespace steelyard::minds
