// The firing of an event, and all that follows from it at once.

#include "story/teller.hpp"

#include <algorithm>

#include "rules/lottery.hpp"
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
    cascade_ = StoryDefinition::longest_cascade;
    fire(option.fit, chain, {{&option.fit.event, 1}, {{}, option.fit.roles, chooser}});
}

void Teller::pick_among(std::span<const StoryEventId> events, Pick pick, const Hook* hook,
                        const Dossier& dossier) {
    const Bid handed{{}, dossier.roles};
    if (pick == Pick::all || pick == Pick::first) {
        for (const StoryEventId& event : events) {
            const Fit fit = judge_.fit({event, dossier.roles});
            if (!fit) continue;
            fire(fit, dossier.chain, {pick == Pick::all ? std::span(&event, 1) : events, handed});
            if (pick == Pick::first || view_.scenery.has_ended()) return;
        }
        return;
    }
    space_.fits.clear();
    for (const StoryEventId event : events) {
        if (const Fit fit = judge_.fit({event, dossier.roles})) space_.fits.push_back(fit);
    }
    if (space_.fits.empty()) return;
    handicap(view_, pick, hook, space_.fits);
    const Fit drawn = *draw_by_weight(
        space_.fits, [](const Fit& fit) { return fit.weight; },
        view_.draw(events.front(), dossier.roles, for_the_pick));
    fire(drawn, dossier.chain, {events, handed});
}

bool Teller::attempt(const Bid& bid, const Chain& chain) {
    const Fit fit = judge_.fit(bid);
    if (fit) {
        fire(fit, chain, {{&bid.event, 1}, bid});
    } else if (const auto& instead = view_.story.events[bid.event].instead) {
        const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
        if (space_.watch) space_.watch->trail.push_back(Judge(view_).explain(bid));
        follow_up(*instead, {bid.roles, chain});
        if (space_.watch) space_.watch->trail.resize(trail);
    }
    return static_cast<bool>(fit);
}

void Teller::fire(const Fit& fit, const Chain& chain, const Rivals& rivals) {
    const StoryEvent& event = view_.story.events[fit.event];
    const std::size_t trail = space_.watch ? space_.watch->trail.size() : 0;
    if (space_.watch) note_verdicts(*space_.watch, fit.event, rivals);
    work_ += work_of_a_firing;
    enter_in_the_records(fit, chain);
    stage_.raise(StoryEventFired{fit.event, fit.roles});
    if (event.hands_over) stage_.hand_over(*event.hands_over, rivals.bid.chooser);
    take_effect(event, fit.roles);

    const Dossier dossier{fit.roles, chain.then({{}, fit.event, now_})};
    if (event.prompts()) {
        fields_.agenda.add(store_, {fit.event, event.within > 0 ? now_ + event.within : 0, true}, dossier);
    } else if (!event.options.empty() && cascade_-- > 0) {
        pick_among(event.options, event.pick, nullptr, dossier);
    }
    for (const FollowUp& next : event.follow_ups) follow_up(next, dossier);
    if (space_.watch) space_.watch->trail.resize(trail);
}

void Teller::note_verdicts(Workspace::Watch& watch, StoryEventId firing, const Rivals& rivals) const {
    for (const StoryEventId rival : rivals.events) {
        watch.trail.push_back(Judge(view_).explain({rival, rivals.bid.roles, rivals.bid.chooser}));
    }
    if (firing == watch.event) watch.verdicts = watch.trail;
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
        store_.set(field, row, now_ + 1);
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
    const Tick delay =
        next.soonest + static_cast<Tick>(view_.draw(next.event, roles, for_the_delay) % choices);
    if (delay == 0 && cascade_-- > 0) {
        attempt({next.event, roles}, before.chain);
    } else if (fields_.agenda.size(store_) < StoryDefinition::most_pending) {
        fields_.agenda.add(store_, {next.event, now_ + std::max<Tick>(1, delay)}, {roles, before.chain});
    } else {
        stage_.raise(StoryEventLapsed{next.event, roles});
    }
}

}  // namespace steelyard::story
