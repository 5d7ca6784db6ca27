#include <algorithm>
#include <tuple>
#include <utility>

#include "minds/decision.hpp"
#include "minds/score.hpp"
#include "minds/society/company.hpp"

namespace steelyard::minds {
namespace {

/// A unit of work is an entry of the index or a cell of a route, and an appraisal takes about as long as this
/// many.
constexpr Work work_of_an_appraisal = 10;
constexpr Work work_of_a_playout = 100;

}  // namespace

Chooser::Decision::Decision(Chooser& space, const View& view, MindQueries& around, ActorId actor,
                            const Playout& play_out, bool explains)
    : space_(space),
      view_(view),
      cast_(view.cast),
      around_(around),
      actor_(actor),
      play_out_(play_out),
      explains_(explains),
      scorer_(view, around, actor, explains, space.host_steps_),
      shortlist_(view.cast, scorer_.distress(), explains, space.candidates_) {}

/// What is cheap to weigh comes first, since each good candidate shortens the search for the rest.
ChosenTask Chooser::Decision::make() {
    weigh_task_in_hand();
    weigh_situations();
    weigh_objects();
    weigh_moves();
    const Candidate* const chosen =
        shortlist_.draw(view_.draw(actor_, static_cast<std::uint64_t>(around_.now())));
    if (chosen == nullptr) return {.work = work_};
    return {chosen->offer,
            chosen->object,
            chosen->other,
            shortlist_.commitment_to(*chosen),
            scorer_.is_in_hand(*chosen),
            work_};
}

Candidate Chooser::Decision::completed(Candidate candidate) {
    work_ += work_of_an_appraisal;
    if (!cast_.looks_ahead() || candidate.is_ruled_out()) return candidate;
    candidate.foreseen.emplace();
    if (cast_.analysis.offers[candidate.offer].may_change_desires) {
        play_out_(candidate, explains_);
        candidate.score = score_of(candidate);
        work_ += work_of_a_playout;
    }
    return candidate;
}

Influences Chooser::Decision::influences_toward(ActorId other) {
    Influences between(view_, around_, actor_, other, space_.sifting_);
    work_ += between.work();
    return between;
}

void Chooser::Decision::weigh_task_in_hand() {
    const Task& task = scorer_.task();
    if (!task.offer) return;
    Candidate in_hand = task.other ? completed(scorer_.appraise(task.offer, influences_toward(task.other)))
                                   : scored(task.offer, task.object);
    const Urgency urgency(cast_, scorer_, in_hand);
    shortlist_.add_task_in_hand(std::move(in_hand), {view_.store.get(view_.fields.score, actor_)}, urgency);
    if (!task.object) return;
    // The index may lack this object just because of the character's own claim on it.
    for (const OfferId offer : cast_.offers_of[view_.kind(task.object)]) {
        if (offer != task.offer) shortlist_.add(scored(offer, task.object));
    }
}

void Chooser::Decision::weigh_situations() {
    for (const OfferId offer : cast_.offers_of_situations) {
        if (offer != scorer_.task().offer) shortlist_.add(scored(offer));
    }
}

void Chooser::Decision::weigh_moves() {
    const auto may_be_drawn = [this](OfferId move) {
        return explains_ || cast_.analysis.offers[move].may_change_desires ||
               scorer_.potential(move) >= shortlist_.cutoff(move);
    };
    space_.leads_.clear();
    for (const OfferId move : cast_.moves) {
        if (may_be_drawn(move)) space_.leads_.push_back({move, {}, 0});
    }
    if (space_.leads_.empty()) return;
    work_ += find_company(view_, around_, actor_, space_.company_);
    const Task& task = scorer_.task();
    for (const ActorId other : space_.company_) {
        const Influences between = influences_toward(other);
        for (const Lead& lead : space_.leads_) {
            if (lead.offer == task.offer && other == task.other) continue;
            shortlist_.add(completed(scorer_.appraise(lead.offer, between)));
        }
    }
}

void Chooser::Decision::find_leads() {
    space_.leads_.clear();
    for (const OfferId offer : cast_.offers_of_objects) {
        const CastAnalysis::OfOffer& facts = cast_.analysis.offers[offer];
        const Count usable = ObjectIndex::size_of(view_, facts.listing);
        if (usable == 0) continue;
        ++work_;
        const Fraction potential = scorer_.potential(offer);
        if ((facts.may_change_desires || potential >= shortlist_.cutoff(offer)) && scorer_.may_use(offer)) {
            space_.leads_.push_back({offer, potential, usable});
        }
    }
    std::ranges::sort(space_.leads_, {},
                      [](const Lead& lead) { return std::tuple{-lead.potential.parts, lead.offer}; });
}

void Chooser::Decision::weigh_objects() {
    find_leads();
    std::pmr::vector<Lead>& leads = space_.leads_;
    if (leads.empty()) return;
    least_pace_ = around_.least_pace(actor_);
    const auto search = [&](const ObjectIndex::Ring& ring) {
        std::size_t kept = 0;
        for (Lead& lead : leads) {
            if (follow(lead, ring)) leads[kept++] = lead;
        }
        leads.resize(kept);
        return kept > 0;
    };
    ObjectIndex::for_each_ring(view_, around_, actor_, std::cref(search));
}

bool Chooser::Decision::follow(Lead& lead, const ObjectIndex::Ring& ring) {
    std::int64_t reach = reach_of(lead);
    if (reach < ring.distance()) return false;
    work_ += ring.find(cast_.analysis.offers[lead.offer].listing, reach, space_.hits_);
    lead.unfound -= std::ssize(space_.hits_);
    for (const auto [distance, object] : space_.hits_) {
        if (distance > reach) break;
        if (object == scorer_.task().object) continue;
        shortlist_.add(scored(lead.offer, object));
        reach = reach_of(lead);
    }
    return lead.unfound > 0;
}

/// A walk of so many ticks leaves at most `potential * patience / (patience + ticks)`.
std::int64_t Chooser::Decision::reach_of(const Lead& lead) const {
    const Settings& settings = cast_.settings;
    if (cast_.analysis.offers[lead.offer].may_change_desires) return settings.range;
    const Fraction cutoff = shortlist_.cutoff(lead.offer);
    if (lead.potential < cutoff) return -1;
    const Tick longest_walk = settings.patience * (lead.potential.parts - cutoff.parts) / cutoff.parts;
    if (longest_walk > settings.range * least_pace_.parts / Fraction::parts_in_one) return settings.range;
    return least_pace_.parts > 0 ? longest_walk * Fraction::parts_in_one / least_pace_.parts : settings.range;
}

ChosenTask Chooser::decide(const View& view, MindQueries& around, ActorId actor, const Playout& play_out) {
    return Decision(*this, view, around, actor, play_out, false).make();
}

Choice Chooser::explain(const View& view, MindQueries& around, ActorId actor, OfferId also,
                        const Playout& play_out) {
    if (!view.is_present(actor)) return {actor, around.now()};
    Decision decision(*this, view, around, actor, play_out, true);
    std::ignore = decision.make();
    return decision.explanation(also);
}

}  // namespace steelyard::minds
