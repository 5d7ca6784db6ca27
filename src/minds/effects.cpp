// What the effects of scripts and stories do.

#include <algorithm>

#include "minds/society/habits.hpp"
#include "minds/society/memories.hpp"
#include "minds/society/relations.hpp"
#include "minds/task_runner.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::minds {

void TaskRunner::take_effect(const Step& step, const Scope& scope, Fraction yield, bool with_changes,
                             const std::function<void()>& before_removals) {
    const ActorId actor = scope.roles[0];
    space_.values.clear();
    for (const Effect& effect : step.effects) {
        space_.values.push_back(view_.evaluate(effect.value, scope, queries_));
    }
    const std::vector<Count> counts = counts_of(
        step.world_effects, [&](const Expression& count) { return view_.evaluate(count, scope, queries_); });
    for (const auto [need, points] : with_changes ? std::span(step.changes) : std::span<const NeedAmount>{}) {
        change_need(actor, need, grains_of(points, yield));
    }
    if (const ActorId hearer = scope.roles[1]; step.tells && hearer && !view_.is_gone(hearer)) {
        if (const std::optional<MemoryNote> news = best_news_for(view_, now_, actor, hearer, *step.tells)) {
            const ActorId source = actor;
            remember(store_, view_, now_, hearer, *news, source);
            host_.raise(MemoryTold{actor, hearer, news->subject, news->whom});
        }
    }
    for (std::size_t index = 0; index < step.effects.size(); ++index) {
        const Effect& effect = step.effects[index];
        std::int64_t value = space_.values[index];
        if (actor && is(effect.target, TermKind::need) && first_role(effect.target) == 0) {
            const std::int64_t points = std::clamp(value, -worst_level, worst_level);
            const std::int64_t before = effect.adds() ? 0 : view_.value_of(effect.target, scope, queries_);
            note_payment(store_, view_, actor, NeedId{effect.target.first}, points - before);
        }
        // Repetition dulls how a move is felt. A punch or a payment is as large each time.
        const bool is_felt = is(effect.target, TermKind::need) || is(effect.target, TermKind::relation);
        if (effect.adds() && is_felt && yield.parts < Fraction::parts_in_one) {
            value = saturating::multiply(value, yield.parts) / Fraction::parts_in_one;
        }
        apply_effect(effect, value, scope);
    }
    const std::span<const WorldEffect> all = step.world_effects;
    const auto early = static_cast<std::size_t>(
        before_removals ? std::ranges::count_if(all, &WorldEffect::is_about_things) : 0);
    make(all.first(early), counts, scope);
    if (before_removals) before_removals();
    make(all.subspan(early), std::span(counts).subspan(early), scope);
    if (!step.effects.empty() || !step.world_effects.empty()) settle();
}

void TaskRunner::apply_effect(const Effect& effect, std::int64_t value, const Scope& scope) {
    const Term target = effect.target;
    const auto outcome = [&] { return effect.outcome(view_.value_of(target, scope, queries_), value); };
    if (is_host_term(target)) {
        host_.assign(without_roles(target), outcome());
    } else if (is(target, TermKind::broken)) {
        set_broken(scope.object, outcome() != 0, scope.roles[0]);
    } else if (is(target, TermKind::object_var)) {
        const Var& var = cast_.object_vars[ObjectVarId{target.first}];
        store_.set(fields_.object_var, row_of(scope.object.index(), target.first),
                   std::clamp(outcome(), var.min, var.max));
        note_change(scope.object);
    } else if (const ActorId actor = scope.roles[first_role(target)];
               actor && view_.template_of(actor) && !view_.is_removed(actor)) {
        apply_to_character(actor, scope.roles[second_role(target)], effect, value);
    }
}

void TaskRunner::apply_to_character(ActorId actor, ActorId other, const Effect& effect, std::int64_t value) {
    const std::uint32_t index = effect.target.first;
    if (is(effect.target, TermKind::need)) {
        const std::int64_t grains = std::clamp(value, -worst_level, worst_level) * CastData::grains_in_point;
        change_need(actor, NeedId{index},
                    grains - (effect.adds() ? 0 : view_.grains(actor, NeedId{index}, now_)));
    } else if (is(effect.target, TermKind::stat)) {
        const Var& stat = cast_.stats[StatId{index}];
        const std::int64_t outcome = effect.outcome(view_.stat(actor, StatId{index}), value);
        store_.set(fields_.society.stat, row_of(actor.index(), index),
                   std::clamp(outcome, stat.min, stat.max));
    } else if (is(effect.target, TermKind::gone)) {
        set_gone(actor, value != 0);
    } else if (is(effect.target, TermKind::relation)) {
        if (other) {
            change_relation(store_, view_, queries_, actor, RelationId{index}, other, value, effect.adds());
        }
    } else {
        const ActorId about = is(effect.target, TermKind::memory_about) ? other : ActorId{};
        value != 0 ? remember(store_, view_, now_, actor, {0, MemoryId{index}, about, now_})
                   : forget(store_, view_, actor, MemoryId{index}, about);
    }
}

void TaskRunner::set_gone(ActorId actor, bool is_gone) {
    if (is_gone == view_.is_gone(actor) || view_.is_removed(actor)) return;
    rebase_needs(actor);
    count_on_stage(actor, -1);
    host_.set_gone(actor, is_gone);
    count_on_stage(actor, 1);
    end_task(actor, TaskEnding::interrupted);
    host_.raise(PresenceChanged{actor, is_gone});
}

}  // namespace steelyard::minds
