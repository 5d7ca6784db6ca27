#include <cmath>

#include "report/json.hpp"
#include "report/soak/measures.hpp"
#include "report/soak/soak_report.hpp"

namespace steelyard::report {
namespace {

double to_hundredths(double number) {
    return std::round(number * 100) / 100;
}

template <class Key>
Json median_or_null(const soak::Counts<Key>& counts) {
    return counts.empty() ? Json() : Json(counts.median());
}

Json finding_json(const Room& room, const SoakFinding& finding) {
    const soak::Fault& fault = finding.fault;
    return {{"kind", SoakPlan::fault_names[static_cast<std::size_t>(fault.kind)]},
            {"subject", fault.name},
            {"file", finding.origin.file},
            {"line", finding.origin.line},
            {"message", finding.headline},
            {"evidence", finding.evidence},
            {"cases", fault.part},
            {"out_of", fault.whole},
            {"seed", seed_json(Seed{fault.moment.seed})},
            {"tick", fault.moment.tick},
            {"who", name_or_null(room, fault.moment.who)},
            {"replay", null_if_empty(finding.replay)}};
}

Json authoring_json(const soak::Soak& soak) {
    Json unseen = Json::array();
    for (const soak::Piece& piece : soak.contents()) {
        if (!piece.is_seen(soak.tally())) unseen.push_back(piece.name);
    }
    Json pools = Json::object();
    for (const HookId hook : soak.tally().pools.ids()) {
        const soak::PoolTally& pool = soak.tally().pools[hook];
        if (!soak.subject().is_pool(hook)) continue;
        pools[soak.subject().room().name_of(hook)] = {{"draws", pool.dry.whole},
                                                      {"dry", pool.dry.part},
                                                      {"runs_with_repeat", pool.draws.total()},
                                                      {"first_repeat_draw", median_or_null(pool.draws)},
                                                      {"first_repeat_tick", median_or_null(pool.ticks)}};
    }
    return {{"content", soak.contents().size()},
            {"seen", soak.seen_after().back()},
            {"unseen", unseen},
            {"pools", pools}};
}

Json limits_json(const soak::Soak& soak) {
    const soak::Tally& tally = soak.tally();
    Json work = Json::object();
    for (const SystemWork& system : tally.work) {
        work[std::string(system.system)] = {{"mean", to_hundredths(mean_work(system, tally))},
                                            {"peak", system.peak}};
    }
    const auto factor_json = [](const auto& entry) {
        const auto& [factor, share] = entry;
        return Json{{"kind", factor_word(factor.kind)},
                    {"name", null_if_empty(factor.name)},
                    {"choices", share.part}};
    };
    const soak::Share dithering = dithering_in(tally);
    const Ranking offers = tasks_by_offer(soak.subject(), tally);
    return {{"authoring", authoring_json(soak)},
            {"compute", {{"profile", work}, {"longest_delay", tally.longest_delay}}},
            {"legibility",
             {{"choices", tally.decisive.total()},
              {"typical_terms", median_or_null(tally.decisive)},
              {"decided_by", array_of(tally.factors, factor_json)}}},
            {"determinism", {{"matched", tally.runs - tally.mismatched.part}}},
            {"believability",
             {{"tasks", dithering.whole},
              {"dithering", dithering.part},
              {"variety", to_hundredths(variety_in(tally))},
              {"offers", Json::object_t(offers.begin(), offers.end())}}}};
}

Json world_json(const SoakedWorld& world) {
    const Room& room = world.soak->subject().room();
    const soak::Tally& tally = world.soak->tally();
    return {{"file", world.file},
            {"name", room.name()},
            {"runs", tally.runs},
            {"ticks", tally.ticks},
            {"runs_won", tally.won},
            {"runs_lost", tally.lost},
            {"findings", array_of(world.findings,
                                  [&](const SoakFinding& finding) { return finding_json(room, finding); })},
            {"silenced", world.silenced},
            {"limits", limits_json(*world.soak)}};
}

}  // namespace

std::string soak_json(const SoakedWorlds& all) {
    return on_one_line({{"worlds", array_of(all.worlds, world_json)}}) + "\n";
}

}  // namespace steelyard::report
