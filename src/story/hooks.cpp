// What sets events off: hooks, and the passing of time.

#include <algorithm>

#include "story/growth.hpp"
#include "story/story_runner.hpp"

namespace steelyard::story {

void StoryRunner::begin() {
    if (store_.get(fields_.begun) != 0) return;
    store_.set(fields_.begun, 0, now_ + 1);
    for (const HookId id : view_.story.hooks.ids()) {
        if (view_.story.hooks[id].cue == Hook::Cue::start) begin_round(id, now_);
    }
}

bool start_would_undo(const StoryDefinition& story, StoryEventId option) {
    const auto overwrites = [&](const Effect& later) {
        return !later.adds() && std::ranges::any_of(story.events[option].effects, [&](const Effect& own) {
            const auto [kind, first, second] = later.target;
            return kind == own.target.kind && first == own.target.first && second == own.target.second;
        });
    };
    const auto undoes_it = [&](const StoryEvent& event) {
        return event.hook && story.hooks[event.hook].cue == Hook::Cue::start &&
               std::ranges::any_of(event.effects, overwrites);
    };
    return std::ranges::any_of(story.events, undoes_it);
}

void StoryRunner::begin_before(StoryEventId option) {
    if (store_.get(fields_.begun) == 0 && start_would_undo(view_.story, option)) begin();
}

void StoryRunner::run() {
    const StoryDefinition& story = view_.story;
    begin();
    drop_abandoned_prompts();
    fields_.put_off.serve(store_, story.budget,
                          [this](TicketId id, Work allowed) { return continue_searches(id, allowed); });
    for (const Work before = work(); work() - before < story.budget.per_tick && !view_.queries.has_ended();) {
        const TicketId due = fields_.agenda.pop_due(store_, now_);
        if (!due) break;
        process_ticket(due);
    }
    for (const HookId id : view_.index.polled) poll(id);
    fields_.pulses.serve(store_, story.budget,
                         [this](HookId id, Work allowed) { return continue_round(id, allowed); });
}

void StoryRunner::hear(Hook::Cue cue, std::uint32_t subject, const Casting& roles) {
    for (const HookId id : view_.index.listening) {
        if (view_.story.hooks[id].cue == cue && view_.story.hooks[id].subject == subject) sound(id, roles);
    }
}

void StoryRunner::sound(HookId hook, const Casting& roles, Tick occasion) {
    if (view_.queries.has_ended() || view_.index.events_on[hook].empty()) return;
    const Hook& sounded = view_.story.hooks[hook];
    EventContext context{{}, Chain{}.then({hook, {}, now_})};
    std::ranges::copy(std::span(roles).first(sounded.roles.size()), context.roles.begin());
    start_cascade(occasion);
    pick_from(view_.index.events_on[hook].front(), context);
}

void StoryRunner::note_presence(ActorId actor) {
    follow_presence(store_, view_, actor);
    if (fields_.agenda.prompts(store_) > 0) store_.set(fields_.prompts_unchecked, 0, 1);
}

void StoryRunner::welcome(const Casting& roles) {
    if (!is_growing(view_, roles[0])) begin_growth(store_, view_, roles[0]);
    hear(Hook::Cue::created, view_.minds.template_of(roles[0]).index(), roles);
}

void StoryRunner::start_cascade(Tick occasion) {
    cascade_ = StoryDefinition::longest_cascade;
    matcher_.set_occasion(occasion);
}

void StoryRunner::poll(HookId id) {
    const Hook& hook = view_.story.hooks[id];
    if (hook.cue == Hook::Cue::pulse) {
        const Count owed = store_.get(fields_.owed, id) + (view_.is_pulse_due(hook) ? 1 : 0);
        if (owed == 0) return;
        // One that waits for the player also waits for its own last pulse, which may yet prompt.
        const bool can_begin = store_.get(fields_.cursor, id) == 0 && !view_.is_picking(id);
        store_.set(fields_.owed, id, hook.waits ? 0 : owed - (can_begin ? 1 : 0));
        const Tick since_latest = std::max<Tick>(0, view_.calendar_tick() - hook.offset) % hook.every;
        const Count earlier = std::min(owed - 1, now_ / hook.every);
        if (can_begin) begin_round(id, std::max<Tick>(0, now_ - since_latest - (earlier * hook.every)));
        return;
    }
    const bool was_true = store_.get(fields_.was_true, id) != 0;
    const bool is_true = view_.evaluate(hook.watched, {}) != 0;
    store_.set(fields_.was_true, id, is_true ? 1 : 0);
    if (is_true && !was_true) sound(id, {});
}

void StoryRunner::begin_round(HookId id, Tick occasion) {
    if (!view_.story.hooks[id].is_for_each) {
        sound(id, {}, occasion);
    } else {
        store_.set(fields_.round_began, id, occasion + 1);
        store_.set(fields_.cursor, id, 1);
        fields_.pulses.add(store_, id);
    }
}

Progress StoryRunner::continue_round(HookId id, Work allowed) {
    const CharacterList all = view_.queries.characters({});
    const Work before = work();
    auto next = static_cast<std::size_t>(std::max<std::int64_t>(1, store_.get(fields_.cursor, id)) - 1);
    const Tick after = store_.get(fields_.round_began, id);
    for (; next < all.size && work() - before < allowed && !view_.is_picking(id); ++next) {
        ++work_;
        const ActorId actor = all[next];
        // One who is added in play begins to grow when it is welcomed.
        if (actor.index() >= view_.minds.fields.characters.initial() && view_.index.begins_growth(id)) {
            continue;
        }
        if (view_.minds.is_present(actor)) {
            sound(id, {actor}, after > 0 ? after - 1 : now_);
        } else if (view_.index.begins_growth(id)) {
            begin_growth(store_, view_, actor);
        }
    }
    store_.set(fields_.cursor, id, next < all.size ? static_cast<std::int64_t>(next) + 1 : 0);
    if (next >= all.size) store_.set(fields_.round_began, id, 0);
    // A round that waits for a search gives up the rest of its turn.
    return {std::max<Work>(next < all.size ? allowed : 1, work() - before), next >= all.size};
}

/// The other events of a pick are judged again only once its searches are finished.
Progress StoryRunner::continue_searches(TicketId id, Work allowed) {
    if (view_.queries.has_ended()) return {allowed, false};
    if (!fields_.agenda.ticket(store_, id).event) return {};
    const Work before = work();
    const Casting roles = fields_.agenda.roles(store_, id);
    const SearchSet stored = fields_.searches.read(store_, id);
    SearchSet searches = stored;
    matcher_.set_occasion(searches.moment ? searches.moment->tick : now_);
    for (auto& [event, search] : searches.of) {
        if (search.stage != RoleSearch::Stage::under_way || !view_.story.events.contains(event)) continue;
        const Fit fit =
            matcher_.fit({event, roles, {}, searches.moment}, search, allowed - (work() - before));
        if (fit.standing != Account::Standing::searching) continue;
        fields_.searches.write(store_, id, stored, searches);
        return {work() - before, false};
    }
    fields_.searches.write(store_, id, stored, {});
    process_ticket(id, std::move(searches));
    return {work() - before};
}

void StoryRunner::process_ticket(TicketId id, SearchSet searches) {
    const auto [event, due, kind] = fields_.agenda.ticket(store_, id);
    const EventContext context = fields_.agenda.context(store_, id);
    ++work_;
    if (kind != Agenda::Kind::prompt && stands_still(view_, event, context.roles[0])) {
        fields_.agenda.pause(store_, id, now_);
        return;
    }
    fields_.agenda.remove(store_, id);
    const Tick occasion = searches.moment ? searches.moment->tick : due;
    start_cascade(occasion > 0 ? occasion : now_);
    switch (kind) {
        case Agenda::Kind::follow_up: attempt(event, context, std::move(searches)); break;
        case Agenda::Kind::pick: pick_from(event, context, std::move(searches)); break;
        case Agenda::Kind::prompt:
            host_.raise(StoryEventLapsed{event, context.roles});
            if (const auto& otherwise = view_.story.events[event].otherwise) follow_up(*otherwise, context);
    }
}

void StoryRunner::drop_abandoned_prompts() {
    if (store_.get(fields_.prompts_unchecked) == 0) return;
    store_.set(fields_.prompts_unchecked, 0, 0);
    const Agenda& agenda = fields_.agenda;
    // What happens instead may prompt too, and could be abandoned in its turn.
    std::size_t left = agenda.prompts(store_);
    for (TicketId id = agenda.next_prompt(store_); id && left > 0;
         id = agenda.next_prompt(store_, id), --left) {
        if (!is_abandoned(view_, id)) continue;
        const StoryEventId waiting = agenda.ticket(store_, id).event;
        const StoryEvent& event = view_.story.events[waiting];
        const EventContext context = agenda.context(store_, id);
        agenda.remove(store_, id);
        host_.raise(StoryEventLapsed{waiting, context.roles});
        start_cascade(now_);
        if (event.instead) follow_up(*event.instead, context);
    }
}

}  // namespace steelyard::story
