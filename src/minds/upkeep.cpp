// What a restored state needs before it can run.

#include <algorithm>

#include "minds/task_runner.hpp"

namespace steelyard::minds {
namespace {

bool may_be_fetching(const View& view, ActorId actor) {
    const Step* const step = view.step(actor);
    return step != nullptr && step->verb == Step::Verb::take && view.lacking(actor) > 0 &&
           view.lacking(actor) <= std::max<Count>(1, view.amount_in_hand(actor, *step)) &&
           view.cast.analysis.find_stock({view.source(actor), step->subject});
}

bool is_task_valid(const View& view, ActorId actor) {
    const Task task = view.task(actor);
    const bool is_fetching = view.source(actor) || view.lacking(actor) > 0;
    if (task.stage == Task::Stage::idle) {
        return !task.offer && !task.object && !task.other && !task.is_ordered && !is_fetching;
    }
    if (!view.is_present(actor) || !task.offer) return false;
    const Offer& offer = view.cast.offers[task.offer];
    const bool has_its_source = offer.kind ? view.kind(task.object) == offer.kind
                                           : !task.object && task.stage == Task::Stage::performing;
    return has_its_source && task.step < std::ssize(offer.script) &&
           (offer.is_move() ? task.other && view.template_of(task.other) : !task.other) &&
           (!is_fetching || may_be_fetching(view, actor));
}

}  // namespace

void TaskRunner::fit_to_cast() {
    fields_.characters.fit(store_);
    fields_.objects.fit(store_);
    for (const ObjectId object : view_.objects()) {
        if (view_.kind(object) && view_.location(object)) continue;
        for (const auto column : {fields_.objects.templates(), fields_.location, fields_.broken}) {
            store_.set(column, object, 0);
        }
    }
    for (const auto [row, due] : store_.entries(fields_.object_timer)) {
        const KindId kind = view_.kind(ObjectId{static_cast<std::size_t>(owner_in(row))});
        if (kind != cast_.timers[TimerId{item_in(row)}].kind) store_.set(fields_.object_timer, row, 0);
    }
    for (const ActorId actor : fields_.characters.ids(store_)) {
        for (const auto past : {fields_.since, fields_.due, fields_.chosen_at}) {
            store_.set(past, actor, std::min(now_, store_.get(past, actor)));
        }
        if (is_task_valid(view_, actor)) continue;
        for (const auto column :
             {fields_.stage, fields_.offer, fields_.object, fields_.step, fields_.score, fields_.until}) {
            store_.set(column, actor, 0);
        }
        for (const FieldId field : {fields_.society.other, fields_.amount, fields_.ordered}) {
            store_.set(field, actor.index(), 0);
        }
        set_fetching(actor, {}, 0);
        host_.halt(actor);
        if (view_.template_of(actor) && store_.get(fields_.due, actor) == 0) {
            store_.set(fields_.next_decision, actor, now_ + 1);
        }
    }
}

void TaskRunner::rebuild_caches() {
    for (const ActorId actor : fields_.characters.ids(store_)) {
        set_until(actor, store_.get(fields_.until, actor));
        set_next_decision(actor, store_.get(fields_.next_decision, actor));
        if (const ObjectId object = view_.object(actor)) {
            store_.set(fields_.claimants, row_of(object.index(), actor.index()), 1);
        }
        count_claim(actor, 1);
        count_on_stage(actor, 1);
        if (view_.template_of(actor)) note_presence(store_, view_, actor, queries_.location_of(actor), true);
    }
    for (const ObjectId object : view_.objects()) {
        const KindId kind = view_.kind(object);
        if (!kind) continue;
        ObjectIndex::add(store_, view_, queries_, object);
        store_.set(fields_.placed, kind, store_.get(fields_.placed, kind) + 1);
    }
    for (const auto [row, due] : store_.entries(fields_.object_timer)) {
        fields_.object_timers.schedule(store_, due, static_cast<std::uint32_t>(owner_in(row)));
    }
    // A patch may have added timers, or changed their conditions.
    for (const ObjectId object : view_.objects()) {
        if (view_.kind(object)) update_timers(object);
    }
    fields_.society.memories.rebuild_index(store_);
    fields_.society.moves_made.rebuild_index(store_);
}

}  // namespace steelyard::minds
