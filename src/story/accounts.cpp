#include "story/accounts.hpp"

namespace steelyard::story {
namespace {

void add_options(const View& view, std::span<const StoryEventId> options, ActorId chooser, Prompt& prompt) {
    for (const StoryEventId option : options) {
        const Fit fit = Judge(view).fit({option, prompt.roles, chooser});
        prompt.options.push_back({option, view.words(view.story.events[option].label, fit.roles),
                                  fit && !view.scenery.has_ended()});
    }
}

}  // namespace

std::vector<Prompt> prompts_for(const View& view, ActorId chooser) {
    const Agenda& agenda = view.fields.agenda;
    std::vector<Prompt> prompts;
    for (TicketId id = agenda.next_prompt(view.store); id; id = agenda.next_prompt(view.store, id)) {
        const auto [event, due, is_prompt] = agenda.ticket(view.store, id);
        Prompt& prompt = prompts.emplace_back(Prompt{event, agenda.roles(view.store, id)});
        prompt.text = view.words(view.story.events[event].text, prompt.roles);
        if (due != 0) prompt.deadline = due;
        add_options(view, view.story.events[event].options, chooser, prompt);
    }
    Prompt standing;
    for (const HookId hook : view.story.hooks.ids()) {
        if (view.story.hooks[hook].cue == Hook::Cue::player)
            add_options(view, view.index.events_on[hook], chooser, standing);
    }
    if (!standing.options.empty()) prompts.push_back(std::move(standing));
    return prompts;
}

Account history_of(const View& view, StoryEventId event) {
    Account account{event};
    const Tick after = view.store.get(view.fields.fired, event);
    if (after == 0) return account;
    const auto [roles, chain] = view.fields.latest.read(view.store, event.index());
    account.tick = after - 1;
    account.chain.assign(chain.links().begin(), chain.links().end());
    for (const Role& role : view.story.events[event].roles)
        account.roles.emplace_back(role.name, roles[account.roles.size()]);
    return account;
}

}  // namespace steelyard::story
