// The firing of an event, and all that follows from it at once.

#include "story/teller.hpp"

#include <algorithm>

#include "rules/lottery.hpp"
#include "story/growth.hpp"
#include "story/picks.hpp"

namespace steelyard::story {
namespace {

constexpr Work work_of_a_firing = 10;

/// After those that a judge uses.
constexpr std::uint64_t for_the_pick = most_roles + 1;
constexpr std::uint64_t for_the_delay = most_roles + 2;

}  // namespace

void Teller::choose(const Offering& option, ActorId chooser) {
    const StoryEvent& event = view_.story.events[option.fit.event];
    Chain chain = Chain{}.then({event.hook, {}, now_});
    if (option.prompt) {
        chain = fields_.agenda.dossier(store_, option.prompt).chain;
        fields_.agenda.remove(store_, option.prompt);
    }
    start_cascade(now_);
    fire(option.fit, chain, {{&option.fit.event, 1}, {{}, option.fit.roles, chooser}});
}

Teller::Pool Teller::pool_of(const StoryEventId& event) const {
    const StoryDefinition& story = view_.story;
    if (const StoryEventId parent = view_.index.parent[event]) {
        return {story.events[parent].options, story.events[parent].pick};
    }
    const HookId hook = story.events[event].hook;
    if (!hook) return {{&event, 1}};
    return {view_.index.events_on[hook], story.hooks[hook].pick, &story.hooks[hook]};
}

void Teller::pick_from(StoryEventId first, const Dossier& dossier, SearchSet searches) {
    const Pool pool = pool_of(first);
    if (pool.pick != Pick::all && pool.pick != Pick::first) {
        draw_among(pool, dossier, searches);
        return;
    }
    for (const StoryEventId& event : std::span(std::ranges::find(pool.events, first), pool.events.end())) {
        const Fit fit = audition(event, dossier.roles, searches);
        if (fit.standing == Account::Standing::searching) {
            put_off({.event = event, .kind = Agenda::Kind::pick}, dossier, std::move(searches));
            return;
        }
        searches.of.clear();
        if (!fit) continue;
        fire(fit, dossier.chain,
             {pool.pick == Pick::all ? std::span(&event, 1) : pool.events,
              {{}, dossier.roles, {}, searches.moment}});
        if (pool.pick == Pick::first || view_.scenery.has_ended()) return;
    }
}

void Teller::draw_among(const Pool& pool, const Dossier& dossier, SearchSet& searches) {
    space_.fits.clear();
    bool is_unfinished = false;
    for (const StoryEventId event : pool.events) {
        const Fit fit = audition(event, dossier.roles, searches);
        is_unfinished = is_unfinished || fit.standing == Account::Standing::searching;
        if (fit) space_.fits.push_back(fit);
    }
    if (is_unfinished) {
        put_off({.event = pool.events.front(), .kind = Agenda::Kind::pick}, dossier, std::move(searches));
        return;
    }
    if (space_.fits.empty()) return;
    handicap(judge_.view(), pool.pick, pool.hook, space_.fits);
    const Fit drawn = *draw_by_weight(
        space_.fits, [](const Fit& fit) { return fit.weight; },
        view_.draw(pool.events.front(), dossier.roles[0], for_the_pick,
                   searches.moment.value_or(judge_.view().moment())));
    fire(drawn, dossier.chain, {pool.events, {{}, dossier.roles, {}, searches.moment}});
}

Fit Teller::audition(StoryEventId event, const Casting& roles, SearchSet& searches) {
    RoleSearch fresh;
    const auto kept = searches.of.find(event);
    const Fit fit = judge_.fit({event, roles, {}, searches.moment},
                               kept != searches.of.end() ? kept->second : fresh, view_.story.budget.per_tick);
    if (fresh.stage != RoleSearch::Stage::unbegun) searches.of.emplace(event, std::move(fresh));
    return fit;
}

void Teller::put_off(Agenda::Ticket ticket, const Dossier& dossier, SearchSet searches) {
    const TicketId id = schedule(ticket, dossier);
    if (!id) return;
    if (!searches.moment && !searches.of.empty()) searches.moment = judge_.view().moment();
    fields_.searches.write(store_, id, {}, searches);
    fields_.put_off.add(store_, id);
}

void Teller::attempt(StoryEventId event, const Dossier& dossier, SearchSet searches) {
    const Fit fit = audition(event, dossier.roles, searches);
    const Bid bid{event, dossier.roles, {}, searches.moment};
    if (fit.standing == Account::Standing::searching) {
        put_off({event}, dossier, std::move(searches));
        return;
    }
    if (fit) {
        fire(fit, dossier.chain, {{&event, 1}, bid});
        return;
    }
    if (const auto& instead = view_.story.events[event].instead) {
        const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
        if (space_.watch) space_.watch->trail.push_back(Judge(judge_).explain(bid));
        follow_up(*instead, dossier);
        if (space_.watch) space_.watch->trail.resize(trail);
    }
    stage_.raise(StoryEventLapsed{event, dossier.roles});
}

void Teller::fire(const Fit& fit, const Chain& chain, const Rivals& rivals) {
    const StoryEvent& event = view_.story.events[fit.event];
    const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
    if (space_.watch) note_verdicts(*space_.watch, fit, rivals);
    work_ += work_of_a_firing;
    enter_in_the_records(fit, chain);
    const std::size_t place = stage_.raise(StoryEventFired{fit.event, fit.roles});
    if (event.hands_over) stage_.hand_over(*event.hands_over, rivals.bid.chooser);
    take_effect(event, fit.roles);
    std::vector<std::int64_t> values = view_.values_in(event.text, fit.roles);

    const Dossier dossier{fit.roles, chain.then({{}, fit.event, now_})};
    if (event.prompts()) {
        const Tick deadline = event.within > 0 ? now_ + event.within : 0;
        if (const TicketId id = schedule({fit.event, deadline, Agenda::Kind::prompt}, dossier)) {
            fields_.agenda.keep_values(store_, id, values);
        }
    } else if (!event.options.empty()) {
        cascade_-- > 0 ? pick_from(event.options.front(), dossier)
                       : put_off({.event = event.options.front(), .kind = Agenda::Kind::pick}, dossier);
    }
    stage_.set_values(place, std::move(values));
    for (const FollowUp& next : event.follow_ups) follow_up(next, dossier);
    if (space_.watch) space_.watch->trail.resize(trail);
}

/// The one that fires is explained with the cast that it has, which a new search might not find again.
void Teller::note_verdicts(Workspace::Watch& watch, const Fit& firing, const Rivals& rivals) const {
    for (const StoryEventId rival : rivals.events) {
        Bid bid = rivals.bid;
        bid.event = rival;
        bid.is_lucky = rival == firing.event;
        if (rival == firing.event) bid.roles = firing.roles;
        watch.trail.push_back(Judge(judge_).explain(bid));
    }
    if (firing.event == watch.event) watch.verdicts = watch.trail;
}

void Teller::enter_in_the_records(const Fit& fit, const Chain& chain) {
    const StoryEvent& event = view_.story.events[fit.event];
    store_.set(fields_.firings, 0, store_.get(fields_.firings) + 1);
    for (const auto count : {fields_.times, fields_.seen}) {
        store_.set(count, fit.event, store_.get(count, fit.event) + 1);
    }
    store_.set(fields_.fired, fit.event, now_ + 1);
    fields_.latest.write(store_, fit.event.index(), {fit.roles, chain});
    if (event.is_once || event.cooldown > 0) {
        const auto [field, row] = view_.rest_of(event, fit.roles);
        store_.set(field, row, judge_.view().now() + 1);
    }
}

void Teller::take_effect(const StoryEvent& event, const Casting& roles) {
    space_.values.clear();
    for (const Effect& effect : event.effects) space_.values.push_back(view_.evaluate(effect.value, roles));
    auto value = space_.values.begin();
    for (const Effect& effect : event.effects) {
        if (is(effect.target, TermKind::mark)) {
            store_.set(fields_.mark, MarkId{effect.target.first}, *value++ != 0 ? 1 : 0);
        } else {
            conductor_.bring_about(effect, *value++, {roles});
        }
    }
    conductor_.settle();
}

void Teller::follow_up(const FollowUp& next, const Dossier& before) {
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

TicketId Teller::schedule(Agenda::Ticket ticket, const Dossier& dossier) {
    if (fields_.agenda.has_room(store_)) return fields_.agenda.add(store_, ticket, dossier);
    stage_.raise(StoryEventLapsed{ticket.event, dossier.roles});
    return {};
}

}  // namespace steelyard::story
