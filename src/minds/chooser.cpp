#include "minds/chooser.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "minds/score.hpp"

namespace steelyard::minds {
namespace {

/// A unit of work is an index entry or a route's cell. These take about as long as so many units.
constexpr Work work_of_an_appraisal = 10;
constexpr Work work_of_a_playout = 100;

/// A total order, with the best first.
bool ranks_before(const Candidate& ours, const Candidate& theirs) {
    return std::tuple{ours.is_ruled_out(), theirs.score, ours.object, ours.offer, ours.other} <
           std::tuple{theirs.is_ruled_out(), ours.score, theirs.object, theirs.offer, theirs.other};
}

}  // namespace

/// One character's decision.
class Chooser::Decision {
public:
    Decision(Chooser& space, const View& view, MindQueries& queries, ActorId actor, const Playout& play_out,
             bool explains)
        : space_(space),
          view_(view),
          cast_(view.cast),
          queries_(queries),
          actor_(actor),
          play_out_(play_out),
          explains_(explains),
          scorer_(view, queries, actor, explains, space.host_steps_),
          shortlist_(view.cast, scorer_.distress(), explains, space.candidates_) {}

    /// What is cheap to weigh comes first, since each good candidate shortens the search for the rest.
    ChosenTask make() {
        weigh_task_in_hand();
        weigh_situations();
        weigh_objects();
        weigh_moves();
        const Candidate* const chosen =
            shortlist_.draw(view_.draw(actor_, static_cast<std::uint64_t>(queries_.now())));
        if (chosen == nullptr) return {.work = work_};
        return {chosen->offer,
                chosen->object,
                chosen->other,
                shortlist_.commitment_to(*chosen),
                scorer_.is_in_hand(*chosen),
                work_};
    }

    /// Call this after `make`. It lists more candidates, none of which could have been drawn.
    Choice explanation(OfferId also) {
        add_nearest_objects();
        if (cast_.offers.contains(also)) add_best_object(also);
        std::ranges::sort(space_.candidates_, ranks_before);

        Choice choice{actor_, queries_.now(), {}, shortlist_.spread(), shortlist_.score_to_beat()};
        Table<OfferId, Count> others(cast_.offers.size());
        for (Candidate& candidate : space_.candidates_) {
            // There is nothing to say of a situation that the character is not in, unless it was asked about.
            if (candidate.standing == Candidate::Standing::absent && candidate.offer != also) continue;
            const bool mattered =
                candidate.standing <= Candidate::Standing::unlucky || scorer_.is_in_hand(candidate);
            if (mattered || others[candidate.offer]++ < cast_.settings.candidates) {
                choice.candidates.push_back(std::move(candidate));
            }
        }
        return choice;
    }

private:
    /// Adds what looking ahead shows to the score, and counts the work.
    Candidate completed(Candidate candidate) {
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

    Candidate scored(OfferId offer, ObjectId object = {}) {
        return completed(scorer_.appraise(offer, object));
    }

    Influences influences_toward(ActorId other) {
        Influences between(view_, queries_, actor_, other, space_.condition_space_);
        work_ += between.work();
        return between;
    }

    void weigh_task_in_hand() {
        const Task& task = scorer_.task();
        if (!task.offer) return;
        Candidate in_hand = task.other
                                ? completed(scorer_.appraise(task.offer, influences_toward(task.other)))
                                : scored(task.offer, task.object);
        const Urgency urgency(cast_, scorer_, in_hand);
        shortlist_.add_task_in_hand(std::move(in_hand), {view_.store.get(view_.fields.score, actor_)},
                                    urgency);
        if (!task.object) return;
        // The index may lack this object just because of the character's own claim on it.
        for (const OfferId offer : cast_.offers_of[view_.kind(task.object)]) {
            if (offer != task.offer) shortlist_.add(scored(offer, task.object));
        }
    }

    void weigh_situations() {
        for (const OfferId offer : cast_.offers_of_situations) {
            if (offer != scorer_.task().offer) shortlist_.add(scored(offer));
        }
    }

    void weigh_moves() {
        const auto may_be_drawn = [this](OfferId move) {
            return explains_ || cast_.analysis.offers[move].may_change_desires ||
                   scorer_.potential(move) >= shortlist_.cutoff(move);
        };
        space_.leads_.clear();
        for (const OfferId move : cast_.moves) {
            if (may_be_drawn(move)) space_.leads_.push_back({move, {}, 0});
        }
        if (space_.leads_.empty()) return;
        const auto add_to_company = [this](std::uint32_t index, std::int64_t /*one*/) {
            ++work_;
            const ActorId other{index};
            if (other != actor_ && view_.is_present(other)) space_.company_.push_back(other);
        };
        space_.company_.clear();
        queries_.for_each_beside(queries_.location_of(actor_), [&add_to_company, this](Location near) {
            view_.store.for_each_item(view_.fields.society.company, near.index(), add_to_company);
        });
        for (const ActorId other : space_.company_) {
            const Influences between = influences_toward(other);
            for (const Lead& lead : space_.leads_) {
                if (lead.offer == scorer_.task().offer && other == scorer_.task().other) continue;
                shortlist_.add(completed(scorer_.appraise(lead.offer, between)));
            }
        }
    }

    void find_leads() {
        space_.leads_.clear();
        for (const OfferId offer : cast_.offers_of_objects) {
            const CastAnalysis::OfOffer& facts = cast_.analysis.offers[offer];
            const Count usable = ObjectIndex::size_of(view_, facts.listing);
            if (usable == 0) continue;
            ++work_;
            const Fraction potential = scorer_.potential(offer);
            if ((facts.may_change_desires || potential >= shortlist_.cutoff(offer)) &&
                scorer_.may_use(offer)) {
                space_.leads_.push_back({offer, potential, usable});
            }
        }
        std::ranges::sort(space_.leads_, {},
                          [](const Lead& lead) { return std::tuple{-lead.potential.parts, lead.offer}; });
    }

    void weigh_objects() {
        find_leads();
        std::pmr::vector<Lead>& leads = space_.leads_;
        if (leads.empty()) return;
        least_pace_ = queries_.least_pace(actor_);
        const auto search = [&](const ObjectIndex::Ring& ring) {
            std::size_t kept = 0;
            for (Lead& lead : leads) {
                if (follow(lead, ring)) leads[kept++] = lead;
            }
            leads.resize(kept);
            return kept > 0;
        };
        ObjectIndex::for_each_ring(view_, queries_, actor_, std::cref(search));
    }

    /// Weighs an offer's objects in one ring. It returns false if no later ring can matter to the offer.
    bool follow(Lead& lead, const ObjectIndex::Ring& ring) {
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

    /// How far away an object could be and still get into the draw, or -1 if none could. A walk of so many
    /// ticks leaves at most `potential * patience / (patience + ticks)`.
    [[nodiscard]] std::int64_t reach_of(const Lead& lead) const {
        const Settings& settings = cast_.settings;
        if (cast_.analysis.offers[lead.offer].may_change_desires) return settings.range;
        const Fraction cutoff = shortlist_.cutoff(lead.offer);
        if (lead.potential < cutoff) return -1;
        const Tick longest_walk = settings.patience * (lead.potential.parts - cutoff.parts) / cutoff.parts;
        if (longest_walk > settings.range * least_pace_.parts / Fraction::parts_in_one) return settings.range;
        return least_pace_.parts > 0 ? longest_walk * Fraction::parts_in_one / least_pace_.parts
                                     : settings.range;
    }

    void add_nearest_objects() {
        const auto is_worth_listing = [this](OfferId offer) {
            return cast_.analysis.offers[offer].may_change_desires ||
                   scorer_.gain(offer) >= shortlist_.threshold();
        };
        Table<KindId, Count> wanted(cast_.kinds.size());
        Count all_wanted = 0;
        for (const KindId kind : cast_.kinds.ids()) {
            if (std::ranges::any_of(cast_.offers_of[kind], is_worth_listing)) {
                wanted[kind] = cast_.settings.candidates;
                all_wanted += wanted[kind];
            }
        }
        std::set<std::pair<OfferId, ObjectId>> listed;
        for (const Candidate& candidate : space_.candidates_) {
            listed.emplace(candidate.offer, candidate.object);
        }
        ObjectIndex::for_each_ring(view_, queries_, actor_, [&](const ObjectIndex::Ring& ring) {
            ring.find({}, cast_.settings.range, space_.hits_);
            for (const auto [distance, object] : space_.hits_) {
                if (wanted[view_.kind(object)] == 0) continue;
                --wanted[view_.kind(object)];
                --all_wanted;
                for (const OfferId offer : cast_.offers_of[view_.kind(object)]) {
                    if (is_worth_listing(offer) && !listed.contains({offer, object})) {
                        shortlist_.add(scored(offer, object));
                    }
                }
            }
            return all_wanted > 0;
        });
    }

    void add_best_object(OfferId offer) {
        Candidate best{offer};
        for (const ObjectId object : view_.objects()) {
            if (!view_.kind(object) || view_.kind(object) != cast_.offers[offer].kind) continue;
            Candidate candidate = scored(offer, object);
            if (!best.object || ranks_before(candidate, best)) best = std::move(candidate);
        }
        const auto is_the_same = [&](const Candidate& listed) {
            return listed.offer == offer && (!best.object || listed.object == best.object);
        };
        if (std::ranges::any_of(space_.candidates_, is_the_same)) return;
        shortlist_.add(std::move(best));
        Candidate& added = space_.candidates_.back();
        if (added.standing == Candidate::Standing::slight && added.gain.parts <= 0) {
            added.standing = Candidate::Standing::unseen;
        }
    }

    Chooser& space_;
    const View& view_;
    const CastData& cast_;
    MindQueries& queries_;
    ActorId actor_;
    const Playout& play_out_;
    bool explains_;
    OfferScorer scorer_;
    Shortlist shortlist_;
    Fraction least_pace_;
    Work work_ = 1;
};

ChosenTask Chooser::decide(const View& view, MindQueries& queries, ActorId actor, const Playout& play_out) {
    return Decision(*this, view, queries, actor, play_out, false).make();
}

Choice Chooser::explain(const View& view, MindQueries& queries, ActorId actor, OfferId also,
                        const Playout& play_out) {
    if (!view.is_present(actor)) return {actor, queries.now()};
    Decision decision(*this, view, queries, actor, play_out, true);
    std::ignore = decision.make();
    return decision.explanation(also);
}

}  // namespace steelyard::minds
