#pragma once

#include "base/snapshot.hpp"
#include "base/store.hpp"
#include "base/wake_queue.hpp"
#include "world/life/fields.hpp"
#include "world/questions.hpp"

namespace steelyard {

/// The description of a world's state. docs/formats.md lists the same fields for people.
struct WorldFields {
    /// No save holds more of one thing, so counts can be added up without overflow.
    static constexpr Count most_of_a_thing = Count{1} << 40U;

    WorldFields(Store& store, const RoomData& room);

    Column<ActorId> place;
    FieldId carried;  ///< A count for each actor and thing.
    FieldId lying;    ///< A count for each place and thing.
    /// The host's capacity is kept apart from the room's, so that a patch to the room's reaches old saves.
    Column<ActorId> capacity_is_set;
    Column<ActorId> capacity;
    Column<VarId> var;
    Column<ScaleId> scale_on;
    FieldId busy;     ///< Ticks, for each actor that is.
    FieldId heading;  ///< A place, for each actor that is walking.
    FieldId brought;  ///< A count for each actor and thing.
    FieldId filled;   ///< 1 for each pit that is.
    Column<ThingId> lost;
    Column<ThingId> thing_phase;
    Column<VarId> var_phase;
    Questions questions;
    FieldId seed;
    FieldId tick;

    // Caches.
    WakeQueue awake;
    Column<ActorId> load;
    Column<ActorId> hands_used;
    Column<ActorId> burden;
    Column<PlaceId> occupants;
    Column<ThingId> total;
    Column<PanId> pan_weight;
    Column<PanId> pan_bodies;
    Column<PanId> pan_loads;
    Column<SignalId> signal;
    Column<DoorId> door_open;
    FieldId status;

    /// Only a room that has `life` has these.
    std::optional<LifeFields> life;
};

/// The names of everything that a world's fields are about.
[[nodiscard]] Rosters rosters_of(const RoomDefinition& room, Field::Role role = Field::Role::state);

}  // namespace steelyard
