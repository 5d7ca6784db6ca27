#include "world/systems/minds/mind_system.hpp"

#include <numeric>
#include <set>

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "world/changes.hpp"
#include "world/saves.hpp"
#include "world/systems/minds/host.hpp"

namespace steelyard {

std::unique_ptr<System> make_mind_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<MindSystem>(state) : nullptr;
}

MindSystem::MindSystem(WorldState& state)
    : System(state),
      fields(state.store(), CastData::of(state.room().cast()), state.actor_pool(),
             {state.data().objects.size(), state.data().most_objects(), "place"}),
      stride{state.store().declare(
          dense_field("mind.stride", "actor", state.data().actors.size()).naming("place"))},
      view{state.store(), fields, CastData::of(state.room().cast())},
      space(state.memory()),
      route_space(state.memory()),
      by_template_(
          state.store().declare(dense_cache("template.member", "actor", state.data().actors.size()))),
      template_ends_(
          state.store().declare(dense_cache("template.end", "template", view.cast.templates.size()))) {
    state.observe(*this);
}

/// Who is on stage is set before the room settles, since only they weigh on scales.
void MindSystem::before_start() {
    Store& store = state().store();
    for (const ObjectId object : view.objects()) {
        if (view.kind(object)) fields.objects.remove(store, object);
    }
    for (const ActorId actor : state().actors()) {
        const TemplateId made_from = state().room().template_of(actor);
        set_gone(actor, made_from && view.cast.templates[made_from].starts_gone);
    }
}

void MindSystem::start() {
    const RoomData& room = state().data();
    WorldMindHost host(state());
    minds::TaskRunner runner = host.task_runner();
    for (const ObjectId object : room.objects.ids()) {
        const auto& [name, kind, place] = room.objects[object];
        if (kind) runner.place(object, kind, minds::Location{place.index()});
        state().system<RouteSystem>().pay_for({object});
    }
    for (const ActorId actor : room.actors.ids()) {
        if (const TemplateId made_from = state().room().template_of(actor)) {
            runner.add_character(actor, made_from, nature_of(room.actors[actor].name));
        }
    }
    index_characters();
}

void MindSystem::tick(Phase phase) {
    // Characters act in the new tick, so that what they decide is what its state shows.
    if (phase == Phase::act && state().status() == Status::playing) {
        WorldMindHost(state()).task_runner().run();
    }
}

void MindSystem::rebuild_caches() {
    WorldMindHost(state()).task_runner().rebuild_caches();
    index_characters();
}

void MindSystem::add_profile(std::vector<SystemWork>& lines) const {
    std::ranges::copy(space.profile(view), std::back_inserter(lines));
}

void MindSystem::add_rosters(Rosters& rosters) const {
    minds::add_rosters(rosters, view.cast);
    rosters.push_back(fields.objects.roster(view.store, state().data().objects));
}

Result<void, ReadError> MindSystem::before_restore(const Save& save, std::optional<Save>& /*rewritten*/) {
    fields.characters.make_room_for(state().store(), save.named());
    fields.objects.make_room_for(state().store(), save.named());
    return {};
}

bool MindSystem::make_room_for(const Snapshot& snapshot) {
    Store& store = state().store();
    fields.characters.make_room_for(store, snapshot);
    fields.objects.make_room_for(store, snapshot);
    return fields.characters.size(store) > fields.characters.initial() ||
           fields.objects.size(store) > fields.objects.initial();
}

void MindSystem::fit_to_rules(const Save* save) {
    Store& store = state().store();
    const RoomData& room = state().data();
    const auto saved = save != nullptr ? save->named().names_of("actor") : std::span<const std::string>{};
    const std::set<std::string_view> known(saved.begin(), saved.end());
    for (const ActorId actor : room.actors.ids()) {
        // The needs of a character that a patch has added start to rise now, not at tick 0.
        if (save != nullptr && !known.contains(room.actors[actor].name)) {
            store.set(fields.since, actor, state().tick());
        }
        if (!room.is_character(actor)) store.set(fields.society.gone, actor.index(), 0);
    }
    if (save != nullptr) start_what_is_new(*save);
    WorldMindHost(state()).task_runner().fit_to_cast();
}

/// The room's own characters were started before the save was written over them, but not those added in play.
void MindSystem::start_what_is_new(const Save& save) {
    const auto for_each_new = [&]<class RowId, class Row>(const Table<RowId, Row>& table, const auto& start) {
        const std::span<const std::string> saved = save.named().names_of(noun_of(RowId{}));
        const std::set<std::string_view> known(saved.begin(), saved.end());
        for (const RowId id : table.ids()) {
            if (!known.contains(table[id].name)) start(id);
        }
    };
    WorldMindHost host(state());
    minds::TaskRunner runner = host.task_runner();
    const auto for_each_added = [&](auto start, auto id) {
        for (const ActorId actor : state().actors()) {
            if (!state().data().actors.contains(actor) && state().is_character(actor)) {
                (runner.*start)(actor, id);
            }
        }
    };
    for_each_new(view.cast.needs, [&](NeedId need) { for_each_added(&minds::TaskRunner::start_need, need); });
    for_each_new(view.cast.stats, [&](StatId stat) { for_each_added(&minds::TaskRunner::start_stat, stat); });
    for_each_new(view.cast.object_vars, [&](minds::ObjectVarId id) {
        const minds::Var& var = view.cast.object_vars[id];
        for (const ObjectId object : view.objects()) {
            state().store().set(fields.object_var, row_of(object.index(), id.index()),
                                view.kind(object) == var.kind ? var.start : 0);
        }
    });
}

void MindSystem::actor_counted(ActorId actor, PlaceId place, bool is_in) {
    if (!state().is_character(actor)) return;
    note_presence(state().store(), view, actor, minds::Location{place.index()}, is_in);
}

void MindSystem::set_gone(ActorId actor, bool is_gone) {
    if (is_gone == view.is_gone(actor)) return;
    state().count_in(actor, -1);
    state().store().set(fields.society.gone, actor.index(), is_gone ? 1 : 0);
    state().count_in(actor, 1);
    wake(state(), state().data().wiring.of_place);
}

story::CharacterList MindSystem::characters(TemplateId made_from) const {
    const std::size_t players = state().data().players();
    if (!made_from) return {players, fields.characters.size(view.store) - players};
    const auto end_of = [&](std::uint32_t row) {
        return static_cast<std::size_t>(view.store.get(template_ends_, row));
    };
    const std::size_t first = made_from.index() > 0 ? end_of(made_from.index() - 1) : 0;
    return {first, end_of(made_from.index()) - first, &view.store, by_template_};
}

std::uint64_t MindSystem::nature_of(std::string_view name) const {
    return mix(mix(static_cast<std::uint64_t>(state().seed())) + checksum(name));
}

/// A counting sort, which keeps each template's characters in order of id.
void MindSystem::index_characters() {
    if (!state().data().has_story()) return;
    Store& store = state().store();
    std::vector<std::size_t> next(view.cast.templates.size() + 1);
    for (const ActorId actor : state().actors()) {
        if (const TemplateId made_from = view.template_of(actor)) ++next[made_from.index() + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const ActorId actor : state().actors()) {
        if (const TemplateId made_from = view.template_of(actor)) {
            store.set(by_template_, next[made_from.index()]++, actor.index());
        }
    }
    for (std::size_t row = next.back(); row < fields.characters.size(store); ++row) {
        store.set(by_template_, row, 0);
    }
    for (const TemplateId made_from : view.cast.templates.ids()) {
        store.set(template_ends_, made_from.index(), static_cast<std::int64_t>(next[made_from.index()]));
    }
}

}  // namespace steelyard
