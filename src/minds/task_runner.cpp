#include "minds/task_runner.hpp"

#include <array>

namespace steelyard::minds {

constexpr Work prefetched = 32;

std::vector<SystemWork> Workspace::profile(const View& view) const {
    std::vector<SystemWork> lines{scripts, routes, decisions};
    lines[1].waiting = view.fields.routes.waiting(view.store);
    lines[2].waiting = view.fields.decisions.waiting(view.store);
    return lines;
}

void TaskRunner::prefetch_due() {
    std::array<ActorId, prefetched> next;
    const std::span actors = std::span(next).first(fields_.timers.peek_due<ActorId>(store_, now_, next));
    for (const ActorId actor : actors) {
        for (const auto column : {fields_.until, fields_.stage, fields_.object}) {
            store_.prefetch(column, actor);
        }
    }
    host_.expect(actors);
}

void TaskRunner::run() {
    const Work timers = run_timers();
    Work woken = 0;
    for (; const auto index = fields_.timers.pop_due(store_, now_); ++woken) {
        if (woken % prefetched == 0) prefetch_due();
        store_.set(fields_.until, ActorId{*index}, 0);
        proceed(ActorId{*index});
    }
    count_tick(space_.scripts, timers + woken);

    const auto serve_route = [this](ActorId actor, Work /*allowed*/) {
        // It may have taken up another task while it waited.
        const Task::Stage stage = view_.stage(actor);
        const Destination wanted = destination(actor);
        const bool is_waiting = store_.get(fields_.until, actor) == 0 && stage != Task::Stage::idle &&
                                stage != Task::Stage::queueing;
        if (!is_waiting || (!wanted.object && !wanted.landmark)) return Progress{};
        const Work work = host_.plan_route(wanted);
        proceed(actor);
        return Progress{1 + work};
    };
    count_tick(space_.routes, fields_.routes.serve(store_, cast_.settings.routes, serve_route));

    while (const auto index = fields_.decision_timers.pop_due(store_, now_)) {
        store_.set(fields_.next_decision, ActorId{*index}, 0);
        store_.set(fields_.due, ActorId{*index}, now_);
        fields_.decisions.add(store_, ActorId{*index});
    }
    const auto serve_decision = [this](ActorId actor, Work /*allowed*/) { return Progress{decide(actor)}; };
    count_tick(space_.decisions, fields_.decisions.serve(store_, cast_.settings.decisions, serve_decision));
}

Choice TaskRunner::explain(ActorId actor, OfferId also) {
    return space_.chooser.explain(
        view_, queries_, actor, also,
        [this, actor](Candidate& candidate, bool explains) { play_out(actor, candidate, explains); });
}

Work TaskRunner::decide(ActorId actor) {
    if (!view_.template_of(actor) || store_.get(fields_.due, actor) == 0) return 1;
    const Tick delay = now_ - store_.get(fields_.due, actor);
    store_.set(fields_.due, actor, 0);
    if (view_.is_gone(actor)) return 1;
    if (view_.stage(actor) == Task::Stage::performing && cast_.offers[view_.offer(actor)].is_firm) return 1;
    if (view_.is_ordered(actor)) return 1;
    // An order waits for the task in hand, which is then not given up for another.
    if (!view_.orders(actor).empty() && (view_.offer(actor) || begin_next_order(actor, delay))) return 1;

    const ChosenTask chosen = space_.chooser.decide(
        view_, queries_, actor,
        [this, actor](Candidate& candidate, bool explains) { play_out(actor, candidate, explains); });
    const Work work = chosen.work + host_.pay_for_estimates();
    if (auto& watch = space_.watch; watch && watch->actor == actor) {
        watch->last = explain(actor, watch->also);
        host_.forget_estimates();
    }
    forget_failures(actor, now_ - cast_.settings.shun_for);
    if (!chosen.carries_on) {
        end_task(actor, TaskEnding::dropped);
        store_.set(fields_.chosen_at, actor, now_);
    }
    host_.raise(Decided{actor, chosen.offer, chosen.object, chosen.carries_on, delay, chosen.other});
    const Tick pause = chosen.offer ? cast_.settings.rethink : cast_.settings.idle;
    set_next_decision(actor, pause > 0 ? now_ + pause : 0);
    if (chosen.offer && !chosen.carries_on) begin_task(actor, chosen);
    return work;
}

}  // namespace steelyard::minds
