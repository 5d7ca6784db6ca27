#include "world/saves.hpp"

#include <algorithm>
#include <map>
#include <set>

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
        most[pile.thing] += pile.count;
        if (most[pile.thing] > WorldFields::most_of_a_thing) return too_many(pile.thing);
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
    for (const ActorId actor : state.actors()) {
        if (state.has_actor(actor)) {
            places.add(state.place_of(actor));
        } else if (state.place_of(actor) || state.first_pile(Spot::with(actor), 0) ||
                   state.busy_for(actor) > 0) {
            return Misfit{"a character", "has been removed, and is still there"};
        }
    }
    const std::vector<Pile> piles = state.piles();
    if (auto misfit = misfit_of_counts(room, piles)) return misfit;
    return misfit_of_layout(room, places, piles, [&](PlaceId place) { return is_pit(state, place); });
}

/// Checks a world whose state has just been written, and builds its caches.
Result<World, ReadError> settled(World world, const Save* save) {
    WorldState& state = WorldState::of(world);
    state.fit_to_rules(save);
    if (const std::optional<Misfit> misfit = misfit_in(state)) {
        return failure(ReadError{ReadError::Kind::misfit,
                                 "the game so far does not fit the room: " + misfit->text(), misfit->name});
    }
    state.rebuild_caches();
    return world;
}

std::set<std::string_view> known(const Save& save, Noun noun) {
    const std::span<const std::string> names = save.named().names_of(noun);
    return {names.begin(), names.end()};
}

/// A place or a player that a patch has added starts with its things. But if the patch only moved the start
/// of a key there, the save has that key already. So of each thing that it knew, only the room's increase is
/// kept.
void remove_things_that_only_moved(WorldState& state, const Save& save) {
    const RoomData& room = state.data();
    const std::set<std::string_view> places = known(save, "place");
    const std::set<std::string_view> actors = known(save, "actor");

    std::map<std::string_view, Count> earlier_totals;
    for (std::size_t index = 0; index < save.starting_totals.size(); ++index) {
        earlier_totals.emplace(save.named().names_of("thing")[index], save.starting_totals[index]);
    }
    Table<ThingId, Count> increase = room.starting_totals();
    for (const ThingId thing : room.things.ids()) {
        increase[thing] = std::max<Count>(0, increase[thing] - earlier_totals[room.things[thing].name]);
    }
    for (const auto& [spot, thing, count] : room.start) {
        if (spot.carrier ? actors.contains(room.actors[spot.carrier].name)
                         : places.contains(room.places[spot.place].name)) {
            continue;
        }
        const Count kept = std::min(count, increase[thing]);
        increase[thing] -= kept;
        state.shift(thing, spot, Spot::nowhere(), count - kept);
    }
}

Result<World, ReadError> restored_by_name(const Room& room, const Save& save,
                                          std::pmr::memory_resource* memory) {
    World world(room, memory);
    WorldState& state = WorldState::of(world);
    std::optional<Save> rewritten;
    for (System* system : state.systems()) {
        if (const auto done = system->before_restore(save, rewritten); !done) return failure(done.error());
    }
    if (const auto done = restore(state.store(), state.rosters(), (rewritten ? *rewritten : save).named());
        !done) {
        return failure(done.error());
    }
    remove_things_that_only_moved(state, save);
    auto opened = settled(std::move(world), &save);
    for (System* system : opened ? WorldState::of(*opened).systems() : std::span<System* const>{}) {
        system->after_restore(save);
    }
    return opened;
}

}  // namespace

void decode(ByteReader& in, Save& save) {
    decode(in, save.room_name);
    decode(in, save.rosters);
    decode(in, save.snapshot);
    decode(in, save.starting_totals);
    if (in.version() >= 2) decode(in, save.anchors);
}

Rosters rosters_of(const World& world, Field::Role role) {
    return WorldState::of(world).rosters(role);
}

Snapshot snapshot_of(const World& world, Field::Role role) {
    return snapshot_of(WorldState::of(world).store(), role);
}

Save Save::of(const World& world) {
    const RoomData& room = RoomData::of(world.room());
    const Table<ThingId, Count> totals = room.starting_totals();
    const WorldState& state = WorldState::of(world);
    Save save{
        room.name, state.rosters(), snapshot_of(world), {totals.begin(), totals.end()}, anchors_of(room)};
    for (const System* system : state.systems()) system->add_to_save(save);
    return save;
}

Result<World, ReadError> restored(const Room& room, const Save& save, std::pmr::memory_resource* memory) {
    const std::vector<Count>& totals = save.starting_totals;
    if (totals.size() != save.named().names_of("thing").size() ||
        std::ranges::any_of(totals, [](Count total) { return total < 0; })) {
        return failure(malformed(Format::save, "its starting totals are unsound"));
    }
    if (!RoomData::of(room).matter && !save.snapshot.entries_of("cells.shape").empty()) {
        return failure(missing("table", "cells"));
    }
    auto places = places_after_shift(RoomData::of(room), save.named(), save.anchors);
    if (!places) return failure(places.error());
    if (places->empty()) return restored_by_name(room, save, memory);
    Save shifted = save;
    std::ranges::find(shifted.rosters, "place", &Roster::noun)->names = std::move(*places);
    return restored_by_name(room, shifted, memory);
}

Result<World, ReadError> restored(const Room& room, NamedSnapshot saved) {
    World world(room);
    WorldState& state = WorldState::of(world);
    Rosters longer;
    for (System* system : state.systems()) {
        if (system->make_room_for(saved.snapshot)) longer = state.rosters();
    }
    const Rosters& rosters = longer.empty() ? saved.rosters : longer;
    if (const auto done = restore(state.store(), rosters, {saved.snapshot, rosters}); !done) {
        return failure(done.error());
    }
    return settled(std::move(world), nullptr);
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
