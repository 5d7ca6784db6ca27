// The timers of objects.

#include "minds/task_runner.hpp"

namespace steelyard::minds {

void TaskRunner::note_change(ObjectId object) {
    ObjectIndex::update(store_, view_, queries_, object);
    update_timers(object);
}

void TaskRunner::update_timers(ObjectId object) {
    const Scope scope{{}, object};
    for (const TimerId id : cast_.timers_of[view_.kind(object)]) {
        const Step& wait = cast_.timers[id].step;
        const std::uint64_t row = row_of(object.index(), id.index());
        if (view_.evaluate(wait.condition, scope, queries_) == 0) {
            store_.set(fields_.object_timer, row, 0);
        } else if (store_.get(fields_.object_timer, row) == 0) {
            const Tick due = now_ + view_.amount_of(wait, scope, queries_);
            store_.set(fields_.object_timer, row, due);
            fields_.object_timers.schedule(store_, due, object.index());
        }
    }
}

/// The queue is only a hint, so an object that is woken may have nothing due, or be gone.
Work TaskRunner::run_timers() {
    Work fired = 0;
    while (const auto index = fields_.object_timers.pop_due(store_, now_)) {
        const ObjectId object{*index};
        if (!view_.kind(object)) continue;
        for (const TimerId id : cast_.timers_of[view_.kind(object)]) {
            const std::uint64_t row = row_of(*index, id.index());
            if (const Tick due = store_.get(fields_.object_timer, row); due == 0 || due > now_) continue;
            store_.set(fields_.object_timer, row, 0);
            take_effect(cast_.timers[id].step, {{}, object}, {Fraction::parts_in_one}, false);
            if (view_.kind(object)) update_timers(object);
            ++fired;
        }
    }
    return fired;
}

}  // namespace steelyard::minds
