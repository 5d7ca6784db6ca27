#include "world/systems/minds/mind_system.hpp"

#include <numeric>
#include <set>

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "minds/society/company.hpp"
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
             minds::object_pool(state.store(), state.data().objects.size(), state.data().objects.size()),
             {"place"}),
      stride{state.store().declare({.name = "mind.stride",
                                    .rows = state.data().actors.size(),
                                    .owner = "actor",
                                    .refers_to = "place"})},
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
        const TemplateId pattern = state().room().template_of(actor);
        set_gone(actor, pattern && view.cast.templates[pattern].starts_gone);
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
        if (const TemplateId pattern = state().room().template_of(actor)) {
            runner.add_character(actor, pattern, nature_of(room.actors[actor].name));
        }
    }
    index_characters();
}

void MindSystem::tick(Phase phase) {
    // In the new tick, so that what they decide is what its state shows.
    if (phase == Phase::act && state().status() == Status::playing)
        WorldMindHost(state()).task_runner().run();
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

void MindSystem::fit_to_rules(const Save* save) {
    Store& store = state().store();
    const RoomData& room = state().data();
    const auto saved = save != nullptr ? save->named().names_of("actor") : std::span<const std::string>{};
    const std::set<std::string_view> known(saved.begin(), saved.end());
    for (const ActorId actor : room.actors.ids()) {
        // The needs of a character that a patch has added start to rise now, not at tick 0.
        if (save != nullptr && !known.contains(room.actors[actor].name))
            store.set(fields.since, actor, state().tick());
        if (!room.is_character(actor)) store.set(fields.society.gone, actor.index(), 0);
    }
    WorldMindHost(state()).task_runner().fit_to_cast();
}

void MindSystem::actor_counted(ActorId actor, PlaceId place, bool is_in) {
    if (!state().is_character(actor)) return;
    note_presence(state().store(), fields, view.cast, actor, minds::Location{place.index()}, is_in);
}

ActorId MindSystem::add_character(TemplateId pattern, PlaceId place, std::string_view name) {
    Store& store = state().store();
    const ActorId actor{fields.characters.size(store)};
    if (actor.index() == fields.characters.limit()) return {};
    fields.characters.add(store, actor, pattern, name);
    move_actor(state(), actor, place);
    WorldMindHost(state()).task_runner().add_character(actor, pattern, nature_of(name) + actor.index());
    index_characters();
    return actor;
}

void MindSystem::set_gone(ActorId actor, bool is_gone) {
    if (is_gone == view.is_gone(actor)) return;
    state().count_in(actor, -1);
    state().store().set(fields.society.gone, actor.index(), is_gone ? 1 : 0);
    state().count_in(actor, 1);
    wake(state(), state().data().wiring.of_place);
}

story::CharacterList MindSystem::characters(TemplateId pattern) const {
    const std::size_t players = state().data().players();
    if (!pattern) return {players, fields.characters.size(view.store) - players};
    const auto end_of = [&](std::uint32_t row) {
        return static_cast<std::size_t>(view.store.get(template_ends_, row));
    };
    const std::size_t first = pattern.index() > 0 ? end_of(pattern.index() - 1) : 0;
    return {first, end_of(pattern.index()) - first, &view.store, by_template_};
}

std::uint64_t MindSystem::nature_of(std::string_view name) const {
    return mix(mix(static_cast<std::uint64_t>(state().seed())) + checksum(name));
}

/// A counting sort, which keeps each template's characters in order of id.
void MindSystem::index_characters() {
    Store& store = state().store();
    std::vector<std::size_t> next(view.cast.templates.size() + 1);
    for (const ActorId actor : state().actors()) {
        if (const TemplateId pattern = view.pattern(actor)) ++next[pattern.index() + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const ActorId actor : state().actors()) {
        if (const TemplateId pattern = view.pattern(actor))
            store.set(by_template_, next[pattern.index()]++, actor.index());
    }
    for (const TemplateId pattern : view.cast.templates.ids()) {
        store.set(template_ends_, pattern.index(), static_cast<std::int64_t>(next[pattern.index()]));
    }
}

}  // namespace steelyard
