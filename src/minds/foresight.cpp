// Looking ahead: a script is run on the real state, by the real rules but with no time passing, and undone.

#include <algorithm>
#include <array>

#include "minds/conductor.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::minds {

void Conductor::play_out(ActorId actor, Candidate& candidate, bool explains) {
    const std::vector<Desire>& desires = cast_.desires;
    const auto worth = [&](std::size_t index) {
        return view_.evaluate(desires[index].value, {{actor}}, around_);
    };
    std::array<std::int64_t, CastDefinition::most_measures> before{};
    for (std::size_t index = 0; index < desires.size(); ++index) before[index] = worth(index);

    const std::size_t events = habitat_.events_raised();
    const Store::Trial trial(store_);
    imagine(actor, candidate);
    habitat_.retract_events(events);
    std::int64_t total = 0;
    for (std::size_t index = 0; index < desires.size(); ++index) {
        const std::int64_t points =
            std::clamp(saturating::subtract(worth(index), before[index]), -CastDefinition::largest_change,
                       CastDefinition::largest_change);
        total += points;
        if (explains && points != 0) {
            candidate.desires.push_back(
                {desires[index].name, view_.words(desires[index].reason, {{actor}}, around_), points});
        }
    }
    candidate.foreseen = Fraction::from_percent(total);
}

void Conductor::imagine(ActorId actor, const Candidate& candidate) {
    const Offer& offer = cast_.offers[candidate.offer];
    const Scope scope{{actor, candidate.other}, candidate.object};
    const Task task = view_.task(actor);
    const bool has_begun = task.stage == Task::Stage::performing && task.offer == candidate.offer &&
                           task.object == candidate.object && task.other == candidate.other;
    auto first = static_cast<std::size_t>(task.step);
    if (!has_begun) {
        end_task(actor, TaskEnding::dropped);
        if (candidate.object && !habitat_.leap(actor, {candidate.object})) return;
        const bool is_refused =
            candidate.other &&
            !Influences(view_, around_, actor, candidate.other, space_.sifting).accepts(candidate.offer);
        first = is_refused ? offer.first_refusal_step() : 0;
    }
    const std::span<const Step> steps = offer.steps_from(first);
    for (const Step& step : steps) {
        if (!imagine(step, scope, candidate.freshness, has_begun && &step == steps.data())) return;
    }
    if (offer.repairs) set_broken(candidate.object, false, actor);
}

bool Conductor::imagine(const Step& step, const Scope& scope, Fraction yield, bool has_begun) {
    const ActorId actor = scope.roles[0];
    if (!has_begun && view_.evaluate(step.condition, scope, around_) == 0) return true;
    if (step.verb == Step::Verb::go) {
        if (!habitat_.leap(actor, destination_of(step, scope.object))) return false;
    } else if (step.verb != Step::Verb::wait && !has_begun && !habitat_.perform(actor, step)) {
        return false;
    }
    take_effect(step, scope, yield, true);
    return !view_.is_gone(actor);
}

}  // namespace steelyard::minds
