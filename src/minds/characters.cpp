// A character's needs, timers and task, and the caches that follow from them.

#include <algorithm>

#include "base/checksum.hpp"
#include "minds/society/habits.hpp"
#include "minds/task_runner.hpp"

namespace steelyard::minds {

using Stage = Task::Stage;

void TaskRunner::add_character(ActorId actor, TemplateId made_from, std::uint64_t nature,
                               std::span<const ActorId> parents) {
    fields_.characters.add(store_, actor, made_from);
    store_.set(fields_.nature, actor, static_cast<std::int64_t>(nature));
    store_.set(fields_.since, actor, now_);
    for (const NeedId need : cast_.needs.ids()) start_need(actor, need);
    for (const StatId stat : cast_.stats.ids()) start_stat(actor, stat);
    if (!parents.empty()) inherit(actor, parents);
    host_.set_gone(actor, cast_.templates[made_from].starts_gone);
    count_on_stage(actor, 1);
    note_presence(store_, view_, actor, queries_.location_of(actor), true);
    // Spread out, so that a crowd does not all think on the first tick.
    set_next_decision(actor, now_ + 1 + view_.draw_between(actor, 0, cast_.settings.idle - 1, 0));
}

void TaskRunner::start_need(ActorId actor, NeedId need) {
    for (const auto [started, low, high] : cast_.templates[view_.template_of(actor)].starts) {
        if (started != need) continue;
        const std::int64_t level = view_.draw_between(actor, low, high, cast_.need_salt[need]);
        store_.set(fields_.need, row_of(actor.index(), need.index()), level * CastData::grains_in_point);
    }
}

void TaskRunner::start_stat(ActorId actor, StatId stat) {
    std::int64_t value = cast_.stats[stat].start;
    for (const auto [started, low, high] : cast_.templates[view_.template_of(actor)].stats) {
        if (started == stat) value = view_.draw_between(actor, low, high, checksum(cast_.stats[stat].name));
    }
    store_.set(fields_.society.stat, row_of(actor.index(), stat.index()), value);
}

/// Each trait is that of one parent, and each stat lies between theirs.
void TaskRunner::inherit(ActorId actor, std::span<const ActorId> parents) {
    const Template& made_from = cast_.templates[view_.template_of(actor)];
    for (const TraitId trait : made_from.inherited_traits) {
        const ActorId parent =
            parents[static_cast<std::size_t>(view_.draw(actor, cast_.trait_salt[trait]) % parents.size())];
        store_.set(fields_.society.inherited, row_of(actor.index(), trait.index()),
                   view_.has_trait(parent, trait) ? 2 : 1);
    }
    for (const StatId stat : made_from.inherited_stats) {
        const auto [low, high] =
            std::minmax({view_.stat(parents.front(), stat), view_.stat(parents.back(), stat)});
        store_.set(fields_.society.stat, row_of(actor.index(), stat.index()),
                   view_.draw_between(actor, low, high, checksum(cast_.stats[stat].name)));
    }
}

void TaskRunner::count_on_stage(ActorId actor, Count sign) {
    if (!view_.is_present(actor)) return;
    const TemplateId made_from = view_.template_of(actor);
    store_.set(fields_.on_stage, made_from, store_.get(fields_.on_stage, made_from) + sign);
}

void TaskRunner::forget_character(ActorId actor) {
    end_task(actor, TaskEnding::interrupted);
    cancel_orders(actor);
    cancel_orders_with(fields_.order_other, reference_to(actor));
    for (const auto [row, partner] : store_.entries(fields_.society.other)) {
        if (partner == reference_to(actor)) {
            end_task(ActorId{static_cast<std::size_t>(row)}, TaskEnding::interrupted);
        }
    }
    fields_.society.forget(store_, actor);
    set_next_decision(actor, 0);
    forget_failures(actor, INT64_MAX);
}

void TaskRunner::remove_character(ActorId actor) {
    forget_character(actor);
    if (const Location location = queries_.location_of(actor)) {
        note_presence(store_, view_, actor, location, false);
    }
    count_on_stage(actor, -1);
    for (const FieldId field : {fields_.society.gone, fields_.society.removed}) {
        store_.set(field, actor.index(), 0);
    }
    for (const NeedId need : cast_.needs.ids()) {
        store_.set(fields_.need, row_of(actor.index(), need.index()), 0);
    }
    for (const StatId stat : cast_.stats.ids()) {
        store_.set(fields_.society.stat, row_of(actor.index(), stat.index()), 0);
    }
    store_.clear(fields_.society.inherited, actor.index());
    for (const auto column : {fields_.nature, fields_.since, fields_.chosen_at, fields_.due}) {
        store_.set(column, actor, 0);
    }
    fields_.characters.remove(store_, actor);
}

void TaskRunner::rebase_needs(ActorId actor) {
    if (store_.get(fields_.since, actor) == now_) return;
    for (const NeedId need : cast_.needs.ids()) {
        store_.set(fields_.need, row_of(actor.index(), need.index()), view_.grains(actor, need, now_));
    }
    store_.set(fields_.since, actor, now_);
}

void TaskRunner::change_need(ActorId actor, NeedId need, std::int64_t grains) {
    rebase_needs(actor);
    store_.set(fields_.need, row_of(actor.index(), need.index()),
               std::clamp<std::int64_t>(view_.grains(actor, need, now_) + grains, 0,
                                        worst_level * CastData::grains_in_point));
}

void TaskRunner::set_timer(Column<ActorId> column, const WakeQueue& queue, ActorId actor, Tick tick) {
    if (const Tick earlier = store_.get(column, actor)) queue.cancel(store_, earlier, actor.index());
    store_.set(column, actor, tick);
    if (tick != 0) queue.schedule(store_, tick, actor.index());
}

void TaskRunner::forget_failures(ActorId actor, Tick before) {
    for (const FieldId field : {fields_.failure, fields_.script_failure, fields_.offer_failure}) {
        const SparseRows& failures = store_.rows(field);
        for (auto entry = failures.first_from(row_of(actor.index(), 0));
             entry && owner_in(entry->row) == actor.index(); entry = failures.first_from(entry->row + 1)) {
            if (entry->value <= before) store_.set(field, entry->row, 0);
        }
    }
}

void TaskRunner::count_claim(ActorId actor, Count sign) {
    const Stage stage = view_.stage(actor);
    if (stage == Stage::idle || !view_.object(actor)) return;
    const auto count = [&](Tally which) {
        const std::uint64_t row =
            View::row_of_tally(view_.object(actor), cast_.offers[view_.offer(actor)].post, which);
        store_.set(fields_.tallies, row, store_.get(fields_.tallies, row) + sign);
    };
    count(Tally::claims);
    if (stage != Stage::approaching) count(stage == Stage::queueing ? Tally::queued : Tally::users);
}

void TaskRunner::set_stage(ActorId actor, Stage stage) {
    rebase_needs(actor);
    count_claim(actor, -1);
    store_.set(fields_.stage, actor, static_cast<std::int64_t>(stage));
    store_.set(fields_.step, actor, 0);
    count_claim(actor, 1);
    if (const ObjectId object = view_.object(actor)) ObjectIndex::update(store_, view_, queries_, object);
}

void TaskRunner::begin_task(ActorId actor, const ChosenTask& chosen) {
    store_.set(fields_.offer, actor, reference_to(chosen.offer));
    store_.set(fields_.object, actor, reference_to(chosen.object));
    store_.set(fields_.score, actor, chosen.score.parts);
    if (!chosen.object) {
        store_.set(fields_.society.other, actor.index(), reference_to(chosen.other));
        begin_on_the_spot(actor);
        return;
    }
    store_.set(fields_.claimants, row_of(chosen.object.index(), actor.index()), 1);
    set_stage(actor, Stage::approaching);
    // One who has materials to fetch takes its slot from where it stands.
    cast_.offers[chosen.offer].fetches().empty() ? proceed(actor) : come_to_object(actor);
}

void TaskRunner::end_task(ActorId actor, TaskEnding ending) {
    if (store_.get(fields_.due, actor) == 0) set_next_decision(actor, now_ + 1);
    const Task task = view_.task(actor);
    if (task.stage == Stage::idle) return;
    host_.halt(actor);
    if (ending == TaskEnding::finished) {
        learn_from_task(store_, view_, now_, actor);
    } else if (task.stage == Stage::performing && ending != TaskEnding::refused) {
        drop_taken_things(actor, ending);
    }
    if (const auto fetches = cast_.offers[task.offer].fetches();
        !fetches.empty() && task.stage == Stage::performing) {
        host_.release(actor, fetches);
    }
    set_until(actor, 0);
    set_fetching(actor, {}, 0);
    set_stage(actor, Stage::idle);
    for (const auto column : {fields_.offer, fields_.object, fields_.score}) store_.set(column, actor, 0);
    for (const FieldId field : {fields_.society.other, fields_.society.stale, fields_.society.paid,
                                fields_.amount, fields_.ordered}) {
        store_.set(field, actor.index(), 0);
    }
    host_.raise(TaskEnded{actor, task.offer, task.object, ending, task.other});
    if (!task.object) return;
    store_.set(fields_.claimants, row_of(task.object.index(), actor.index()), 0);
    if (ending >= TaskEnding::broken && cast_.settings.shun_for > 0) {
        // A step that fails says nothing against the object's other offers.
        const bool was_a_step = task.stage == Stage::performing && ending >= TaskEnding::failed;
        store_.set(was_a_step ? fields_.script_failure : fields_.failure,
                   row_of(actor.index(), task.object.index()), now_ + 1);
        if (was_a_step) {
            store_.set(fields_.offer_failure, row_of(actor.index(), task.offer.index()), now_ + 1);
        }
    }
    call_next(task.object, cast_.offers[task.offer].post);
}

}  // namespace steelyard::minds
