// What `why` lists beside the candidates that a decision had to score. None of these could have been drawn.

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "minds/decision.hpp"

namespace steelyard::minds {
namespace {

/// A total order, with the best first.
bool ranks_before(const Candidate& ours, const Candidate& theirs) {
    return std::tuple{ours.is_ruled_out(), theirs.score, ours.object, ours.offer, ours.other} <
           std::tuple{theirs.is_ruled_out(), ours.score, theirs.object, theirs.offer, theirs.other};
}

}  // namespace

void Chooser::Decision::add_nearest_objects() {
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
    for (const Candidate& candidate : space_.candidates_) listed.emplace(candidate.offer, candidate.object);
    ObjectIndex::for_each_ring(view_, around_, actor_, [&](const ObjectIndex::Ring& ring) {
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

void Chooser::Decision::add_best_object(OfferId offer) {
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

Choice Chooser::Decision::explanation(OfferId also) {
    add_nearest_objects();
    if (cast_.offers.contains(also)) add_best_object(also);
    std::ranges::sort(space_.candidates_, ranks_before);

    Choice choice{actor_, around_.now(), {}, shortlist_.spread(), shortlist_.bar()};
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

}  // namespace steelyard::minds
