// The course of a task: the walk to its object, the queue, and the script.

#include <algorithm>

#include "minds/conductor.hpp"

namespace steelyard::minds {

using Stage = Task::Stage;

void Conductor::proceed(ActorId actor) {
    switch (view_.stage(actor)) {
        case Stage::idle: break;
        case Stage::approaching:
            if (travel(actor)) come_to_object(actor);
            break;
        case Stage::queueing: come_to_object(actor); break;
        case Stage::performing: {
            const Step& step = *view_.step(actor);
            if (step.verb == Step::Verb::go && !travel(actor)) break;
            finish_step(actor, step);
            perform_from(actor, static_cast<std::size_t>(store_.get(fields_.step, actor)) + 1);
        }
    }
}

Destination Conductor::destination(ActorId actor) const {
    const Step* const step = view_.step(actor);
    return destination_of(step != nullptr && step->verb == Step::Verb::go ? *step : cast_.approach,
                          view_.object(actor));
}

bool Conductor::travel(ActorId actor) {
    const auto [kind, ticks] = habitat_.walk(actor, destination(actor));
    if (kind == Stride::Kind::moving) set_until(actor, now_ + ticks);
    if (kind == Stride::Kind::unplanned) fields_.routes.add(store_, actor);
    if (kind == Stride::Kind::blocked) end_task(actor, Ending::no_route);
    return kind == Stride::Kind::arrived;
}

void Conductor::come_to_object(ActorId actor) {
    const ObjectId object = view_.object(actor);
    const Offer& offer = cast_.offers[view_.offer(actor)];
    const Post& post = cast_.kinds[offer.kind].posts[offer.post];
    const bool is_newcomer = view_.stage(actor) == Stage::approaching;
    const Count ahead = view_.tally(object, offer.post, Tally::users) +
                        (is_newcomer ? view_.tally(object, offer.post, Tally::queued) : 0);

    if (view_.is_broken(object) != offer.repairs) {
        end_task(actor, offer.repairs ? Ending::unavailable : Ending::broken);
    } else if (is_newcomer && ahead >= post.slots + post.queue) {
        end_task(actor, Ending::crowded);
    } else if (ahead >= post.slots) {
        if (is_newcomer) set_stage(actor, Stage::queueing);
    } else if (view_.evaluate(offer.condition, actor, object, around_) == 0) {
        end_task(actor, Ending::unavailable);
    } else {
        set_stage(actor, Stage::performing);
        if (offer.is_firm) set_ponder(actor, 0);
        perform_from(actor, 0);
    }
}

/// Those who are called come on the next tick, so that no script begins in the middle of another's step.
void Conductor::call_next(ObjectId object, std::uint32_t post) {
    if (view_.tally(object, post, Tally::queued) == 0) return;
    Count free = cast_.kinds[view_.kind(object)].posts[post].slots - view_.tally(object, post, Tally::users);
    std::optional<std::pair<Tick, ActorId>> first;
    store_.rows(fields_.claimants)
        .for_each(row_of(object.index(), 0), row_of(object.index() + 1, 0) - 1, [&](Entry entry) {
            const ActorId actor{item_in(entry.row)};
            if (view_.stage(actor) != Stage::queueing || cast_.offers[view_.offer(actor)].post != post) {
                return true;
            }
            // Its needs were rebased as it joined.
            const std::pair joined{store_.get(fields_.since, actor), actor};
            if (store_.get(fields_.until, actor) != 0) {
                --free;
            } else {
                first = std::min(first.value_or(joined), joined);
            }
            return true;
        });
    if (first && free > 0) nudge(first->second);
}

void Conductor::perform_from(ActorId actor, std::size_t first) {
    const ObjectId object = view_.object(actor);
    const Offer& offer = cast_.offers[view_.offer(actor)];
    for (std::size_t index = first; index < offer.script.size(); ++index) {
        const Step& step = offer.script[index];
        if (view_.evaluate(step.condition, actor, object, around_) == 0) continue;
        if (step.is_gradual() || view_.step(actor)->is_gradual()) rebase_needs(actor);
        store_.set(fields_.step, actor, static_cast<std::int64_t>(index));
        if (!begin_step(actor, step)) return;
        finish_step(actor, step);
    }
    if (offer.repairs) set_broken(object, false, actor);
    end_task(actor, Ending::finished);
}

bool Conductor::begin_step(ActorId actor, const Step& step) {
    const bool is_deed = step.verb != Step::Verb::wait && step.verb != Step::Verb::go;
    const std::optional<Tick> ticks = is_deed ? habitat_.perform(actor, step) : step.amount;
    if (!ticks) {
        end_task(actor, Ending::refused);
        return false;
    }
    if (step.animation) habitat_.raise(AnimationPlayed{actor, view_.object(actor), step.animation, *ticks});
    if (step.verb == Step::Verb::go) return travel(actor);
    if (*ticks > 0) set_until(actor, now_ + *ticks);
    return *ticks == 0;
}

void Conductor::finish_step(ActorId actor, const Step& step) {
    const ObjectId object = view_.object(actor);
    space_.values.clear();
    for (const Step::Assignment& assignment : step.set) {
        space_.values.push_back(view_.evaluate(assignment.value, actor, object, around_));
    }
    for (const auto [need, points] : step.changes) {
        if (!step.is_gradual()) change_need(actor, need, points * CastData::grains_in_point);
    }
    for (std::size_t index = 0; index < step.set.size(); ++index) {
        const Term target = step.set[index].target;
        const std::int64_t value = space_.values[index];
        if (is_hosts(target)) {
            habitat_.assign(target, value);
        } else if (is(target, TermKind::broken)) {
            set_broken(object, value != 0, actor);
        } else {
            const Var& var = cast_.object_vars[ObjectVarId{target.first}];
            store_.set(fields_.object_var, row_of(object.index(), target.first),
                       std::clamp(value, var.min, var.max));
        }
    }
}

/// Of what the script has taken and not yet put.
void Conductor::let_go(ActorId actor, Ending ending) {
    const auto begun =
        static_cast<std::size_t>(store_.get(fields_.step, actor)) + (ending == Ending::refused ? 0U : 1U);
    const std::span done = std::span(cast_.offers[view_.offer(actor)].script).first(begun);
    for (auto take = done.begin(); take != done.end(); ++take) {
        const auto undoes = [&](const Step& put) {
            return put.verb == Step::Verb::put && put.subject == take->subject &&
                   (put.amount == Step::all || put.amount == take->amount);
        };
        if (take->verb == Step::Verb::take && std::none_of(take, done.end(), undoes)) {
            habitat_.put_down(actor, *take);
        }
    }
}

}  // namespace steelyard::minds
