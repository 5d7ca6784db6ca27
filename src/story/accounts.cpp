#include "story/accounts.hpp"

#include <algorithm>

#include "base/names.hpp"

namespace steelyard::story {
namespace {

void add_options(const View& view, std::span<const StoryEventId> options, ActorId chooser, Prompt& prompt) {
    for (const StoryEventId option : options) {
        const Fit fit = EventMatcher(view).fit({option, prompt.roles, chooser});
        prompt.options.push_back({option, view.words(view.story.events[option].label, fit.roles),
                                  fit && !view.queries.has_ended()});
    }
}

Account history_of(const View& view, StoryEventId event) {
    Account account{event};
    const Tick after = view.store.get(view.fields.fired, event);
    if (after == 0) return account;
    const auto [roles, chain] = view.fields.latest.read(view.store, event.index());
    account.tick = after - 1;
    account.chain.assign(chain.links().begin(), chain.links().end());
    account.is_chain_cut = account.chain.empty() || !account.chain.front().hook;
    for (const Role& role : view.story.events[event].roles) {
        account.roles.emplace_back(role.name, roles[account.roles.size()]);
    }
    return account;
}

/// The soonest follow-up to an event, with that character in its first role if one is given.
TicketId next_due(const View& view, StoryEventId event, ActorId who) {
    const Agenda& agenda = view.fields.agenda;
    TicketId soonest;
    for (const TicketId id : agenda.tickets(view.store)) {
        const Agenda::Ticket ticket = agenda.ticket(view.store, id);
        if (ticket.kind != Agenda::Kind::follow_up || ticket.due == 0 || ticket.event != event) continue;
        if (who && agenda.roles(view.store, id)[0] != who) continue;
        if (!soonest || ticket.due < agenda.ticket(view.store, soonest).due) soonest = id;
    }
    return soonest;
}

/// For a role that nobody has been given: the first character who meets its conditions, or failing that the
/// first who is free. One of a template with the role's name is likeliest to be meant.
ActorId stand_in(const View& view, const StoryEvent& event, std::size_t role, Casting roles) {
    const CharacterList all =
        view.queries.characters(find_by_name(view.minds.cast.templates, event.roles[role].name));
    const auto holds = [&](const Test& test) {
        return test.roles != role + 1 || view.evaluate(test.expression, roles) != 0;
    };
    const Casting others = roles;
    ActorId free;
    for (std::size_t index = 0; index < all.size; ++index) {
        const ActorId actor = all[index];
        if (!view.minds.is_present(actor) || std::ranges::count(others, actor) > 0) continue;
        roles[role] = actor;
        if (std::ranges::all_of(event.tests, holds)) return actor;
        if (!free) free = actor;
    }
    return free;
}

}  // namespace

std::vector<Prompt> prompts_for(const View& view, ActorId chooser) {
    const Agenda& agenda = view.fields.agenda;
    std::vector<Prompt> prompts;
    for (TicketId id = agenda.next_prompt(view.store); id; id = agenda.next_prompt(view.store, id)) {
        const auto [event, due, kind] = agenda.ticket(view.store, id);
        Prompt& prompt = prompts.emplace_back(Prompt{event, agenda.roles(view.store, id)});
        const Text& text = view.story.events[event].text;
        std::vector<std::int64_t> values = view.values_in(text, prompt.roles);
        agenda.recall_values(view.store, id, values);
        prompt.text = view.words(text, prompt.roles, values);
        if (due != 0) prompt.deadline = due;
        add_options(view, view.story.events[event].options, chooser, prompt);
    }
    Prompt standing;
    for (const HookId hook : view.story.hooks.ids()) {
        if (view.story.hooks[hook].cue == Hook::Cue::player) {
            add_options(view, view.index.events_on[hook], chooser, standing);
        }
    }
    if (!standing.options.empty()) prompts.push_back(std::move(standing));
    return prompts;
}

StoryEventId search_awaited_by(const View& view, StoryEventId event) {
    const Fields& fields = view.fields;
    const HookId hook = view.story.events[event].hook;
    const StoryEventId parent = view.index.parent[event];
    if (!hook && !parent) return {};
    const std::vector<StoryEventId>& pool =
        parent ? view.story.events[parent].options : view.index.events_on[hook];
    // A pick that is put off holds back the events from its own on, and all of them if a pulse is behind it.
    const bool is_behind =
        hook && (view.store.get(fields.owed, hook) > 0 || view.store.get(fields.cursor, hook) > 0);
    bool is_put_off = false;
    for (const StoryEventId rival : pool) {
        is_put_off = is_put_off || fields.agenda.picks(view.store, rival) > 0;
        if (rival == event) {
            if (!is_put_off && !is_behind) break;
        } else if (is_put_off && fields.searches.is_under_way(view.store, rival)) {
            return fields.searches.is_under_way(view.store, event) ? StoryEventId{} : rival;
        }
    }
    return {};
}

Account account_of(const View& view, StoryEventId event, ActorId who, ActorId chooser) {
    const StoryEvent& asked = view.story.events[event];
    Account account = history_of(view, event);
    EventCandidate candidate{event, {}, chooser};
    if (const TicketId pending = next_due(view, event, who)) {
        account.due = view.fields.agenda.ticket(view.store, pending).due;
        candidate.roles = view.fields.agenda.roles(view.store, pending);
    } else if (account.tick) {
        for (std::size_t role = 0; role < asked.given; ++role) {
            if (account.roles[role].second != who) candidate.roles[role] = account.roles[role].second;
        }
    }
    if (who) candidate.roles[0] = who;
    for (std::size_t role = 0; role < asked.given; ++role) {
        if (!candidate.roles[role]) candidate.roles[role] = stand_in(view, asked, role, candidate.roles);
    }
    const bool is_searching = !who && view.fields.searches.is_under_way(view.store, event);
    account.verdicts.push_back(is_searching ? Account::Verdict{event, Account::Standing::searching}
                                            : EventMatcher(view).explain(candidate));
    return account;
}

}  // namespace steelyard::story
