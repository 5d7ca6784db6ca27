// Every threshold is applied here.

#include "soak/faults.hpp"

#include <algorithm>

namespace steelyard::soak {
namespace {

using Kind = SoakPlan::Fault;
using Part = SoakPlan::Part;

class FaultFinder {
public:
    explicit FaultFinder(const Soak& soak)
        : soak_(soak),
          subject_(soak.subject()),
          cast_(subject_.cast()),
          tally_(soak.tally()),
          limit_(subject_.plan().thresholds) {}

    std::vector<Fault> faults() {
        find_magnet();
        find_dominant_move();
        for (const OfferId offer : cast_.offers.ids()) judge(offer);
        for (const NeedId need : cast_.needs.ids()) {
            if (const Share& runs = tally_.needs[need].starved; runs.part > 0) {
                add(Kind::starving, Part::need, cast_.needs[need].name, runs).need = need;
            }
        }
        find_lopsided();
        for (const StoryEventId event : tally_.events.ids()) judge(event);
        for (const HookId hook : tally_.pools.ids()) judge(hook);
        for (Gap& gap : gaps_in(subject_, soak_.contents(), tally_)) {
            const Piece& piece = *gap.piece;
            faults_.push_back({.kind = Kind::unreached,
                               .name = piece.name,
                               .written = piece.written,
                               .whole = tally_.runs,
                               .moment = tally_.longest,
                               .offer = piece.offer,
                               .event = piece.offer ? StoryEventId{} : piece.events.front(),
                               .gap = std::move(gap)});
        }
        judge_the_goal();
        find_stalls();
        if (tally_.mismatched.part > 0) add(Kind::mismatch, Part::event, "", tally_.mismatched);
        std::ranges::stable_sort(faults_, {}, &Fault::kind);
        return std::move(faults_);
    }

private:
    Fault& add(Kind kind, Part part, const std::string& name, const Share& share) {
        return faults_.emplace_back(Fault{kind, name, subject_.plan().find(part, name), share.part,
                                          share.whole, share.first.value_or(tally_.longest)});
    }

    [[nodiscard]] bool reaches(const Share& share, std::int64_t percent) const {
        return share.whole >= limit_.evidence && share.percent() >= percent;
    }

    [[nodiscard]] Count tasks_of(std::span<const OfferId> offers) const {
        Count tasks = 0;
        for (const OfferId offer : offers) tasks += tally_.offers[offer].tasks();
        return tasks;
    }

    void find_magnet() {
        // With fewer providers, one is bound to have a large share.
        constexpr std::size_t fewest_providers = 4;
        std::map<std::string, std::vector<OfferId>> providers;
        Count all = 0;
        for (const OfferId id : cast_.offers.ids()) {
            const minds::Offer& offer = cast_.offers[id];
            all += tally_.offers[id].tasks();
            if (!offer.is_move()) {
                providers[offer.kind ? cast_.kinds[offer.kind].name : cast_.situations[offer.situation].name]
                    .push_back(id);
            }
        }
        if (providers.size() < fewest_providers) return;
        for (const auto& [name, offers] : providers) {
            const OfferId top =
                std::ranges::max(offers, {}, [this](OfferId offer) { return tally_.offers[offer].tasks(); });
            const Share share{tasks_of(offers), all, tally_.offers[top].begun};
            if (reaches(share, limit_.magnet)) add(Kind::magnet, Part::provider, name, share).offer = top;
        }
    }

    void find_dominant_move() {
        if (cast_.moves.size() < 2) return;
        const Count all = tasks_of(cast_.moves);
        for (const OfferId move : cast_.moves) {
            const Share share{tally_.offers[move].tasks(), all, tally_.offers[move].begun};
            if (reaches(share, limit_.dominant)) {
                add(Kind::dominant, Part::offer, cast_.offers[move].name, share).offer = move;
            }
        }
    }

    /// If no run wins, stuck runs are reported as part of that fault.
    void judge_the_goal() {
        const Goal& goal = subject_.data().goal;
        if (!goal.reach && !goal.when) return;
        if (tally_.won == 0) {
            add(Kind::unwon, Part::event, "", {tally_.runs, tally_.runs, tally_.stuck.first});
        } else if (tally_.stuck.part > 0) {
            add(Kind::dead_end, Part::event, "", tally_.stuck);
        }
    }

    void find_stalls() {
        for (const PartId machine : tally_.machines.ids()) {
            if (const Share& runs = tally_.machines[machine].stalled; runs.part > 0) {
                add(Kind::stalled, Part::machine, subject_.room().name_of(machine), runs).machine = machine;
            }
        }
    }

    void find_lopsided() {
        for (auto [factor, share] : tally_.factors) {
            share.whole = tally_.decisive.total();
            if (factor.kind == Factor::Kind::consideration && reaches(share, limit_.lopsided)) {
                add(Kind::lopsided, Part::consideration, factor.name, share);
            }
        }
    }

    void judge(OfferId offer) {
        const OfferTally& record = tally_.offers[offer];
        const std::string& name = cast_.offers[offer].name;
        if (record.let_downs.whole >= limit_.evidence &&
            100 * record.delivered.total() < limit_.liar * record.promised.total()) {
            add(Kind::liar, Part::offer, name, record.let_downs).offer = offer;
        }
        if (record.relapses.part >= limit_.evidence && reaches(record.relapses, limit_.dithering)) {
            add(Kind::dithering, Part::offer, name, record.relapses).offer = offer;
        }
    }

    /// An option that must be earned is meant to be the best, so it is not reported.
    void judge(StoryEventId id) {
        const story::StoryEvent& option = subject_.story().events[id];
        const bool is_earned = !option.tests.empty() || option.is_once || option.cooldown > 0 ||
                               option.roles.size() > option.given;
        const Share& prompts = tally_.events[id].dominant;
        if (!is_earned && subject_.plan().find(Part::event, option.name) != nullptr &&
            reaches(prompts, limit_.dominant)) {
            add(Kind::dominant, Part::event, option.name, prompts).event = id;
        }
    }

    /// Only a `least_seen` pool is meant to avoid repeats, and only one that `waits` to stay full.
    void judge(HookId id) {
        const story::Hook& hook = subject_.story().hooks[id];
        const PoolTally& pool = tally_.pools[id];
        if (hook.pick == story::Pick::least_seen && 2 * pool.early.part > pool.early.whole) {
            add(Kind::repeats, Part::hook, hook.name, pool.early).hook = id;
        }
        if (hook.waits && reaches(pool.dry, limit_.dry)) {
            add(Kind::dry, Part::hook, hook.name, pool.dry).hook = id;
        }
    }

    const Soak& soak_;
    const Subject& subject_;
    const CastData& cast_;
    const Tally& tally_;
    const SoakPlan::Thresholds& limit_;
    std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> faults_in(const Soak& soak) {
    return FaultFinder(soak).faults();
}

bool is_silenced(const SoakPlan& plan, const Fault& fault) {
    return plan.silenced.contains({fault.kind, ""}) || plan.silenced.contains({fault.kind, fault.name});
}

}  // namespace steelyard::soak
