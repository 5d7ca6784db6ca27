// What sets events off: hooks, and the passing of time.

#include <algorithm>

#include "story/pulse.hpp"
#include "story/teller.hpp"

namespace steelyard::story {

void Teller::begin() {
    if (store_.get(fields_.begun) != 0) return;
    store_.set(fields_.begun, 0, now_ + 1);
    for (const HookId id : view_.story.hooks.ids()) {
        if (view_.story.hooks[id].cue == Hook::Cue::start) begin_round(id);
    }
}

void Teller::begin_before(StoryEventId option) {
    if (store_.get(fields_.begun) != 0) return;
    const StoryDefinition& story = view_.story;
    const auto overwrites = [](const Effect& later, const Effect& earlier) {
        const auto parts = [](Term term) { return std::tuple{term.kind, term.first, term.second}; };
        return !later.adds && parts(later.target) == parts(earlier.target);
    };
    const std::vector<Effect>& own = story.events[option].effects;
    const auto undoes_it = [&](const StoryEvent& event) {
        return event.hook && story.hooks[event.hook].cue == Hook::Cue::start &&
               std::ranges::any_of(event.effects, [&](const Effect& later) {
                   return std::ranges::any_of(
                       own, [&](const Effect& earlier) { return overwrites(later, earlier); });
               });
    };
    if (std::ranges::any_of(story.events, undoes_it)) begin();
}

void Teller::run() {
    const StoryDefinition& story = view_.story;
    begin();
    drop_abandoned_prompts();
    for (const Work before = work(); work() - before < story.budget.per_tick && !view_.scenery.has_ended();) {
        const TicketId due = fields_.agenda.pop_due(store_, now_);
        if (!due) break;
        attend_to(due);
    }
    for (const HookId id : view_.index.polled) poll(id);
    fields_.pulses.serve(store_, story.budget,
                         [this](HookId id, Work allowed) { return go_round(id, allowed); });
}

void Teller::hear(Hook::Cue cue, std::uint32_t subject, const Casting& roles) {
    for (const HookId id : view_.index.listening) {
        if (view_.story.hooks[id].cue == cue && view_.story.hooks[id].subject == subject) sound(id, roles);
    }
}

void Teller::sound(HookId hook, const Casting& roles) {
    if (view_.scenery.has_ended()) return;
    const Hook& sounded = view_.story.hooks[hook];
    Dossier dossier{{}, Chain{}.then({hook, {}, now_})};
    std::ranges::copy(std::span(roles).first(sounded.roles.size()), dossier.roles.begin());
    cascade_ = StoryDefinition::longest_cascade;
    pick_among(view_.index.events_on[hook], sounded.pick, &sounded, dossier);
}

void Teller::poll(HookId id) {
    const Hook& hook = view_.story.hooks[id];
    if (hook.cue == Hook::Cue::pulse) {
        if (pulses(hook, now_, fields_.agenda.prompts(store_))) begin_round(id);
        return;
    }
    const bool was_true = store_.get(fields_.was_true, id) != 0;
    const bool is_true = view_.evaluate(hook.watched, {}) != 0;
    store_.set(fields_.was_true, id, is_true ? 1 : 0);
    if (is_true && !was_true) sound(id, {});
}

/// A round that is still under way carries on, and the new one is passed over.
void Teller::begin_round(HookId id) {
    if (!view_.story.hooks[id].is_for_each) {
        sound(id, {});
    } else if (store_.get(fields_.cursor, id) == 0) {
        store_.set(fields_.cursor, id, 1);
        fields_.pulses.add(store_, id);
    }
}

Progress Teller::go_round(HookId id, Work allowed) {
    const auto [first, size] = view_.scenery.troupe({});
    const Work before = work();
    auto next = static_cast<std::size_t>(std::max<std::int64_t>(1, store_.get(fields_.cursor, id)) - 1);
    for (; next < size && work() - before < allowed; ++next) {
        ++work_;
        if (const ActorId actor{first + next}; view_.minds.is_present(actor)) sound(id, {actor});
    }
    store_.set(fields_.cursor, id, next < size ? static_cast<std::int64_t>(next) + 1 : 0);
    return {std::max<Work>(1, work() - before), next >= size};
}

void Teller::attend_to(TicketId id) {
    const auto [event, due, is_prompt] = fields_.agenda.ticket(store_, id);
    const Dossier dossier = fields_.agenda.dossier(store_, id);
    fields_.agenda.remove(store_, id);
    ++work_;
    cascade_ = StoryDefinition::longest_cascade;
    if (!is_prompt && attempt({event, dossier.roles}, dossier.chain)) return;
    stage_.raise(StoryEventLapsed{event, dossier.roles});
    if (const auto& otherwise = view_.story.events[event].otherwise; is_prompt && otherwise) {
        follow_up(*otherwise, dossier);
    }
}

void Teller::drop_abandoned_prompts() {
    const Agenda& agenda = fields_.agenda;
    // What happens instead may prompt too, and could be abandoned in its turn.
    std::size_t left = agenda.prompts(store_);
    for (TicketId id = agenda.next_prompt(store_); id && left > 0;
         id = agenda.next_prompt(store_, id), --left) {
        const StoryEventId waiting = agenda.ticket(store_, id).event;
        const StoryEvent& event = view_.story.events[waiting];
        if (event.prompts() && !view_.lacks_a_player(event, agenda.roles(store_, id), event.roles.size())) {
            continue;
        }
        const Dossier dossier = agenda.dossier(store_, id);
        agenda.remove(store_, id);
        stage_.raise(StoryEventLapsed{waiting, dossier.roles});
        cascade_ = StoryDefinition::longest_cascade;
        if (event.instead) follow_up(*event.instead, dossier);
    }
}

}  // namespace steelyard::story
