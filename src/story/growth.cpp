#include "story/growth.hpp"

#include <algorithm>

namespace steelyard::story {
namespace {

void schedule_growth(Store& store, const View& view, StoryEventId event, Tick delay,
                     const EventContext& context) {
    if (!view.fields.agenda.has_room(store)) return;
    view.fields.agenda.add(store, {event, std::max<Tick>(1, view.mind_queries.now() + delay)}, context);
    follow_presence(store, view, context.roles[0]);
}

}  // namespace

bool stands_still(const View& view, StoryEventId event, ActorId lead) {
    const StoryEvent& growth = view.story.events[event];
    return growth.is_growth && growth.given > 0 && !growth.roles.front().may_be_gone && lead &&
           view.minds.is_gone(lead);
}

void follow_presence(Store& store, const View& view, ActorId actor) {
    const Agenda& agenda = view.fields.agenda;
    for (const TicketId id : agenda.tickets_with(store, actor)) {
        const Agenda::Ticket ticket = agenda.ticket(store, id);
        if (stands_still(view, ticket.event, actor)) {
            if (ticket.due != 0) agenda.pause(store, id, view.mind_queries.now());
        } else if (agenda.is_paused(store, id)) {
            agenda.resume(store, id, view.mind_queries.now());
        }
    }
}

void begin_growth(Store& store, const View& view, ActorId actor) {
    for (const StoryEventId begins : beginnings_for(view, actor)) {
        const Chain chain = Chain{}.then({view.story.events[begins].hook, {}, view.mind_queries.now()});
        schedule_growth(store, view, begins, 0, {{actor}, chain});
    }
}

void restart_growth(Store& store, const View& view, ActorId actor) {
    const Table<StoryEventId, StoryEvent>& events = view.story.events;
    for (const StoryEventId begins : beginnings_for(view, actor)) {
        for (const FollowUp& form : events[begins].follow_ups) {
            for (const FollowUp& next : events[form.event].follow_ups) {
                const bool ends_the_form =
                    events[next.event].is_growth && !events[next.event].options.empty();
                if (ends_the_form) schedule_growth(store, view, next.event, next.soonest, {{actor}});
            }
        }
    }
}

bool is_growing(const View& view, ActorId actor) {
    const Agenda& agenda = view.fields.agenda;
    return std::ranges::any_of(agenda.tickets_with(view.store, actor), [&](TicketId id) {
        return view.story.events[agenda.ticket(view.store, id).event].is_growth;
    });
}

std::vector<StoryEventId> beginnings_for(const View& view, ActorId actor) {
    std::vector<StoryEventId> found;
    for (const StoryEventId begins : view.index.beginnings) {
        if (view.all_hold(view.index.plans[begins].preconditions, {actor})) found.push_back(begins);
    }
    return found;
}

}  // namespace steelyard::story
