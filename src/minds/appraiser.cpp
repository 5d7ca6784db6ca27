#include "minds/appraiser.hpp"

#include <algorithm>

namespace steelyard::minds {
namespace {

using Standing = Candidate::Standing;

constexpr Fraction whole{Fraction::parts_in_one};

constexpr Fraction times(Fraction a, Fraction b) {
    return {a.parts * b.parts / Fraction::parts_in_one};
}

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

bool Appraiser::holds(const Expression& condition, ObjectId object) const {
    return view_.evaluate(condition, actor_, object, around_) != 0;
}

Count Appraiser::rivals(const Offer& offer, ObjectId object) const {
    if (!view_.cast.settings.reservations) return 0;
    const bool has_a_claim = object == task_.object && view_.cast.offers[task_.offer].post == offer.post;
    return view_.tally(object, offer.post, Tally::claims) - (has_a_claim ? 1 : 0);
}

std::optional<Standing> Appraiser::objection(const Offer& offer, ObjectId object) const {
    const Post& post = view_.cast.kinds[offer.kind].posts[offer.post];
    if (offer.repairs && !view_.is_broken(object)) return Standing::sound;
    if (!offer.repairs && view_.shuns(actor_, object, now_)) return Standing::shunned;
    if (!holds(offer.condition, object)) return Standing::condition;
    if (rivals(offer, object) >= post.slots + post.queue) return Standing::full;
    return std::nullopt;
}

Result<Tick, Standing> Appraiser::walking_time(const Offer& offer, ObjectId object, bool is_in_hand) {
    auto next = offer.script.begin();
    steps_.clear();
    if (is_in_hand && task_.stage == Task::Stage::performing) {
        next += static_cast<std::ptrdiff_t>(task_.step);
        // Any other step takes effect as it begins.
        if (next->verb == Step::Verb::go) steps_.push_back(&*next);
        ++next;
    } else {
        steps_.push_back(&view_.cast.approach);
    }
    for (; next != offer.script.end(); ++next) {
        if (next->verb != Step::Verb::wait && holds(next->condition, object)) steps_.push_back(&*next);
    }
    return around_.walking_time(actor_, object, steps_);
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

/// Each counts half as much as the one below it. So a 0 is a veto, a 100 changes nothing, and any number of
/// them cost no more than the lowest would twice.
void Appraiser::consider(Candidate& candidate) const {
    const std::vector<Offer::Consideration>& all = view_.cast.offers[candidate.offer].considerations;
    candidate.considered = whole;
    if (all.empty()) return;
    std::array<std::pair<std::int64_t, std::size_t>, CastDefinition::most_considerations> values{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::int64_t percent = view_.evaluate(all[index].percent, actor_, candidate.object, around_);
        values[index] = {std::clamp<std::int64_t>(percent, 0, 100), index};
    }
    std::ranges::sort(std::span(values).first(all.size()));
    for (std::size_t rank = 0; rank < all.size(); ++rank) {
        const Fraction value = Fraction::from_percent(values[rank].first);
        const Fraction factor{whole.parts - ((whole.parts - value.parts) / (std::int64_t{1} << rank))};
        candidate.considered = times(candidate.considered, factor);
        if (explains_) candidate.considerations.push_back({all[values[rank].second].name, value, factor});
    }
}

Candidate Appraiser::appraise(OfferId offer, ObjectId object) {
    const Offer& offered = view_.cast.offers[offer];
    const bool is_in_hand = offer == task_.offer && object == task_.object;
    Candidate candidate{offer, object};
    const std::optional<Standing> ruled_out = is_in_hand ? std::nullopt : objection(offered, object);
    const auto walking = ruled_out ? failure(*ruled_out) : walking_time(offered, object, is_in_hand);
    candidate.standing = walking ? Standing::outscored : walking.error();
    if (!walking) return candidate;

    const Count slots = view_.cast.kinds[offered.kind].posts[offered.post].slots;
    const Count ahead =
        is_in_hand && task_.stage == Task::Stage::performing ? 0 : rivals(offered, object) - slots + 1;
    const Tick patience = view_.cast.settings.patience;
    candidate.walking = *walking;
    candidate.queueing = std::max<Count>(0, ahead) * view_.cast.duration[offer] / slots;
    candidate.nearness = {whole.parts * patience / (patience + candidate.walking + candidate.queueing)};
    add_gains(candidate);
    consider(candidate);
    candidate.score = times(times(candidate.gain, candidate.nearness), candidate.considered);
    return candidate;
}

}  // namespace steelyard::minds
