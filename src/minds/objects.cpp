// Placing, moving, breaking and removing objects.

#include "minds/task_runner.hpp"

namespace steelyard::minds {

using Change = ObjectChanged::Change;

void TaskRunner::announce(ObjectId object, Change change) {
    if (change != Change::broken) {
        store_.set(fields_.renewed, object, change == Change::removed ? 0 : now_ + 1);
    }
    host_.raise(ObjectChanged{object, view_.kind(object), change});
}

std::span<const ActorId> TaskRunner::claimants_of(ObjectId object) {
    space_.actors.clear();
    store_.for_each_item(fields_.claimants, object.index(), [&](std::uint32_t actor, std::int64_t /*one*/) {
        space_.actors.emplace_back(actor);
    });
    return space_.actors;
}

void TaskRunner::place(ObjectId free, KindId kind, Location location) {
    fields_.objects.add(store_, free, kind);
    store_.set(fields_.location, free, reference_to(location));
    store_.set(fields_.last_placed, 0, reference_to(free));
    for (const ObjectVarId var : cast_.vars_of[kind]) {
        store_.set(fields_.object_var, row_of(free.index(), var.index()), cast_.object_vars[var].start);
    }
    store_.set(fields_.placed, kind, store_.get(fields_.placed, kind) + 1);
    ObjectIndex::add(store_, view_, queries_, free);
    update_timers(free);
    host_.note_move(free);
    announce(free, Change::placed);
}

void TaskRunner::move(ObjectId object, Location location) {
    for (const ActorId actor : claimants_of(object)) end_task(actor, TaskEnding::interrupted);
    ObjectIndex::remove(store_, view_, queries_, object);
    store_.set(fields_.location, object, reference_to(location));
    ObjectIndex::add(store_, view_, queries_, object);
    host_.note_move(object);
    announce(object, Change::moved);
}

void TaskRunner::set_broken(ObjectId object, bool is_broken, ActorId by) {
    if (is_broken == view_.is_broken(object)) return;
    store_.set(fields_.broken, object, is_broken ? 1 : 0);
    note_change(object);
    announce(object, is_broken ? Change::broken : Change::mended);
    if (!is_broken) return;
    for (const ActorId actor : claimants_of(object)) {
        // Those who are on their way do not know yet.
        if (actor != by && view_.stage(actor) != Task::Stage::approaching) {
            end_task(actor, TaskEnding::broken);
        }
    }
}

void TaskRunner::remove(ObjectId object) {
    for (const ActorId actor : claimants_of(object)) end_task(actor, TaskEnding::interrupted);
    cancel_orders_with(fields_.order_object, reference_to(object));
    announce(object, Change::removed);
    store_.set(fields_.placed, view_.kind(object), store_.get(fields_.placed, view_.kind(object)) - 1);
    store_.clear(fields_.object_timer, object.index());
    ObjectIndex::remove(store_, view_, queries_, object);
    for (const ObjectVarId var : cast_.vars_of[view_.kind(object)]) {
        store_.set(fields_.object_var, row_of(object.index(), var.index()), 0);
    }
    for (const auto column : {fields_.location, fields_.broken}) store_.set(column, object, 0);
    fields_.objects.remove(store_, object);
    host_.note_move(object);
}

}  // namespace steelyard::minds
