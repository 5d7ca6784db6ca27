// The course of a task: the walk to its object, the queue, and the script.

#include <algorithm>
#include <utility>

#include "minds/society/habits.hpp"
#include "minds/task_runner.hpp"

namespace steelyard::minds {

using Stage = Task::Stage;

void TaskRunner::proceed(ActorId actor) {
    switch (view_.stage(actor)) {
        case Stage::idle: break;
        case Stage::approaching:
            if (travel(actor)) come_to_object(actor);
            break;
        case Stage::queueing: come_to_object(actor); break;
        case Stage::performing: {
            const Step& step = *view_.step(actor);
            if (step.verb == Step::Verb::fetch || step.verb == Step::Verb::follow) {
                if (!(step.verb == Step::Verb::fetch ? fetch(actor, step) : follow(actor, step))) break;
            } else if (const auto host_step = view_.host_step_under_way(queries_, actor)) {
                if (!travel(actor) || (step.verb != Step::Verb::go && !carry_out(actor, step, *host_step))) {
                    break;
                }
            }
            if (!finish_step(actor, step)) break;
            const auto done = static_cast<std::size_t>(store_.get(fields_.step, actor));
            perform(actor, cast_.offers[view_.offer(actor)].steps_from(done).subspan(1));
        }
    }
}

Destination TaskRunner::destination(ActorId actor) const {
    const std::optional<HostStep> host_step = view_.host_step_under_way(queries_, actor);
    return host_step ? host_step->destination : Destination{view_.object(actor)};
}

bool TaskRunner::travel(ActorId actor) {
    const auto [kind, ticks] = host_.walk(actor, destination(actor));
    if (kind == Stride::Kind::moving) set_until(actor, now_ + ticks);
    if (kind == Stride::Kind::unplanned) fields_.routes.add(store_, actor);
    if (kind == Stride::Kind::blocked) end_task(actor, TaskEnding::no_route);
    return kind == Stride::Kind::arrived;
}

void TaskRunner::come_to_object(ActorId actor) {
    const ObjectId object = view_.object(actor);
    const Offer& offer = cast_.offers[view_.offer(actor)];
    const Post& post = cast_.kinds[offer.kind].posts[offer.post];
    const bool is_newcomer = view_.stage(actor) == Stage::approaching;
    const Count ahead = view_.tally(object, offer.post, Tally::users) +
                        (is_newcomer ? view_.tally(object, offer.post, Tally::queued) : 0);

    if (view_.is_broken(object) != offer.repairs) {
        end_task(actor, offer.repairs ? TaskEnding::unavailable : TaskEnding::broken);
    } else if (is_newcomer && ahead >= post.slots + post.queue) {
        end_task(actor, TaskEnding::crowded);
    } else if (ahead >= post.slots) {
        if (is_newcomer) set_stage(actor, Stage::queueing);
    } else if (view_.evaluate(offer.condition, {{actor}, object}, queries_) == 0 ||
               (!offer.fetches().empty() && !host_.reserve(actor, offer.fetches()))) {
        end_task(actor, TaskEnding::unavailable);
    } else {
        set_stage(actor, Stage::performing);
        if (offer.is_firm) set_next_decision(actor, 0);
        perform(actor, offer.steps_from(0));
    }
}

void TaskRunner::begin_on_the_spot(ActorId actor) {
    const OfferId id = view_.offer(actor);
    const Offer& offer = cast_.offers[id];
    set_stage(actor, Stage::performing);
    if (offer.is_firm) set_next_decision(actor, 0);
    std::size_t first = 0;
    if (const ActorId other = view_.other(actor)) {
        const bool accepts = Influences(view_, queries_, actor, other, space_.condition_space).accepts(id);
        store_.set(fields_.society.stale, actor.index(),
                   Fraction::parts_in_one - freshness_of(view_, now_, actor, id, other).parts);
        note_move_made(store_, view_, now_, actor, id, other);
        host_.raise(MoveAnswered{actor, other, id, accepts});
        if (!accepts) first = offer.first_refusal_step();
    }
    if (first == offer.script.size()) {
        end_task(actor, TaskEnding::refused);
        return;
    }
    store_.set(fields_.step, actor, static_cast<std::int64_t>(first));
    perform(actor, offer.steps_from(first));
}

/// Those who are called come on the next tick, so that no script begins in the middle of another's step.
void TaskRunner::call_next(ObjectId object, std::uint32_t post) {
    if (view_.tally(object, post, Tally::queued) == 0) return;
    Count free = cast_.kinds[view_.kind(object)].posts[post].slots - view_.tally(object, post, Tally::users);
    std::optional<std::pair<Tick, ActorId>> first;
    store_.for_each_item(fields_.claimants, object.index(), [&](std::uint32_t index, std::int64_t /*one*/) {
        const ActorId actor{index};
        if (view_.stage(actor) != Stage::queueing || cast_.offers[view_.offer(actor)].post != post) return;
        const std::pair joined = view_.place_in_queue(actor);
        if (store_.get(fields_.until, actor) != 0) {
            --free;
        } else {
            first = std::min(first.value_or(joined), joined);
        }
    });
    if (first && free > 0) nudge(first->second);
}

void TaskRunner::perform(ActorId actor, std::span<const Step> steps) {
    const Scope scope = view_.scope(actor);
    const Offer& offer = cast_.offers[view_.offer(actor)];
    for (const Step& step : steps) {
        if (view_.evaluate(step.condition, scope, queries_) == 0) continue;
        if (step.is_gradual() || view_.step(actor)->is_gradual()) rebase_needs(actor);
        store_.set(fields_.step, actor, &step - offer.script.data());
        store_.set(fields_.amount, actor.index(), step.formula ? view_.amount_of(step, scope, queries_) : 0);
        if (!begin_step(actor, step) || !finish_step(actor, step)) return;
    }
    if (offer.repairs) set_broken(scope.object, false, actor);
    const bool was_refused =
        std::cmp_greater_equal(store_.get(fields_.step, actor), offer.first_refusal_step());
    end_task(actor, was_refused ? TaskEnding::refused : TaskEnding::finished);
}

bool TaskRunner::begin_step(ActorId actor, const Step& step) {
    const std::int64_t amount = view_.amount_in_hand(actor, step);
    switch (step.verb) {
        case Step::Verb::wait: return take_time(actor, step, amount);
        case Step::Verb::go: take_time(actor, step, 0); return travel(actor);
        case Step::Verb::fetch: return fetch(actor, step);
        case Step::Verb::follow:
            take_time(actor, step, amount);
            store_.set(fields_.amount, actor.index(), now_ + amount);
            return follow(actor, step);
        case Step::Verb::take:
        case Step::Verb::put:
        case Step::Verb::act: break;
    }
    return carry_out(
        actor, step,
        view_.host_step_of(queries_, cast_.offers[view_.offer(actor)], step, view_.scope(actor)));
}

/// What is left to do is what is still reserved.
bool TaskRunner::fetch(ActorId actor, const Step& step) {
    while (queries_.reserved_pile(actor, step.subject)) {
        if (!travel(actor)) return false;
        const std::optional<HostStepResult> done =
            host_.perform(actor, {step.verb, step.subject, step.amount});
        if (!done) end_task(actor, TaskEnding::failed);
        if (!done || !take_time(actor, step, done->ticks)) return false;
    }
    return true;
}

bool TaskRunner::follow(ActorId actor, const Step& step) {
    const ActorId leader = step.subject != 0 ? ActorId{0} : view_.other(actor);
    const Tick left = store_.get(fields_.amount, actor.index()) - now_;
    if (left <= 0 || !leader || view_.is_gone(leader)) {
        host_.halt(actor);
        set_until(actor, 0);
        return true;
    }
    const auto [kind, ticks] =
        host_.walk(actor, {.location = queries_.location_of(leader), .stops_beside = true});
    const Tick pause = kind == Stride::Kind::blocked ? cast_.settings.idle : std::max<Tick>(1, ticks);
    set_until(actor, now_ + std::min(left, pause));
    return false;
}

/// A `take` that finds too few on its cell takes those, and walks on to the next cell that has some.
bool TaskRunner::carry_out(ActorId actor, const Step& step, HostStep host_step) {
    do {
        const std::optional<HostStepResult> done = host_.perform(actor, host_step);
        if (!done) {
            end_task(actor, TaskEnding::failed);
            return false;
        }
        set_fetching(actor, done->lacking > 0 ? host_step.destination.landmark : LandmarkId{}, done->lacking);
        const bool found_none = done->lacking >= std::max<Count>(1, host_step.amount);
        if (!found_none && !step.is_prepared && !take_time(actor, step, done->ticks)) return false;
        if (done->lacking == 0) return true;
        host_step = rest_of(host_step, done->lacking);
    } while (travel(actor));
    return false;
}

bool TaskRunner::take_time(ActorId actor, const Step& step, Tick ticks) {
    if (step.animation) host_.raise(AnimationPlayed{actor, view_.object(actor), step.animation, ticks});
    if (ticks > 0) set_until(actor, now_ + ticks);
    return ticks == 0;
}

void TaskRunner::set_fetching(ActorId actor, LandmarkId source, Count lacking) {
    store_.set(fields_.source, actor.index(), reference_to(source));
    store_.set(fields_.lacking, actor.index(), lacking);
}

/// They may have spoiled, or been taken, since they were picked up.
bool TaskRunner::lacks_materials(ActorId actor, const Step& step) const {
    return std::ranges::any_of(cast_.offers[view_.offer(actor)].fetches(), [&](const Step& material) {
        return std::ranges::any_of(step.world_effects, [&](const WorldEffect& effect) {
            return effect.uses_up(material.subject) &&
                   queries_.value_of(make_term(TermKind::player_has, material.subject), actor) <
                       std::min(material.amount, view_.evaluate(effect.count, view_.scope(actor), queries_));
        });
    });
}

bool TaskRunner::finish_step(ActorId actor, const Step& step) {
    if (lacks_materials(actor, step)) {
        end_task(actor, TaskEnding::failed);
        return false;
    }
    for (const auto [need, points] : step.changes) note_payment(store_, view_, actor, need, points);
    // A script that removes its own object or character has not been interrupted by that.
    std::function<void()> finish;
    if (step.ends_the_task()) finish = [this, actor] { end_task(actor, TaskEnding::finished); };
    take_effect(step, view_.scope(actor), view_.yield(actor), !step.is_gradual(), finish);
    return view_.stage(actor) == Stage::performing;
}

/// Puts down what the script has taken and not yet put.
void TaskRunner::drop_taken_things(ActorId actor, TaskEnding ending) {
    const Step& current = *view_.step(actor);
    const Count lacking = view_.lacking(actor);
    if (const Count wanted = view_.amount_in_hand(actor, current); lacking > 0 && lacking < wanted) {
        host_.put_down(actor, current.subject, wanted - lacking);
    }
    const bool has_taken_effect = ending != TaskEnding::failed && lacking == 0;
    const auto begun =
        static_cast<std::size_t>(store_.get(fields_.step, actor)) + (has_taken_effect ? 1U : 0U);
    const Offer& offer = cast_.offers[view_.offer(actor)];
    const std::span done = std::span(offer.script)
                               .first(begun)
                               .subspan(begun > offer.first_refusal_step() ? offer.first_refusal_step() : 0);
    for (auto take = done.begin(); take != done.end(); ++take) {
        const auto undoes = [&](const Step& put) {
            return put.verb == Step::Verb::put && put.subject == take->subject &&
                   (put.amount == Step::all || put.amount == take->amount);
        };
        if (take->verb == Step::Verb::take && (take->formula || std::none_of(take, done.end(), undoes))) {
            host_.put_down(actor, take->subject, take->formula ? Step::all : take->amount);
        }
    }
    if (offer.work) drop_made_things(actor, done);
}

void TaskRunner::drop_made_things(ActorId actor, std::span<const Step> done) {
    for (const Step& step : done) {
        if (step.verb == Step::Verb::act) host_.put_down_outputs(actor, step.subject);
        for (const WorldEffect& effect : step.world_effects) {
            const Locator& to = effect.kind == WorldEffect::Kind::make ? effect.at : effect.to;
            if (effect.is_about_things() && to.kind == Locator::Kind::role && to.index == 0) {
                host_.put_down(actor, effect.subject, Step::all);
            }
        }
    }
}

}  // namespace steelyard::minds
