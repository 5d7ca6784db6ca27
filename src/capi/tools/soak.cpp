#include "capi/tools/soak.hpp"

#include <utility>

#include "capi/forward.hpp"
#include "capi/tools/guarded.hpp"
#include "capi/tools/threads.hpp"
#include "report/parallel.hpp"
#include "soak/run.hpp"

namespace steelyard::capi {
namespace {

constexpr sy_soak_options default_soak_options{.runs = SY_NO_ID, .threads = 1};

/// Null, with the request failed, for a room that cannot be soaked.
const SoakPlan* soak_plan_of(Request& request, const Held<sy_room>* held) {
    if (!request || held == nullptr) return nullptr;
    const RoomData& room = RoomData::of(held->room);
    request.require(room.is_world,
                    "only a world with characters or a story can be soaked; check proves a room", SY_REFUSED);
    request.require(room.notes->soak != nullptr, "a cooked world has no lines and no [soak]; load its source",
                    SY_REFUSED);
    return request ? room.notes->soak.get() : nullptr;
}

}  // namespace

SoakSettings soak_settings_of(Request& request, const Held<sy_room>* held, const sy_soak_options* options) {
    const sy_soak_options& chosen =
        request.has_optional(options, "the options") ? *options : default_soak_options;
    if (chosen.runs != SY_NO_ID) {
        request.is_in_range(chosen.runs, 1, SoakPlan::most_runs, "the number of runs");
    }
    request.is_in_range(chosen.first_seed, 0, INT32_MAX, "the first seed");
    const std::size_t threads = threads_for(request, chosen.threads);
    const SoakPlan* const plan = soak_plan_of(request, held);
    if (plan == nullptr) return {};
    return {static_cast<std::uint64_t>(chosen.first_seed),
            static_cast<std::size_t>(chosen.runs != SY_NO_ID ? chosen.runs : plan->runs), threads};
}

std::optional<report::SoakedWorlds> run_soak(const Held<sy_room>& held, const SoakSettings& settings,
                                             const std::atomic<bool>& is_cancelled,
                                             std::atomic<std::size_t>& finished_runs) {
    auto sums = std::make_unique<soak::Soak>(held.room);
    std::vector<std::unique_ptr<soak::Tally>> tallies(settings.runs);
    const auto play = [&](std::size_t index, const std::atomic<bool>& /*has_another_failed*/) {
        if (is_cancelled) return;
        tallies[index] = std::make_unique<soak::Tally>(
            soak::run(sums->subject(), settings.first_seed + index, is_cancelled));
    };
    const auto add = [&](std::size_t index) {
        if (is_cancelled) return;
        sums->add(*std::exchange(tallies[index], nullptr));
        ++finished_runs;
    };
    if (settings.threads > 1) {
        report::work_in_order(settings.runs, settings.threads, {play, [](std::size_t /*index*/) {}, add});
    } else {
        for (std::size_t index = 0; index < settings.runs; ++index) {
            play(index, is_cancelled);
            add(index);
        }
    }
    if (finished_runs < settings.runs) return std::nullopt;
    report::SoakedWorlds all;
    all.worlds.emplace_back(held.label(), std::move(sums));
    return all;
}

const sy_soak_result* written_result(Results& out, const report::SoakedWorlds& all) {
    const report::SoakedWorld& world = all.worlds.front();
    const auto finding_of = [&](const report::SoakFinding& finding) {
        const soak::Fault& fault = finding.fault;
        return sy_soak_finding{.rule = out.text(SoakPlan::fault_names[static_cast<std::size_t>(fault.kind)]),
                               .subject = out.text_or_null(fault.name),
                               .message = out.text(finding.headline),
                               .file = out.text(finding.origin.file),
                               .line = static_cast<std::int32_t>(finding.origin.line),
                               .evidence = out.list(finding.evidence, std::identity{}),
                               .seed = static_cast<std::int64_t>(fault.moment.seed),
                               .tick = fault.moment.tick,
                               .actor = out.name_or_null(world.soak->subject().room(), fault.moment.who)};
    };
    const soak::Tally& tally = world.soak->tally();
    return out.keep(sy_soak_result{.runs = tally.runs,
                                   .runs_won = tally.won,
                                   .runs_lost = tally.lost,
                                   .ticks = tally.ticks,
                                   .findings = out.list(world.findings, finding_of),
                                   .text = out.text(soak_text(world)),
                                   .json = out.text(soak_json(all))});
}

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_soak_options_init(sy_soak_options* options, uint32_t struct_size) {
    return Request::init(options, struct_size, default_soak_options);
}

sy_status sy_soak(sy_room* room, const sy_soak_options* options, const sy_soak_result** result) {
    Call call(room);
    const SoakSettings settings = soak_settings_of(call, call ? &*call : nullptr, options);
    const auto play = [&] {
        std::atomic<std::size_t> finished_runs = 0;
        const auto all = run_soak(*call, settings, false, finished_runs);
        return all ? written_result(call.out(), *all) : nullptr;
    };
    return call.give(result, guarded(call, play));
}

sy_status sy_record_soak_run(sy_room* room, int64_t seed, int64_t tick, sy_bytes* replay) {
    Call call(room);
    call.is_in_range(seed, 0, INT64_MAX, "the seed");
    const auto record = [&] {
        if (soak_plan_of(call, &*call) == nullptr) return sy_bytes{};
        const soak::Subject subject(call->room);
        if (!call.is_in_range(tick, 0, subject.ticks(), "the tick")) return sy_bytes{};
        return to_c(call, soak::replay_to(subject, {static_cast<std::uint64_t>(seed), tick}));
    };
    return call.give(replay, guarded(call, record));
}
