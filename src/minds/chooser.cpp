#include "minds/chooser.hpp"

#include <algorithm>
#include <tuple>

#include "minds/score.hpp"
#include "minds/society/company.hpp"
#include "rules/lottery.hpp"

namespace steelyard::minds {
namespace {

using Standing = Candidate::Standing;

/// A unit of work is an entry of the index or a cell of a route, and an appraisal takes about as long as this
/// many.
constexpr Work work_of_an_appraisal = 10;
constexpr Work work_of_a_playout = 100;

/// A total order, with the best first.
bool ranks_before(const Candidate& ours, const Candidate& theirs) {
    return std::tuple{ours.is_ruled_out(), theirs.score, ours.object, ours.offer, ours.other} <
           std::tuple{theirs.is_ruled_out(), ours.score, theirs.object, theirs.offer, theirs.other};
}

Candidate best_unseen(const View& view, Appraiser& appraiser, OfferId offer) {
    Candidate best{offer};
    if (view.cast.offers[offer].is_move()) return best;
    for (const ObjectId object : view.objects()) {
        if (view.kind(object) != view.cast.offers[offer].kind) continue;
        Candidate candidate = appraiser.appraise(offer, object);
        if (!best.object || ranks_before(candidate, best)) best = std::move(candidate);
    }
    if (!best.is_ruled_out()) best.standing = Standing::unseen;
    return best;
}

}  // namespace

struct Chooser::Deliberation {
    const View& view;
    Surroundings& around;
    ActorId actor;
    Appraiser appraiser;
    const Playout& play_out;
    bool explains;
    Fraction spread{};
    std::optional<Fraction> bar{};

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

Work Chooser::look_at_company(Deliberation& thought) {
    Work work = find_company(thought.view, thought.around, thought.actor, company_);
    const ActorId in_hand = thought.appraiser.task().other;
    const bool has_left = in_hand && std::ranges::count(company_, in_hand) == 0;
    if (has_left) company_.push_back(in_hand);
    for (const ActorId other : company_) {
        const Influences between(thought.view, thought.around, thought.actor, other, sifting_);
        work += between.work();
        for (const OfferId move : thought.view.cast.moves) {
            if (has_left && other == in_hand && move != thought.appraiser.task().offer) continue;
            candidates_.push_back(thought.appraiser.appraise(move, between));
        }
    }
    return work;
}

/// Each playout goes to the best that has not had one, so finding one trap brings the next best into view.
Work Chooser::look_ahead(Deliberation& thought) {
    Work work = 0;
    for (Count left = thought.view.cast.settings.playouts; left > 0; --left) {
        Candidate* best = nullptr;
        for (Candidate& candidate : candidates_) {
            if (candidate.is_ruled_out() || candidate.foreseen) continue;
            if (best == nullptr || ranks_before(candidate, *best)) best = &candidate;
        }
        if (best == nullptr) break;
        thought.play_out(*best, thought.explains);
        best->score = score_of(*best);
        work += work_of_a_playout;
    }
    return work;
}

const Candidate* Chooser::pick(Deliberation& thought) {
    const Settings& settings = thought.view.cast.settings;
    const Fraction least = std::max(Fraction{1}, Fraction::from_percent(settings.threshold));
    Candidate* chosen = nullptr;
    for (Candidate& candidate : candidates_) {
        if (thought.appraiser.is_in_hand(candidate)) chosen = &candidate;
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
    const auto tickets = [](const Candidate& candidate) {
        return candidate.standing == Standing::unlucky ? candidate.score.parts : 0;
    };
    if (total > 0) {
        for (Candidate& candidate : candidates_) {
            candidate.chance = {tickets(candidate) * Fraction::parts_in_one / total};
        }
        const auto now = static_cast<std::uint64_t>(thought.around.now());
        chosen = &*draw_by_weight(candidates_, tickets, thought.view.draw(thought.actor, now));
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
    for (const OfferId offer : cast.offers_of_situations) {
        candidates_.push_back(thought.appraiser.appraise(offer));
    }
    if (!cast.moves.empty()) work += look_at_company(thought);
    work += std::ssize(candidates_) * work_of_an_appraisal;
    if (cast.looks_ahead()) work += look_ahead(thought);
    const Candidate* const chosen = pick(thought);
    if (chosen == nullptr) return {.work = work};
    return {
        chosen->offer, chosen->object, chosen->other, chosen->score, thought.appraiser.is_in_hand(*chosen),
        work};
}

Resolve Chooser::decide(const View& view, Surroundings& around, ActorId actor, const Playout& play_out) {
    Deliberation thought{view, around, actor, Appraiser(view, around, actor, false, steps_), play_out, false};
    return deliberate(thought);
}

Choice Chooser::explain(const View& view, Surroundings& around, ActorId actor, OfferId also,
                        const Playout& play_out) {
    Choice choice{actor, around.now()};
    if (!view.is_present(actor)) return choice;
    Deliberation thought{view, around, actor, Appraiser(view, around, actor, true, steps_), play_out, true};
    deliberate(thought);
    choice.candidates.assign(candidates_.begin(), candidates_.end());
    // There is nothing to say of a situation that the character is not in, unless it was asked about.
    std::erase_if(choice.candidates, [&](const Candidate& candidate) {
        return candidate.standing == Standing::absent && candidate.offer != also;
    });
    choice.spread = thought.spread;
    choice.bar = thought.bar;
    if (view.cast.offers.contains(also) && std::ranges::count(candidates_, also, &Candidate::offer) == 0) {
        choice.candidates.push_back(best_unseen(view, thought.appraiser, also));
    }
    std::ranges::sort(choice.candidates, ranks_before);
    return choice;
}

}  // namespace steelyard::minds
