// Looking ahead: a script is run on the real state, by the real rules but with no time passing, and undone.

#include <algorithm>
#include <array>

#include "minds/task_runner.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::minds {

void TaskRunner::play_out(ActorId actor, Candidate& candidate, bool explains) {
    const std::vector<Desire>& desires = cast_.desires;
    const auto worth = [&](std::size_t index) {
        return view_.evaluate(desires[index].value, {{actor}}, queries_);
    };
    std::array<std::int64_t, CastDefinition::most_measures> before{};
    for (std::size_t index = 0; index < desires.size(); ++index) before[index] = worth(index);

    const std::size_t events = host_.events_raised();
    const Store::Trial trial(store_);
    simulate(actor, candidate);
    host_.retract_events(events);
    constexpr std::int64_t most = CastDefinition::largest_foreseen;
    std::int64_t total = 0;
    for (std::size_t index = 0; index < desires.size(); ++index) {
        const std::int64_t points =
            std::clamp(saturating::subtract(worth(index), before[index]), -most, most);
        total += points;
        if (explains && points != 0) {
            candidate.desires.push_back(
                {desires[index].name, view_.words(desires[index].reason, {{actor}}, queries_), points});
        }
    }
    candidate.foreseen = Fraction::from_percent(std::clamp(total, -most, most));
}

void TaskRunner::simulate(ActorId actor, const Candidate& candidate) {
    const Offer& offer = cast_.offers[candidate.offer];
    const Scope scope{{actor, candidate.other}, candidate.object};
    const Task task = view_.task(actor);
    const bool has_begun = task.stage == Task::Stage::performing && task.offer == candidate.offer &&
                           task.object == candidate.object && task.other == candidate.other;
    auto first = static_cast<std::size_t>(task.step);
    if (!has_begun) {
        end_task(actor, TaskEnding::dropped);
        const bool can_begin = !offer.fetches().empty()
                                   ? host_.reserve(actor, offer.fetches())
                                   : !candidate.object || host_.leap(actor, {candidate.object});
        if (!can_begin) return;
        const bool is_refused =
            candidate.other && !Influences(view_, queries_, actor, candidate.other, space_.condition_space)
                                    .accepts(candidate.offer);
        first = is_refused ? offer.first_refusal_step() : 0;
    }
    const std::span<const Step> steps = offer.steps_from(first);
    for (const Step& step : steps) {
        std::optional<HostStep> host_step;
        if (has_begun && &step == steps.data()) {
            host_step = view_.host_step_under_way(queries_, actor);
        } else if (view_.evaluate(step.condition, scope, queries_) == 0) {
            continue;
        } else if (!step.is_pause()) {
            host_step = view_.host_step_of(queries_, offer, step, scope);
        }
        if (host_step && !simulate(actor, *host_step)) return;
        take_effect(step, scope, candidate.freshness, true);
        if (view_.is_gone(actor) || (scope.object && view_.kind(scope.object) != offer.kind)) return;
    }
    if (offer.repairs) set_broken(candidate.object, false, actor);
}

bool TaskRunner::simulate(ActorId actor, HostStep host_step) {
    if (host_step.verb == Step::Verb::go) return host_.leap(actor, host_step.destination);
    if (host_step.verb == Step::Verb::fetch) {
        while (const Location pile = queries_.reserved_pile(actor, host_step.subject)) {
            const std::uint64_t before = store_.hash();
            if (!host_.leap(actor, {.location = pile}) || !host_.perform(actor, host_step)) return false;
            // Nothing more is done in a room that has ended.
            if (store_.hash() == before) return false;
        }
        return true;
    }
    // One who is fetching may be between two cells of the place.
    if (view_.lacking(actor) > 0 && !host_.leap(actor, host_step.destination)) return false;
    set_fetching(actor, {}, 0);
    while (const std::optional<HostStepResult> done = host_.perform(actor, host_step)) {
        if (done->lacking == 0) return true;
        host_step = rest_of(host_step, done->lacking);
        if (!host_.leap(actor, host_step.destination)) break;
    }
    return false;
}

}  // namespace steelyard::minds
