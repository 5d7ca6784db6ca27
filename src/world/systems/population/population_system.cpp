#include "world/systems/population/population_system.hpp"

#include <algorithm>

#include "world/changes.hpp"
#include "world/systems/minds/host.hpp"

namespace steelyard {
namespace {

/// The host can still ask about a character in the tick after the one that removed it.
constexpr Tick ticks_until_release = 2;
constexpr Tick ticks_between_tries = 16;

/// The lowest of the free ids, or else a new one.
template <class RowId>
RowId lowest_free(const Store& store, FieldId free, const Pool<RowId>& pool) {
    const std::optional<Entry> first = store.rows(free).first_from(0);
    if (first) return RowId{static_cast<std::size_t>(first->row)};
    return pool.size(store) < pool.limit() ? RowId{pool.size(store)} : RowId{};
}

}  // namespace

std::unique_ptr<System> make_population_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<PopulationSystem>(state) : nullptr;
}

PopulationSystem::PopulationSystem(WorldState& state)
    : System(state),
      added_(
          state.store().declare(sparse_field("template.added", "template").up_to(INT64_MAX / 2).lapsing())),
      arrivals_(
          state.store().declare(sparse_field("actor.arrival", "actor", numbered).naming("actor").lapsing())),
      leaving_(state.store(), "actors.leaving", "actor"),
      free_actors_(state.store().declare(sparse_field("actor.free", "actor").as_a_hint())),
      free_objects_(state.store().declare(sparse_field("object.free", "object").as_a_hint())) {}

void PopulationSystem::tick(Phase phase) {
    if (phase != Phase::prepare || state().status() != Status::playing) return;
    while (const auto index = leaving_.pop_due(state().store(), state().tick())) release(ActorId{*index});
}

void PopulationSystem::rebuild_caches() {
    for (const ActorId actor : state().actors()) {
        if (!state().has_actor(actor)) state().store().set(free_actors_, actor.index(), 1);
    }
    for (const ObjectId object : view_of(state()).objects()) note_change(object);
}

ActorId PopulationSystem::free_actor() const {
    return lowest_free(state().store(), free_actors_, state().actor_pool());
}

/// The room's own ids are used in turn, so that each rests for as long as it can.
ObjectId PopulationSystem::free_object() const {
    const Store& store = state().store();
    const minds::Fields& fields = view_of(state()).fields;
    const auto next =
        store.rows(free_objects_).first_from(static_cast<std::uint64_t>(store.get(fields.last_placed)));
    return next && next->row < fields.objects.initial() ? ObjectId{static_cast<std::size_t>(next->row)}
                                                        : lowest_free(store, free_objects_, fields.objects);
}

void PopulationSystem::note_change(ObjectId object) {
    state().store().set(free_objects_, object.index(), view_of(state()).kind(object) ? 0 : 1);
}

void PopulationSystem::add(TemplateId made_from, PlaceId place, std::string_view name,
                           std::span<const ActorId> parents) {
    WorldState& state = this->state();
    Store& store = state.store();
    auto& minds = state.system<MindSystem>();
    const ActorId actor = free_actor();
    const Count earlier = store.get(added_, made_from.index());
    store.set(free_actors_, actor.index(), 0);
    state.add_actor(actor, made_from, place);
    name.empty() ? state.actor_pool().rename(store, actor, next_name(made_from))
                 : state.actor_pool().rename(store, actor, name);
    store.set(added_, made_from.index(), earlier + 1);
    const std::uint64_t nature =
        minds.nature_of(minds.view.cast.templates[made_from].name + '#' + std::to_string(earlier));
    WorldMindHost(state).task_runner().add_character(actor, made_from, nature, parents);
    state.events().emplace_back(CharacterAdded{actor, state.actor_pool().generation(store, actor)});
    if (!state.data().has_story()) return;
    minds.index_characters();
    std::uint64_t row = row_of(actor.index(), 0);
    store.set(arrivals_, row, reference_to(actor));
    for (const ActorId parent : parents) store.set(arrivals_, ++row, reference_to(parent));
}

void PopulationSystem::dismiss(ActorId actor) {
    WorldState& state = this->state();
    WorldMindHost host(state);
    minds::TaskRunner runner = host.task_runner();
    runner.set_gone(actor, true);
    runner.forget_character(actor);
    state.store().set(view_of(state).fields.society.removed, actor.index(), 1);
    state.store().clear(arrivals_, actor.index());
    for (const Pile& pile : state.piles(Spot::with(actor))) {
        deliver(state, pile.thing, pile.spot, state.place_of(actor), pile.count);
    }
    state.events().emplace_back(CharacterRemoved{actor, state.actor_pool().generation(state.store(), actor)});
    if (!state.data().actors.contains(actor)) {
        leaving_.schedule(state.store(), state.tick() + ticks_until_release, actor.index());
    }
}

std::vector<Casting> PopulationSystem::take_arrivals() {
    std::vector<Casting> arrivals;
    for (const auto [row, who] : state().store().entries(arrivals_)) {
        if (item_in(row) == 0) arrivals.emplace_back();
        if (!arrivals.empty() && item_in(row) < most_roles) {
            arrivals.back()[item_in(row)] = referent<ActorId>(who);
        }
    }
    state().store().clear(arrivals_);
    std::erase_if(arrivals, [&](const Casting& roles) { return !state().is_character(roles[0]); });
    return arrivals;
}

/// It goes on from the names of the template's characters at the start.
std::string PopulationSystem::next_name(TemplateId made_from) const {
    const RoomData& room = state().data();
    const minds::Template& pattern = room.cast.templates[made_from];
    const Count earlier =
        std::ssize(room.characters_of[made_from]) + state().store().get(added_, made_from.index());
    if (earlier < std::ssize(pattern.called)) return pattern.called[static_cast<std::size_t>(earlier)];
    return earlier == 0 ? pattern.name : pattern.name + '_' + std::to_string(earlier + 1);
}

void PopulationSystem::release(ActorId actor) {
    WorldState& state = this->state();
    if (state.data().actors.contains(actor) || !view_of(state).is_removed(actor)) return;
    if (!std::ranges::all_of(state.systems(), [&](System* system) { return system->release_actor(actor); })) {
        leaving_.schedule(state.store(), state.tick() + ticks_between_tries, actor.index());
        return;
    }
    state.clear_actor(actor);
    WorldMindHost(state).task_runner().remove_character(actor);
    state.store().set(free_actors_, actor.index(), 1);
    state.system<MindSystem>().index_characters();
    state.settle_and_announce();
}

}  // namespace steelyard
