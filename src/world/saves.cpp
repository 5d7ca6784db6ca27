#include "world/saves.hpp"

#include "base/envelope.hpp"
#include "world/layout_rules.hpp"

namespace steelyard {
namespace {

std::optional<Misfit> misfit_of_counts(const RoomData& room, std::span<const Pile> piles) {
    Table<ThingId, Count> most(room.things.size());
    const auto too_many = [&](ThingId thing) {
        return Misfit{room.things[thing].name, "is there in greater numbers than a room can hold"};
    };
    for (const Pile& pile : piles) {
        if ((most[pile.thing] += pile.count) > WorldFields::most_of_a_thing) return too_many(pile.thing);
    }
    // A patch may leave more in the save than the room starts with. A reset or a spawn may still add others.
    for (const ThingId thing : room.things.ids()) most[thing] = std::max(most[thing], room.ceiling[thing]);
    if (const ThingId thing = room.first_too_heavy(most)) return too_many(thing);
    return std::nullopt;
}

/// Looks at state alone, since the caches are not yet built.
std::optional<Misfit> misfit_in(const WorldState& state) {
    const RoomData& room = state.data();
    for (const VarId id : room.vars.ids()) {
        const VarDefinition& var = room.vars[id];
        if (state.value(id) >= var.min && state.value(id) <= var.max) continue;
        return Misfit{var.name, "is " + std::to_string(state.value(id)) + ", outside its range of " +
                                    std::to_string(var.min) + " to " + std::to_string(var.max)};
    }
    Table<ActorId, PlaceId> places;
    for (const ActorId actor : state.actors()) places.add(state.place_of(actor));
    const std::vector<Pile> piles = state.piles();
    if (auto misfit = misfit_of_counts(room, piles)) return misfit;
    return misfit_of_layout(room, places, piles);
}

}  // namespace

Snapshot snapshot_of(const World& world, Field::Role role) {
    return snapshot_of(WorldState::of(world).store(), role);
}

Save Save::of(const World& world) {
    return {world.room().name(), rosters_of(RoomData::of(world.room())), snapshot_of(world)};
}

Result<World, ReadError> restored(const Room& room, NamedSnapshot saved, std::pmr::memory_resource* memory) {
    World world(room, memory);
    WorldState& state = WorldState::of(world);
    if (const auto done = restore(state.store(), rosters_of(state.data()), saved); !done)
        return failure(done.error());
    if (const std::optional<Misfit> misfit = misfit_in(state)) {
        return failure(ReadError{ReadError::Kind::misfit, "the save does not fit the room: " + misfit->text(),
                                 misfit->name});
    }
    state.rebuild_caches();
    return world;
}

Tick tick_of(const Snapshot& snapshot) {
    const std::span<const Entry> entries = snapshot.entries_of("world.tick");
    return entries.empty() ? 0 : entries.front().value;
}

Result<std::vector<Difference>, ReadError> compare_saves(ByteView ours, ByteView theirs) {
    const auto first = unsealed<Save>(Format::save, ours);
    if (!first) return failure(first.error());
    const auto second = unsealed<Save>(Format::save, theirs);
    if (!second) return failure(second.error());
    return differences(first->named(), second->named());
}

}  // namespace steelyard
