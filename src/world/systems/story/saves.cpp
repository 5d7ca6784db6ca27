#include "world/saves.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "story/event_matcher.hpp"
#include "story/growth.hpp"
#include "story/patches.hpp"
#include "world/systems/story/story_system.hpp"

namespace steelyard {
namespace {

std::vector<story::Outline> outlines_in(const RoomData& room) {
    return outlines_of(room.story, [&](Term term) {
        const TermInfo info = info_of(term);
        const std::string first = room.name_in(info.first, term.first);
        return info.second.empty() ? first : first + ' ' + room.name_in(info.second, term.second);
    });
}

bool has_the_same_actors(const WorldState& state, const Save& save) {
    return std::ranges::equal(save.named().names_of("actor"),
                              state.actor_pool().roster(state.store(), state.data().actors).names);
}

/// Today's id of each character that the save has, in the save's order.
std::vector<ActorId> saved_characters(const WorldState& state, const Save& save) {
    const Roster today = state.actor_pool().roster(state.store(), state.data().actors);
    std::map<std::string_view, ActorId> ids;
    for (const ActorId actor : state.actors()) {
        if (state.is_character(actor)) ids.emplace(today.names[actor.index()], actor);
    }
    std::vector<ActorId> characters;
    for (const std::string& name : save.named().names_of("actor")) {
        if (const auto found = ids.find(name); found != ids.end()) characters.push_back(found->second);
    }
    return characters;
}

/// A round's cursor counts characters in the save's order. So those beyond it each get a pick of their own.
void hand_out_round(Store& store, const story::View& view, HookId hook, std::span<const ActorId> characters) {
    const story::Fields& fields = view.fields;
    const auto next = static_cast<std::size_t>(store.get(fields.cursor, hook) - 1);
    // The round stays in its queue, and ends at its next turn.
    store.set(fields.cursor, hook, static_cast<std::int64_t>(view.queries.characters({}).size) + 1);
    if (view.index.events_on[hook].empty()) return;
    const story::Agenda::Ticket pick{.event = view.index.events_on[hook].front(),
                                     .kind = story::Agenda::Kind::pick};
    const story::Chain chain = story::Chain{}.then({hook, {}, view.mind_queries.now()});
    for (const ActorId actor : characters.subspan(std::min(next, characters.size()))) {
        if (view.index.begins_growth(hook)) {
            begin_growth(store, view, actor);
        } else if (view.minds.is_present(actor) && fields.agenda.has_room(store)) {
            fields.put_off.add(store, fields.agenda.add(store, pick, {{actor}, chain}));
        }
    }
}

void mend_growth(Store& store, const story::View& view, const Save& save,
                 std::span<const ActorId> characters) {
    const std::set<ActorId> known(characters.begin(), characters.end());
    const std::span<const std::string> events = save.named().names_of("event");
    const std::set<std::string_view> known_events(events.begin(), events.end());
    const bool is_of_the_first_release = save.named().names_of(story::Outline::noun).empty();
    const auto is_new = [&](StoryEventId begins) {
        return !known_events.contains(view.story.events[begins].name);
    };

    const story::CharacterList all = view.queries.characters({});
    const Count cursor = store.get(view.fields.cursor, view.story.events[view.index.beginnings.front()].hook);
    const std::size_t reached =
        cursor > 0 ? std::min(all.size, static_cast<std::size_t>(cursor - 1)) : all.size;
    for (std::size_t index = 0; index < reached; ++index) {
        const ActorId actor = all[index];
        if (!view.minds.template_of(actor) || view.minds.is_removed(actor)) continue;
        // The first release passed over one who started gone.
        const bool was_passed_over = is_of_the_first_release && view.minds.is_gone(actor) &&
                                     view.minds.cast.templates[view.minds.template_of(actor)].starts_gone;
        if (is_growing(view, actor)) {
            follow_presence(store, view, actor);
        } else if (was_passed_over || !known.contains(actor) ||
                   std::ranges::any_of(beginnings_for(view, actor), is_new)) {
            begin_growth(store, view, actor);
        } else {
            restart_growth(store, view, actor);
        }
    }
}

}  // namespace

void StorySystem::add_to_save(Save& save) const {
    const RoomData& room = state().data();
    if (!room.has_story()) return;
    Roster& roster = save.rosters.emplace_back(Roster{std::string(story::Outline::noun), {}});
    for (const story::Outline& outline : outlines_in(room)) roster.names.push_back(outline.text());
}

Result<void, ReadError> StorySystem::before_restore(const Save& save, std::optional<Save>& rewritten) {
    const RoomData& room = state().data();
    if (!room.has_story()) return {};
    const std::vector<story::Outline> outlines = outlines_in(room);
    if (has_the_same_actors(state(), save) &&
        std::ranges::equal(save.named().names_of("event"), room.story.events, {}, {},
                           &story::StoryEvent::name) &&
        std::ranges::equal(save.named().names_of(story::Outline::noun), outlines, {}, {},
                           &story::Outline::text)) {
        return {};
    }
    was_rewritten_ = true;
    if (!rewritten) rewritten = save;
    return translate(rewritten->snapshot, rewritten->rosters, room.story, outlines);
}

/// Each round over characters goes on with just those whom it had not reached, and everyone who has a form is
/// growing.
void StorySystem::after_restore(const Save& save) {
    if (!was_rewritten_) return;
    WorldState& state = this->state();
    const WorldStoryQueries queries(state);
    const story::View& view = queries.view();
    Store& store = state.store();
    const story::Agenda& agenda = view.fields.agenda;
    for (story::TicketId id = agenda.next_prompt(store); id; id = agenda.next_prompt(store, id)) {
        if (is_abandoned(view, id)) store.set(view.fields.prompts_unchecked, 0, 1);
    }
    if (store.get(view.fields.begun) == 0) return;
    const std::vector<ActorId> characters = saved_characters(state, save);
    if (!has_the_same_actors(state, save)) {
        for (const HookId hook : view.story.hooks.ids()) {
            if (store.get(view.fields.cursor, hook) != 0) hand_out_round(store, view, hook, characters);
        }
    }
    if (!view.index.beginnings.empty()) mend_growth(store, view, save, characters);
}

}  // namespace steelyard
