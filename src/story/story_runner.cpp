// The firing of an event, and all that follows from it at once.

#include "story/story_runner.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/lottery.hpp"
#include "story/growth.hpp"

namespace steelyard::story {
namespace {

/// These purposes of draws come after those that `EventMatcher` uses.
constexpr std::uint64_t for_the_pick = most_roles + 1;
constexpr std::uint64_t for_the_delay = most_roles + 2;

/// The curve runs straight from each point to the next, and from the last back to the first.
std::int64_t tension_wanted(const View& view, const Hook& hook) {
    const Tick passed = std::max<Tick>(0, view.now() - view.store.get(view.fields.begun) + 1);
    const std::int64_t along = passed % hook.period * std::ssize(hook.curve);
    const auto point = static_cast<std::size_t>(along / hook.period);
    const std::int64_t rise = hook.curve[(point + 1) % hook.curve.size()] - hook.curve[point];
    return hook.curve[point] + (rise * (along % hook.period) / hook.period);
}

void favour_the_least_seen(const View& view, std::span<Fit> fits) {
    // Without a floor, a card that has just come into play would shut out all others until it caught up.
    constexpr std::int64_t most_steps = 3;
    const auto seen = [&](const Fit& fit) { return view.store.get(view.fields.seen, fit.event); };
    const std::int64_t least = seen(std::ranges::min(fits, {}, seen));
    for (Fit& fit : fits) {
        for (std::int64_t steps = seen(fit) - least; steps < most_steps; ++steps) fit.weight *= 4;
    }
}

void keep_the_nearest(const View& view, const Hook& hook, std::span<Fit> fits) {
    const std::int64_t now =
        std::clamp(view.evaluate(hook.watched, {}), -Expression::max_literal, Expression::max_literal);
    const std::int64_t wanted = tension_wanted(view, hook) - now;
    const auto miss = [&](const Fit& fit) { return std::abs(view.story.events[fit.event].tension - wanted); };
    const std::int64_t least = miss(std::ranges::min(fits, {}, miss));
    for (Fit& fit : fits) {
        if (miss(fit) > least) fit.weight = 0;
    }
}

}  // namespace

void StoryRunner::choose(const NamedOption& option, ActorId chooser) {
    const StoryEvent& event = view_.story.events[option.fit.event];
    Chain chain = Chain{}.then({event.hook, {}, now_});
    if (option.prompt) {
        chain = fields_.agenda.context(store_, option.prompt).chain;
        fields_.agenda.remove(store_, option.prompt);
    }
    start_cascade(now_);
    fire(option.fit, chain, {{&option.fit.event, 1}, {{}, option.fit.roles, chooser}});
}

StoryRunner::Pool StoryRunner::pool_of(const StoryEventId& event) const {
    const StoryDefinition& story = view_.story;
    if (const StoryEventId parent = view_.index.parent[event]) {
        return {story.events[parent].options, story.events[parent].pick};
    }
    const HookId hook = story.events[event].hook;
    if (!hook) return {{&event, 1}};
    return {view_.index.events_on[hook], story.hooks[hook].pick, &story.hooks[hook]};
}

void StoryRunner::pick_from(StoryEventId first, const EventContext& context, SearchSet searches) {
    const Pool pool = pool_of(first);
    if (pool.pick != Pick::all && pool.pick != Pick::first) {
        draw_among(pool, context, searches);
        return;
    }
    for (const StoryEventId& event : std::span(std::ranges::find(pool.events, first), pool.events.end())) {
        const Fit fit = judge(event, context.roles, searches);
        if (fit.standing == Account::Standing::searching) {
            put_off({.event = event, .kind = Agenda::Kind::pick}, context, std::move(searches));
            return;
        }
        searches.of.clear();
        if (!fit) continue;
        fire(fit, context.chain,
             {pool.pick == Pick::all ? std::span(&event, 1) : pool.events,
              {{}, context.roles, {}, searches.moment}});
        if (pool.pick == Pick::first || view_.queries.has_ended()) return;
    }
}

void StoryRunner::draw_among(const Pool& pool, const EventContext& context, SearchSet& searches) {
    space_.fits.clear();
    bool is_unfinished = false;
    for (const StoryEventId event : pool.events) {
        const Fit fit = judge(event, context.roles, searches);
        is_unfinished = is_unfinished || fit.standing == Account::Standing::searching;
        if (fit) space_.fits.push_back(fit);
    }
    if (is_unfinished) {
        put_off({.event = pool.events.front(), .kind = Agenda::Kind::pick}, context, std::move(searches));
        return;
    }
    if (space_.fits.empty()) return;
    if (pool.pick == Pick::least_seen) favour_the_least_seen(matcher_.view(), space_.fits);
    if (pool.pick == Pick::tension && pool.hook != nullptr) {
        keep_the_nearest(matcher_.view(), *pool.hook, space_.fits);
    }
    const Fit drawn = *draw_by_weight(
        space_.fits, [](const Fit& fit) { return fit.weight; },
        view_.draw(pool.events.front(), context.roles[0], for_the_pick,
                   searches.moment.value_or(matcher_.view().moment())));
    fire(drawn, context.chain, {pool.events, {{}, context.roles, {}, searches.moment}});
}

Fit StoryRunner::judge(StoryEventId event, const Casting& roles, SearchSet& searches) {
    RoleSearch fresh;
    const auto kept = searches.of.find(event);
    const Fit fit =
        matcher_.fit({event, roles, {}, searches.moment}, kept != searches.of.end() ? kept->second : fresh,
                     view_.story.budget.per_tick);
    if (fresh.stage != RoleSearch::Stage::unbegun) searches.of.emplace(event, std::move(fresh));
    return fit;
}

void StoryRunner::put_off(Agenda::Ticket ticket, const EventContext& context, SearchSet searches) {
    const TicketId id = schedule(ticket, context);
    if (!id) return;
    if (!searches.moment && !searches.of.empty()) searches.moment = matcher_.view().moment();
    fields_.searches.write(store_, id, {}, searches);
    fields_.put_off.add(store_, id);
}

void StoryRunner::attempt(StoryEventId event, const EventContext& context, SearchSet searches) {
    const Fit fit = judge(event, context.roles, searches);
    const EventCandidate candidate{event, context.roles, {}, searches.moment};
    if (fit.standing == Account::Standing::searching) {
        put_off({event}, context, std::move(searches));
        return;
    }
    if (fit) {
        fire(fit, context.chain, {{&event, 1}, candidate});
        return;
    }
    if (const auto& instead = view_.story.events[event].instead) {
        const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
        if (space_.watch) space_.watch->trail.push_back(EventMatcher(matcher_).explain(candidate));
        follow_up(*instead, context);
        if (space_.watch) space_.watch->trail.resize(trail);
    }
    host_.raise(StoryEventLapsed{event, context.roles});
}

void StoryRunner::fire(const Fit& fit, const Chain& chain, const Rivals& rivals) {
    const StoryEvent& event = view_.story.events[fit.event];
    const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
    if (space_.watch) note_verdicts(*space_.watch, fit, rivals);
    work_ += work_of_a_firing;
    record_firing(fit, chain);
    const std::size_t place = host_.raise(StoryEventFired{fit.event, fit.roles});
    if (event.hands_over) host_.hand_over(*event.hands_over, rivals.candidate.chooser);
    take_effect(event, fit.roles);
    std::vector<std::int64_t> values = view_.values_in(event.text, fit.roles);

    const EventContext context{fit.roles, chain.then({{}, fit.event, now_})};
    if (event.prompts()) {
        const Tick deadline = event.within > 0 ? now_ + event.within : 0;
        if (const TicketId id = schedule({fit.event, deadline, Agenda::Kind::prompt}, context)) {
            fields_.agenda.keep_values(store_, id, values);
        }
    } else if (!event.options.empty()) {
        cascade_-- > 0 ? pick_from(event.options.front(), context)
                       : put_off({.event = event.options.front(), .kind = Agenda::Kind::pick}, context);
    }
    host_.set_values(place, std::move(values));
    for (const FollowUp& next : event.follow_ups) follow_up(next, context);
    if (space_.watch) space_.watch->trail.resize(trail);
}

/// The one that fires is explained with the cast that it has, which a new search might not find again.
void StoryRunner::note_verdicts(Workspace::Watch& watch, const Fit& firing, const Rivals& rivals) const {
    for (const StoryEventId rival : rivals.events) {
        EventCandidate candidate = rivals.candidate;
        candidate.event = rival;
        candidate.is_lucky = rival == firing.event;
        if (rival == firing.event) candidate.roles = firing.roles;
        watch.trail.push_back(EventMatcher(matcher_).explain(candidate));
    }
    if (firing.event == watch.event) watch.verdicts = watch.trail;
}

void StoryRunner::record_firing(const Fit& fit, const Chain& chain) {
    const StoryEvent& event = view_.story.events[fit.event];
    store_.set(fields_.firings, 0, store_.get(fields_.firings) + 1);
    for (const auto count : {fields_.times, fields_.seen}) {
        store_.set(count, fit.event, store_.get(count, fit.event) + 1);
    }
    store_.set(fields_.fired, fit.event, now_ + 1);
    fields_.latest.write(store_, fit.event.index(), {fit.roles, chain});
    if (event.is_once || event.cooldown > 0) {
        const auto [field, row] = view_.rest_of(event, fit.roles);
        store_.set(field, row, matcher_.view().now() + 1);
    }
}

void StoryRunner::take_effect(const StoryEvent& event, const Casting& roles) {
    space_.values.clear();
    for (const Effect& effect : event.effects) space_.values.push_back(view_.evaluate(effect.value, roles));
    const std::vector<Count> counts =
        counts_of(event.world_effects, [&](const Expression& count) { return view_.evaluate(count, roles); });
    auto value = space_.values.begin();
    for (const Effect& effect : event.effects) {
        if (is(effect.target, TermKind::mark)) {
            store_.set(fields_.mark, MarkId{effect.target.first}, *value++ != 0 ? 1 : 0);
        } else {
            task_runner_.apply_effect(effect, *value++, {roles});
        }
    }
    task_runner_.make(event.world_effects, counts, {roles});
    task_runner_.settle();
}

void StoryRunner::follow_up(const FollowUp& next, const EventContext& before) {
    Casting roles{};
    std::ranges::transform(next.roles, roles.begin(), [&](std::uint32_t role) { return before.roles[role]; });
    const auto choices = static_cast<std::uint64_t>(next.latest - next.soonest + 1);
    const std::uint64_t drawn = view_.draw(next.event, roles[0], for_the_delay, view_.moment());
    const Tick delay = next.soonest + static_cast<Tick>(drawn % choices);
    const bool is_held = stands_still(view_, next.event, roles[0]);
    if (delay == 0 && !is_held && cascade_-- > 0) {
        attempt(next.event, {roles, before.chain});
        return;
    }
    schedule({next.event, now_ + std::max<Tick>(1, delay)}, {roles, before.chain});
    if (is_held) follow_presence(store_, view_, roles[0]);
}

TicketId StoryRunner::schedule(Agenda::Ticket ticket, const EventContext& context) {
    if (fields_.agenda.has_room(store_)) return fields_.agenda.add(store_, ticket, context);
    host_.raise(StoryEventLapsed{ticket.event, context.roles});
    return {};
}

}  // namespace steelyard::story
