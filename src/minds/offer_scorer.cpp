#include "minds/offer_scorer.hpp"

#include <algorithm>

#include "minds/score.hpp"
#include "minds/society/habits.hpp"

namespace steelyard::minds {

using Standing = Candidate::Standing;

OfferScorer::OfferScorer(const View& view, MindQueries& queries, ActorId actor, bool explains,
                         std::pmr::vector<HostStep>& host_steps)
    : view_(view),
      queries_(queries),
      actor_(actor),
      explains_(explains),
      host_steps_(host_steps),
      now_(queries.now()),
      task_(view.task(actor)) {
    for (const NeedId need : view.cast.needs.ids()) {
        levels_[need.index()] = view.level(actor, need, now_);
        weights_[need.index()] = view.weight(actor, need);
    }
}

Fraction OfferScorer::urge(NeedId need) const {
    return times(view_.felt(need, levels_[need.index()]), weights_[need.index()]);
}

Fraction OfferScorer::distress() const {
    Fraction worst;
    for (const NeedId need : view_.cast.needs.ids()) {
        if (weights_[need.index()].parts > 0) {
            worst = std::max(worst, view_.felt(need, levels_[need.index()]));
        }
    }
    return worst;
}

bool OfferScorer::is_at_worst(NeedId need) const {
    return levels_[need.index()] == whole && weights_[need.index()].parts > 0 &&
           view_.felt(need, whole) == whole;
}

Tick OfferScorer::waiting_left(ActorId actor) const {
    const Offer& offer = view_.cast.offers[view_.offer(actor)];
    std::span<const Step> steps = offer.steps_from(0);
    Tick ticks = 0;
    if (const Step* const step = view_.step(actor)) {
        steps = offer.steps_from(static_cast<std::size_t>(step - offer.script.data())).subspan(1);
        if (step->verb == Step::Verb::follow) {
            ticks = std::max<Tick>(0, view_.store.get(view_.fields.amount, actor.index()) - now_);
        } else if (step->verb != Step::Verb::go) {
            ticks = std::max<Tick>(0, view_.store.get(view_.fields.until, actor) - now_);
        }
    }
    for (const Step& step : steps) {
        if (!step.is_pause()) continue;
        if (step.is_unconditional() || view_.evaluate(step.condition, view_.scope(actor), queries_) != 0) {
            ticks += view_.amount_of(step, view_.scope(actor), queries_);
        }
    }
    return ticks;
}

Fraction OfferScorer::potential(OfferId offer) const {
    const Fraction most{gain(offer).parts +
                        Fraction::from_percent(view_.cast.analysis.offers[offer].most_wanted).parts};
    if (most.parts <= 0) return {};
    if (view_.cast.offers[offer].is_move()) return most;
    Candidate anywhere{offer};
    consider(anywhere);
    // Each of the two products is rounded down by less than a part.
    return {times(times(most, anywhere.considered), trust(offer)).parts + 2};
}

bool OfferScorer::may_use(OfferId offer) const {
    return std::ranges::all_of(
        view_.cast.analysis.offers[offer].clauses_without_object,
        [this](const Expression& clause) { return view_.evaluate(clause, {{actor_}}, queries_) != 0; });
}

bool OfferScorer::holds(const Expression& condition, const Candidate& candidate) const {
    return view_.evaluate(condition, scope_of(candidate), queries_) != 0;
}

Count OfferScorer::own_claims(const Offer& offer, ObjectId object) const {
    return object == task_.object && view_.cast.offers[task_.offer].post == offer.post ? 1 : 0;
}

std::optional<Standing> OfferScorer::objection(const Candidate& candidate) const {
    const Offer& offer = view_.cast.offers[candidate.offer];
    const ObjectId object = candidate.object;
    if (offer.situation && !holds(view_.cast.situations[offer.situation].condition, candidate)) {
        return Standing::absent;
    }
    if (offer.work && priority(offer).parts <= 0) return Standing::unwilling;
    if (offer.repairs && !view_.is_broken(object)) return Standing::sound;
    if (object && !offer.repairs && view_.shuns(actor_, object, candidate.offer, now_)) {
        return Standing::shunned;
    }
    if (!holds(offer.condition, candidate)) return Standing::condition;
    if (object && view_.is_full(object, offer.post, own_claims(offer, object))) return Standing::full;
    return std::nullopt;
}

Result<Tick, Standing> OfferScorer::walking_time(const Candidate& candidate) {
    host_steps_.clear();
    const Offer& offer = view_.cast.offers[candidate.offer];
    const bool is_under_way = is_in_hand(candidate) && task_.stage == Task::Stage::performing;
    if (is_under_way) {
        if (const auto host_step = view_.host_step_under_way(queries_, actor_)) {
            host_steps_.push_back(*host_step);
        }
    } else if (candidate.object && offer.fetches().empty()) {
        host_steps_.push_back({.destination = {candidate.object}});
    }
    bool has_effects = is_under_way && !view_.step(actor_)->effects.empty();
    bool has_world_effects = is_under_way && !view_.step(actor_)->world_effects.empty();
    const std::span<const Step> steps =
        offer.steps_from(is_under_way ? static_cast<std::size_t>(task_.step) : 0);
    for (const Step& step : steps.subspan(is_under_way ? 1 : 0)) {
        if (!step.is_pause() && holds(step.condition, candidate)) {
            host_steps_.push_back(view_.host_step_of(queries_, offer, step, scope_of(candidate)));
            host_steps_.back().follows_effects = has_effects;
            host_steps_.back().follows_world_effects = has_world_effects;
        }
        has_effects = has_effects || !step.effects.empty();
        has_world_effects = has_world_effects || !step.world_effects.empty();
    }
    for (HostStep& host_step : host_steps_) host_step.is_reserved = is_under_way;
    return host_steps_.empty() ? 0 : queries_.walking_time(actor_, host_steps_);
}

/// The wait lasts until the first slot comes free, plus a share of the turns of those who are ahead.
Tick OfferScorer::queueing_time(const Candidate& candidate) const {
    const Task::Stage stage = is_in_hand(candidate) ? task_.stage : Task::Stage::idle;
    if (!candidate.object || stage == Task::Stage::performing || !view_.cast.settings.reservations) return 0;
    const Offer& offer = view_.cast.offers[candidate.offer];
    const Count slots = view_.cast.kinds[offer.kind].posts[offer.post].slots;
    if (view_.tally(candidate.object, offer.post, Tally::claims) - own_claims(offer, candidate.object) <
        slots) {
        return 0;
    }

    struct Group {
        Count size = 0;
        Tick total = 0;
        Tick least = no_limit;
    };
    Group users;
    Group waiting;
    view_.store.for_each_item(
        view_.fields.claimants, candidate.object.index(), [&](std::uint32_t index, std::int64_t /*one*/) {
            const ActorId rival{index};
            if (rival == actor_ || view_.cast.offers[view_.offer(rival)].post != offer.post) return;
            const bool has_a_slot = view_.stage(rival) == Task::Stage::performing;
            const bool is_behind =
                stage == Task::Stage::queueing && !has_a_slot &&
                (view_.stage(rival) != stage || view_.place_in_queue(actor_) < view_.place_in_queue(rival));
            if (is_behind) return;
            Group& group = has_a_slot ? users : waiting;
            const Tick ticks = waiting_left(rival);
            group = {group.size + 1, group.total + ticks, std::min(group.least, ticks)};
        });
    const Count turns = users.size + waiting.size - slots;
    if (turns < 0) return 0;
    const Tick first_free = users.size >= slots ? users.least : std::min(users.least, waiting.least);
    return first_free + (turns > 0 ? waiting.total / std::max<Count>(1, waiting.size) * turns / slots : 0);
}

Candidate::Gain OfferScorer::gain_of(const Offer& offer, const NeedAmount& advertised) const {
    const NeedId need = advertised.need;
    const Fraction level = levels_[need.index()];
    std::int64_t points = advertised.amount;
    if (!offer.formulas.empty()) {
        const Expression& formula =
            offer.formulas[static_cast<std::size_t>(&advertised - offer.advertises.data())];
        points = std::clamp(view_.evaluate(formula, {{actor_}}, queries_), -worst_level, worst_level);
    }
    const Fraction change = Fraction::from_percent(points);
    const Fraction relief{view_.felt(need, level).parts -
                          view_.felt(need, {level.parts + change.parts}).parts};
    return {need, level, change, relief, weights_[need.index()]};
}

Fraction OfferScorer::priority(const Offer& offer) const {
    return offer.work ? Fraction::from_percent(
                            std::clamp<std::int64_t>(view_.stat(actor_, offer.work), 0, worst_level))
                      : Fraction{};
}

Fraction OfferScorer::gain(OfferId offer) const {
    const Offer& offered = view_.cast.offers[offer];
    Fraction sum = priority(offered);
    for (const NeedAmount& advertised : offered.advertises) {
        const Candidate::Gain one = gain_of(offered, advertised);
        sum.parts += times(one.relief, one.weight).parts;
    }
    return sum;
}

Fraction OfferScorer::trust(OfferId offer) const {
    return view_.cast.settings.learning > 0 ? trust_in(view_, now_, actor_, offer) : whole;
}

void OfferScorer::consider(Candidate& candidate) const {
    const std::vector<Offer::Consideration>& all = view_.cast.offers[candidate.offer].considerations;
    candidate.considered = whole;
    if (all.empty()) return;
    std::array<std::pair<std::int64_t, std::size_t>, most_considerations> values{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool is_unknown = !candidate.object && reads_object(all[index].percent);
        const std::int64_t percent =
            is_unknown ? 100 : view_.evaluate(all[index].percent, scope_of(candidate), queries_);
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

bool OfferScorer::weigh(Candidate& candidate) {
    const std::optional<Standing> ruled_out = is_in_hand(candidate) ? std::nullopt : objection(candidate);
    const auto walking = ruled_out ? failure(*ruled_out) : walking_time(candidate);
    candidate.standing = walking ? Standing::outscored : walking.error();
    if (!walking) return false;

    const Tick patience = view_.cast.settings.patience;
    candidate.walking = *walking;
    candidate.queueing = queueing_time(candidate);
    candidate.nearness = {whole.parts * patience / (patience + candidate.walking + candidate.queueing)};
    candidate.trust = trust(candidate.offer);
    candidate.gain = gain(candidate.offer);
    if (explains_) {
        const Offer& offer = view_.cast.offers[candidate.offer];
        candidate.priority = priority(offer);
        for (const NeedAmount& advertised : offer.advertises) {
            candidate.gains.push_back(gain_of(offer, advertised));
        }
    }
    consider(candidate);
    return true;
}

Candidate OfferScorer::appraise(OfferId offer, ObjectId object) {
    Candidate candidate{offer, object};
    if (weigh(candidate)) candidate.score = score_of(candidate);
    return candidate;
}

Candidate OfferScorer::appraise(OfferId move, const Influences& between) {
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
