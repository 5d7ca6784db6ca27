#include "minds/chooser.hpp"

#include <algorithm>
#include <tuple>

namespace steelyard::minds {
namespace {

using Standing = Candidate::Standing;

/// A unit of work is an entry of the index or a cell of a route, and an appraisal takes about as long as this
/// many.
constexpr Work work_of_an_appraisal = 10;

/// A total order, with the best first.
bool ranks_before(const Candidate& ours, const Candidate& theirs) {
    return std::tuple{ours.is_ruled_out(), theirs.score, ours.object, ours.offer} <
           std::tuple{theirs.is_ruled_out(), ours.score, theirs.object, theirs.offer};
}

Candidate best_unseen(const View& view, Appraiser& appraiser, OfferId offer) {
    Candidate best{offer};
    for (const ObjectId object : view.objects()) {
        if (view.kind(object) != view.cast.offers[offer].kind) continue;
        Candidate candidate = appraiser.appraise(offer, object);
        if (!best.object || ranks_before(candidate, best)) best = std::move(candidate);
    }
    if (!best.is_ruled_out()) best.standing = Standing::unseen;
    return best;
}

/// Draws among those that stand as `unlucky`, whose scores come to `total`, and gives each its chance.
Candidate* draw_among(std::span<Candidate> candidates, std::int64_t total, std::uint64_t drawn) {
    Candidate* chosen = nullptr;
    // A total is below 2^50, so the remainder favours no ticket by more than a part in 16,000.
    auto ticket = static_cast<std::int64_t>(drawn % static_cast<std::uint64_t>(total));
    for (Candidate& candidate : candidates) {
        if (candidate.standing != Standing::unlucky) continue;
        candidate.chance = {candidate.score.parts * Fraction::parts_in_one / total};
        if (ticket >= 0 && ticket < candidate.score.parts) chosen = &candidate;
        ticket -= candidate.score.parts;
    }
    return chosen;
}

}  // namespace

struct Chooser::Deliberation {
    const View& view;
    Surroundings& around;
    ActorId actor;
    Appraiser appraiser;
    Fraction spread{};
    std::optional<Fraction> bar{};

    [[nodiscard]] bool is_in_hand(const Candidate& candidate) const {
        return candidate.offer == appraiser.task().offer && candidate.object == appraiser.task().object;
    }

    /// With commitment a task keeps the score that it was chosen at, so that its own progress does not undo
    /// it.
    [[nodiscard]] Fraction bar_of(const Candidate& in_hand) const {
        const std::int64_t commitment = view.cast.settings.commitment;
        if (commitment == 0) return in_hand.score;
        return {std::max(in_hand.score.parts, view.store.get(view.fields.score, actor)) * (100 + commitment) /
                100};
    }
};

bool Chooser::look_at(Deliberation& thought, ObjectId object) {
    auto first = static_cast<std::size_t>(std::ranges::find(candidates_, object, &Candidate::object) -
                                          candidates_.begin());
    const std::vector<OfferId>& offers = thought.view.cast.offers_of[thought.view.kind(object)];
    if (first == candidates_.size()) {
        for (const OfferId offer : offers) candidates_.push_back(thought.appraiser.appraise(offer, object));
    }
    return !std::ranges::all_of(std::span(candidates_).subspan(first, offers.size()),
                                &Candidate::is_ruled_out);
}

const Candidate* Chooser::pick(Deliberation& thought) {
    const Settings& settings = thought.view.cast.settings;
    const Fraction least = std::max(Fraction{1}, Fraction::from_percent(settings.threshold));
    Candidate* chosen = nullptr;
    for (Candidate& candidate : candidates_) {
        if (thought.is_in_hand(candidate)) chosen = &candidate;
    }
    if (chosen != nullptr) thought.bar = thought.bar_of(*chosen);

    Fraction best;
    for (Candidate& candidate : candidates_) {
        if (candidate.is_ruled_out() || &candidate == chosen) continue;
        if (candidate.score < least) {
            candidate.standing = Standing::slight;
        } else if (thought.bar && candidate.score <= *thought.bar) {
            candidate.standing = Standing::committed;
        } else {
            best = std::max(best, candidate.score);
        }
    }

    thought.spread = {
        Fraction::from_percent(settings.spread_at_best).parts +
        (thought.appraiser.distress().parts * (settings.spread_at_worst - settings.spread_at_best) / 100)};
    const Fraction good{best.parts - (best.parts * thought.spread.parts / Fraction::parts_in_one)};
    std::int64_t total = 0;
    for (Candidate& candidate : candidates_) {
        if (candidate.standing != Standing::outscored || &candidate == chosen || candidate.score < good) {
            continue;
        }
        candidate.standing = Standing::unlucky;
        total += candidate.score.parts;
    }
    if (total > 0) {
        const auto now = static_cast<std::uint64_t>(thought.around.now());
        chosen = draw_among(candidates_, total, thought.view.draw(thought.actor, now));
    } else if (chosen != nullptr) {
        chosen->chance = {Fraction::parts_in_one};
    }
    if (chosen != nullptr) chosen->standing = Standing::chosen;
    return chosen;
}

Resolve Chooser::deliberate(Deliberation& thought) {
    const CastData& cast = thought.view.cast;
    candidates_.clear();
    if (const ObjectId in_hand = thought.appraiser.task().object) look_at(thought, in_hand);
    Work work = 1;
    const Lookout::Visitor visit = [this, &thought](ObjectId object) { return look_at(thought, object); };
    for (const NeedId need : cast.needs.ids()) {
        const Fraction urge = thought.appraiser.urge(need);
        if (urge.parts == 0 || urge < Fraction::from_percent(cast.settings.threshold)) continue;
        work += lookout_.search(thought.view, thought.around, thought.actor, need, visit);
    }
    work += std::ssize(candidates_) * work_of_an_appraisal;
    const Candidate* const chosen = pick(thought);
    if (chosen == nullptr) return {.work = work};
    return {chosen->offer, chosen->object, chosen->score, thought.is_in_hand(*chosen), work};
}

Resolve Chooser::decide(const View& view, Surroundings& around, ActorId actor) {
    Deliberation thought{view, around, actor, Appraiser(view, around, actor, false, steps_)};
    return deliberate(thought);
}

Choice Chooser::explain(const View& view, Surroundings& around, ActorId actor, OfferId also) {
    Choice choice{actor, around.now()};
    if (!view.pattern(actor)) return choice;
    Deliberation thought{view, around, actor, Appraiser(view, around, actor, true, steps_)};
    deliberate(thought);
    choice.candidates.assign(candidates_.begin(), candidates_.end());
    choice.spread = thought.spread;
    choice.bar = thought.bar;
    if (view.cast.offers.contains(also) && std::ranges::count(candidates_, also, &Candidate::offer) == 0) {
        choice.candidates.push_back(best_unseen(view, thought.appraiser, also));
    }
    std::ranges::sort(choice.candidates, ranks_before);
    return choice;
}

}  // namespace steelyard::minds
