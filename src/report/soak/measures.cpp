#include "report/soak/measures.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/life/words.hpp"
#include "report/wording.hpp"
#include "soak/player.hpp"

namespace steelyard::report {
namespace {

using Sentences = std::vector<std::string>;

Ranking ranked(Ranking entries) {
    std::ranges::stable_sort(entries, std::greater{}, [](const auto& entry) { return entry.second; });
    return entries;
}

Sentences authoring(const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    const std::vector<Count>& seen = soak.seen_after();
    Sentences all{fmt::format("{} of {} offers, events and options were seen, {} of them in the first run.",
                              grouped(seen.back()), grouped(soak.contents().size()), grouped(seen.front()))};
    for (const HookId hook : tally.pools.ids()) {
        if (!soak.subject().is_pool(hook)) continue;
        const soak::PoolTally& pool = tally.pools[hook];
        const std::string& name = soak.subject().room().name_of(hook);
        all.push_back(pool.draws.empty()
                          ? fmt::format("No repeat from the {} was seen.", name)
                          : fmt::format("The {} repeated in {}, typically at draw {} and tick {}.", name,
                                        counted(pool.draws.total(), "run"), pool.draws.median(),
                                        grouped(pool.ticks.median())));
    }
    return all;
}

Sentences compute(const soak::Tally& tally) {
    std::vector<std::string> systems;
    for (const SystemWork& system : tally.work) {
        if (system.total > 0) {
            systems.push_back(
                fmt::format("{} {:.2f} ({})", system.system, mean_work(system, tally), grouped(system.peak)));
        }
    }
    if (systems.empty()) return {"No system did any work."};
    Sentences all{fmt::format("Work a tick, and at worst: {}.", fmt::join(systems, ", "))};
    if (tally.longest_delay > 0) {
        all.push_back(
            fmt::format("A decision waited up to {} for its budget.", counted(tally.longest_delay, "tick")));
    }
    return all;
}

Sentences legibility(const soak::Tally& tally) {
    if (tally.decisive.empty()) return {"No character was seen to choose among several offers."};
    Sentences all{fmt::format("A typical choice turns on {}, and none of {} sampled on more than {}.",
                              counted(tally.decisive.median(), "term"), grouped(tally.decisive.total()),
                              tally.decisive.rbegin()->first)};
    if (const Ranking factors = choices_by_factor(tally); !factors.empty()) {
        all.push_back(fmt::format("The one that most often decides is {}, in {} %.", factors.front().first,
                                  100 * factors.front().second / tally.decisive.total()));
    }
    return all;
}

Sentences believability(const soak::Tally& tally) {
    const soak::Share dithering = dithering_in(tally);
    if (dithering.whole == 0) return {"No character began a task."};
    return {fmt::format("{} % of {} were dithering.",
                        percent({dithering.part * Fraction::parts_in_one / dithering.whole}),
                        counted(dithering.whole, "task")),
            fmt::format("They were as varied as {:.1f} offers chosen equally, out of {}.", variety_in(tally),
                        grouped(tally.offers.size()))};
}

}  // namespace

Ranking tasks_by_offer(const soak::Subject& subject, const soak::Tally& tally) {
    Ranking offers;
    for (const OfferId offer : tally.offers.ids()) {
        offers.emplace_back(subject.cast().offers[offer].name, tally.offers[offer].tasks());
    }
    return ranked(std::move(offers));
}

std::string_view factor_word(soak::Factor::Kind kind) {
    constexpr std::array kinds{"need",      "influence", "nearness", "consideration",
                               "freshness", "trust",     "foreseen"};
    return kinds[static_cast<std::size_t>(kind)];
}

Ranking choices_by_factor(const soak::Tally& tally) {
    Ranking factors;
    for (const auto& [factor, share] : tally.factors) {
        factors.emplace_back(
            fmt::format("{}{}{}", factor_word(factor.kind), factor.name.empty() ? "" : " ", factor.name),
            share.part);
    }
    return ranked(std::move(factors));
}

soak::Share dithering_in(const soak::Tally& tally) {
    soak::Share all;
    for (const soak::OfferTally& offer : tally.offers) all += offer.relapses;
    return all;
}

double variety_in(const soak::Tally& tally) {
    double sum = 0;
    double squares = 0;
    for (const soak::OfferTally& offer : tally.offers) {
        const auto tasks = static_cast<double>(offer.tasks());
        sum += tasks;
        squares += tasks * tasks;
    }
    return sum > 0 ? sum * sum / squares : 0;
}

double mean_work(const SystemWork& system, const soak::Tally& tally) {
    return static_cast<double>(system.total) / static_cast<double>(std::max<Tick>(1, tally.ticks));
}

std::array<LimitText, 5> limits_of(const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    return {{{"Authoring", authoring(soak)},
             {"Compute", compute(tally)},
             {"Legibility", legibility(tally)},
             {"Determinism",
              {fmt::format("A second run, through a save, matched on every tick in {} of {}.",
                           grouped(tally.runs - tally.mismatched.part), counted(tally.runs, "run"))}},
             {"Believability", believability(tally)}}};
}

std::string some_of(std::span<const std::string> names) {
    constexpr std::size_t most = 8;
    const std::string first = fmt::format("{}", fmt::join(names.first(std::min(most, names.size())), ", "));
    return names.size() > most ? fmt::format("{} and {} more", first, grouped(names.size() - most)) : first;
}

std::string moment_text(const soak::Subject& subject, const soak::Moment& moment) {
    const std::string_view style =
        soak::is_greedy(moment.seed) ? ", played greedily," : ", played at random,";
    return fmt::format("Seed {}{} to tick {} ({})", moment.seed, subject.has_player() ? style : "",
                       grouped(moment.tick), time_of(subject.room(), moment.tick));
}

}  // namespace steelyard::report
