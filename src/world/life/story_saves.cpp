#include "world/life/story_saves.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "story/event_matcher.hpp"
#include "story/growth.hpp"
#include "story/patches.hpp"
#include "world/life/scenery.hpp"

namespace steelyard {
namespace {

std::string name_of_room_term(const RoomData& room, Term term) {
    const auto thing = [&] { return room.things[ThingId{term.first}].name; };
    switch (kind_of(term)) {
        case TermKind::scale:
        case TermKind::reading: return room.scales[ScaleId{term.first}].name;
        case TermKind::signal: return room.signals[SignalId{term.first}].name;
        case TermKind::var: return room.vars[VarId{term.first}].name;
        case TermKind::pan_weight: return room.pans[PanId{term.first}].name;
        case TermKind::site_has: return thing() + ' ' + room.sites[SiteId{term.second}].name;
        case TermKind::thing_count:
        case TermKind::player_has:
        case TermKind::thing_weight: return thing();
        case TermKind::player_at:
        case TermKind::pit_filled: return room.sites[SiteId{term.first}].name;
        default: return {};
    }
}

std::string name_of_cast_term(const minds::CastDefinition& cast, Term term) {
    using Kind = minds::TermKind;
    switch (static_cast<Kind>(term.kind)) {
        case Kind::need: return cast.needs[NeedId{term.first}].name;
        case Kind::trait: return cast.traits[TraitId{term.first}].name;
        case Kind::stat: return cast.stats[StatId{term.first}].name;
        case Kind::relation: return cast.relations[RelationId{term.first}].name;
        case Kind::memory:
        case Kind::memory_about: return cast.memories[MemoryId{term.first}].name;
        case Kind::situation: return cast.situations[minds::SituationId{term.first}].name;
        // The rules only compare these two, so a cooked room may hold any number.
        case Kind::made_from:
            return term.first < cast.templates.size() ? cast.templates[TemplateId{term.first}].name : "";
        case Kind::doing: return term.first < cast.offers.size() ? cast.offers[OfferId{term.first}].name : "";
        default: return {};
    }
}

std::vector<story::Outline> outlines_in(const RoomData& room) {
    const auto name_of = [&](Term term) {
        return minds::is_hosts(term) ? name_of_room_term(room, without_roles(term))
                                     : name_of_cast_term(room.living().cast, without_roles(term));
    };
    return outlines_of(room.living().story, name_of, room.story_index.reads_a_role);
}

template <class Rows>
bool has_the_same(const Save& save, Noun noun, const Rows& rows) {
    return std::ranges::equal(save.named().names_of(noun), rows, {}, {},
                              [](const auto& row) -> const std::string& { return row.name; });
}

/// Today's id of each character that the save has, in the save's order.
std::vector<ActorId> saved_characters(const RoomData& room, const Save& save) {
    std::map<std::string_view, ActorId> ids;
    for (const ActorId actor : room.actors.ids()) {
        if (room.is_character(actor)) ids.emplace(room.actors[actor].name, actor);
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
    const story::Chain chain = story::Chain{}.then({hook, {}, view.around.now()});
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

    const auto [first, size] = view.queries.characters({});
    const Count cursor = store.get(view.fields.cursor, view.story.events[view.index.beginnings.front()].hook);
    const std::size_t reached = cursor > 0 ? std::min(size, static_cast<std::size_t>(cursor - 1)) : size;
    for (std::size_t index = first; index < first + reached; ++index) {
        const ActorId actor{index};
        // The first release passed over one who started gone.
        const bool was_passed_over = is_of_the_first_release && view.minds.is_gone(actor) &&
                                     view.minds.cast.templates[view.minds.pattern(actor)].starts_gone;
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

void add_outlines(Rosters& rosters, const RoomData& room) {
    if (!room.has_story()) return;
    Roster& roster = rosters.emplace_back(Roster{std::string(story::Outline::noun), {}});
    for (const story::Outline& outline : outlines_in(room)) roster.names.push_back(outline.text());
}

Result<std::optional<Save>, ReadError> translated(const RoomData& room, const Save& save) {
    if (!room.has_story()) return std::nullopt;
    const std::vector<story::Outline> outlines = outlines_in(room);
    if (has_the_same(save, "actor", room.actors) && has_the_same(save, "event", room.living().story.events) &&
        std::ranges::equal(save.named().names_of(story::Outline::noun), outlines, {}, {},
                           &story::Outline::text)) {
        return std::nullopt;
    }
    Save rewritten = save;
    if (const auto done = translate(rewritten.snapshot, rewritten.rosters, room.living().story, outlines);
        !done) {
        return failure(done.error());
    }
    return rewritten;
}

void carry_story_over(WorldState& state, const Save& save) {
    const WorldStoryQueries queries(state);
    const story::View& view = queries.view();
    Store& store = state.store();
    const story::Agenda& agenda = view.fields.agenda;
    for (story::TicketId id = agenda.next_prompt(store); id; id = agenda.next_prompt(store, id)) {
        if (is_abandoned(view, id)) store.set(view.fields.prompts_unchecked, 0, 1);
    }
    if (store.get(view.fields.begun) == 0) return;
    const std::vector<ActorId> characters = saved_characters(state.data(), save);
    if (!has_the_same(save, "actor", state.data().actors)) {
        for (const HookId hook : view.story.hooks.ids()) {
            if (store.get(view.fields.cursor, hook) != 0) hand_out_round(store, view, hook, characters);
        }
    }
    if (!view.index.beginnings.empty()) mend_growth(store, view, save, characters);
}

}  // namespace steelyard
