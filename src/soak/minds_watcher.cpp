#include "soak/minds_watcher.hpp"

#include <algorithm>
#include <utility>

#include "base/mix.hpp"
#include "minds/score.hpp"
#include "soak/factors.hpp"
#include "soak/player.hpp"
#include "world/systems/minds/host.hpp"

namespace steelyard::soak {

MindsWatcher::MindsWatcher(const Subject& subject, World& world, Tally& tally)
    : subject_(subject),
      world_(world),
      tally_(tally),
      drops_(subject.data().actors.size()),
      starved_(tally.needs.size()),
      at_worst_(subject.data().actors.size() * tally.needs.size()) {
    for (const ActorId actor : subject.watched(world.seed())) {
        Watched& watched = watched_.emplace_back(Watched{actor, Table<NeedId, Gauge>(tally.needs.size())});
        for (const NeedId need : subject.cast().templates[subject.room().template_of(actor)].lacks) {
            watched.needs[need].is_lacked = true;
        }
        for (const NeedId need : watched.needs.ids()) watched.needs[need].level = world.need(actor, need);
    }
}

/// Explaining a decision costs more than making it, so each tick samples one character.
void MindsWatcher::before() {
    if (watched_.empty()) return;
    const auto turn =
        static_cast<std::size_t>(mix(static_cast<std::uint64_t>(world_.tick())) % watched_.size());
    WorldState::of(world_).system<MindSystem>().space.watch = minds::Workspace::Watch{watched_[turn].actor};
}

void MindsWatcher::after() {
    const auto watch = std::exchange(WorldState::of(world_).system<MindSystem>().space.watch, std::nullopt);
    if (watch && watch->last) note(*watch->last);
    const std::size_t actors = WorldState::of(world_).actor_pool().size(WorldState::of(world_).store());
    drops_.rows().resize(actors);
    at_worst_.resize(actors * starved_.size());
    for (const Event& event : world_.events()) {
        if (const auto* const decided = std::get_if<Decided>(&event)) note(*decided);
        if (const auto* const ended = std::get_if<TaskEnded>(&event)) note(*ended);
    }
    for (Watched& watched : watched_) read_needs(watched);
    if (starved_.empty()) return;
    for (std::size_t index = subject_.data().players(); index < drops_.size(); ++index) {
        look_for_starving(ActorId{index});
    }
}

/// A need that no offer relieves is left to the player, so a random player's neglect of it is not a fault.
void MindsWatcher::finish() {
    const bool may_neglect =
        subject_.data().has_story() && !is_greedy(static_cast<std::uint64_t>(world_.seed()));
    for (const NeedId need : starved_.ids()) {
        if (may_neglect && subject_.offers_for(need).empty()) continue;
        tally_.needs[need].starved.count(starved_[need].has_value(), starved_[need].value_or(Moment{}));
    }
}

MindsWatcher::Watched* MindsWatcher::find_watched(ActorId actor) {
    const auto found = std::ranges::lower_bound(watched_, actor, {}, &Watched::actor);
    return found != watched_.end() && found->actor == actor ? &*found : nullptr;
}

void MindsWatcher::note(const Decided& decided) {
    tally_.longest_delay = std::max(tally_.longest_delay, decided.delay);
    if (!decided.offer || decided.carries_on) return;
    OfferTally& offer = tally_.offers[decided.offer];
    const Drops& drops = drops_[decided.actor];
    const bool is_a_relapse = std::ranges::count(drops, decided.offer) > 0;
    offer.begun = moment_of(world_, decided.actor);
    offer.relapses.count(is_a_relapse, moment_of(world_, decided.actor));
    if (is_a_relapse) ++offer.rivals[drops.back()];
    if (Watched* const watched = find_watched(decided.actor)) {
        watched->task_began = world_.tick();
        for (const NeedId need : watched->needs.ids()) {
            watched->needs[need].before = watched->needs[need].level;
        }
    }
}

void MindsWatcher::note(const TaskEnded& ended) {
    Drops& drops = drops_[ended.actor];
    std::erase_if(drops,
                  [&](OfferId offer) { return offer == ended.offer || ended.ending != TaskEnding::dropped; });
    if (ended.ending == TaskEnding::dropped) drops.push_back(ended.offer);
    const bool was_due = ended.ending == TaskEnding::finished || ended.ending == TaskEnding::failed ||
                         ended.ending == TaskEnding::broken;
    const Watched* const watched = find_watched(ended.actor);
    if (was_due && watched != nullptr && !ended.other) tally_delivery(*watched, ended.offer);
}

void MindsWatcher::note(const Choice& choice) {
    for (const Candidate& candidate : choice.candidates) {
        ++tally_.offers[candidate.offer].standings[candidate.standing];
    }
    const auto factors = decisive_factors(subject_.room().cast(), choice);
    if (!factors) return;
    ++tally_.decisive[std::ssize(*factors)];
    for (const Factor& factor : *factors) tally_.factors[factor].count(true, moment_of(world_, choice.actor));
}

/// Compares the needs' levels with what they would be without the task, however the relief came.
void MindsWatcher::tally_delivery(const Watched& watched, OfferId offer) {
    OfferTally& account = tally_.offers[offer];
    const Tick elapsed = world_.tick() - watched.task_began + 1;
    std::int64_t all_promised = 0;
    std::int64_t all_delivered = 0;
    // What a formula promised is not known afterwards.
    if (!subject_.cast().offers[offer].formulas.empty()) return;
    for (const auto [need, points] : subject_.cast().offers[offer].advertises) {
        if (points >= 0 || watched.needs[need].is_lacked) continue;
        const std::int64_t risen = subject_.cast().rise[need] * elapsed / CastData::grains_in_part;
        // It may be past the worst: a script that only keeps up with a fast rise has still paid.
        const std::int64_t untended = watched.needs[need].before.parts + risen;
        const std::int64_t promised = std::min(untended, Fraction::from_percent(-points).parts);
        const std::int64_t delivered =
            std::clamp<std::int64_t>(untended - world_.need(watched.actor, need).parts, 0, promised);
        account.promised[need] += promised;
        account.delivered[need] += delivered;
        all_promised += promised;
        all_delivered += delivered;
    }
    account.let_downs.count(100 * all_delivered < subject_.plan().thresholds.liar * all_promised,
                            moment_of(world_, watched.actor));
}

void MindsWatcher::read_needs(Watched& watched) {
    const bool is_gone = world_.is_gone(watched.actor);
    for (const NeedId need : watched.needs.ids()) {
        Gauge& gauge = watched.needs[need];
        gauge.level = world_.need(watched.actor, need);
        if (is_gone || gauge.is_lacked) continue;
        tally_.needs[need].sum += gauge.level.parts;
        ++tally_.needs[need].samples;
    }
}

void MindsWatcher::look_for_starving(ActorId actor) {
    const minds::View view = view_of(WorldState::of(world_));
    if (!view.template_of(actor)) return;
    const std::vector<NeedId>& lacks = subject_.cast().templates[view.template_of(actor)].lacks;
    for (const NeedId need : starved_.ids()) {
        Tick& spell = at_worst_[(actor.index() * starved_.size()) + need.index()];
        const bool is_at_worst = view.level(actor, need, world_.tick()) == minds::whole &&
                                 !view.is_gone(actor) && std::ranges::count(lacks, need) == 0;
        spell = is_at_worst ? spell + 1 : 0;
        if (spell == 0) continue;
        tally_.needs[need].longest_at_worst = std::max(tally_.needs[need].longest_at_worst, spell);
        if (!starved_[need] && spell >= subject_.starving()) starved_[need] = moment_of(world_, actor);
    }
}

}  // namespace steelyard::soak
