#pragma once

#include "base/pool.hpp"
#include "base/wake_queue.hpp"
#include "world/room_data.hpp"

namespace steelyard {

/// The description of the state that every room has. Each system declares its own. docs/formats.md lists the
/// same fields for people.
struct WorldFields {
    /// No save holds more of one thing, so counts can be added up without overflow.
    static constexpr Count most_of_a_thing = Count{1} << 40U;

    WorldFields(Store& store, const RoomData& room);

    /// The players, and then the characters.
    Pool<ActorId> actors;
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
    FieldId walled;  ///< 1 for each place that the host has walled up.
    FieldId seed;
    FieldId tick;

    // Caches.
    WakeQueue awake;
    Column<ActorId> load;
    /// How much lighter each actor's containers make its load.
    FieldId relief;
    Column<ActorId> hands_used;
    Column<ActorId> burden;
    Column<PlaceId> occupants;
    Column<ThingId> total;
    Column<PanId> pan_weight;
    Column<PanId> pan_cells;
    Column<PanId> pan_bodies;
    Column<PanId> pan_loads;
    Column<SignalId> signal;
    Column<DoorId> door_open;
    FieldId status;

    // Only a room with secrets has these.
    FieldId true_case;
    FieldId ruled_out;  ///< 1 for each case that the players have seen to be false.
};

}  // namespace steelyard
