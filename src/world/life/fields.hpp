#pragma once

#include "minds/fields.hpp"
#include "story/fields.hpp"
#include "world/room_data.hpp"

namespace steelyard {

/// The state of a world's characters and objects, of the ways between them, and of its story.
struct LifeFields {
    LifeFields(Store& store, const RoomData& room);

    /// These fields run from here to the store's last.
    FieldId first;
    minds::Fields minds;
    Column<ActorId> stride;  ///< The place that a character is stepping to.
    FieldId walled;          ///< 1 for each place that is.
    /// The stamp that a destination had when its distance field was last paid for.
    Column<ObjectId> object_paid;
    Column<minds::LandmarkId> landmark_paid;
    FieldId stock_paid;  ///< For each landmark and thing.

    // Caches. See invalidation.hpp.
    FieldId shut;
    FieldId stamp;
    FieldId stocked;  ///< 1 for each stock and cell of it that has its thing.

    story::Fields story;
};

void add_life_rosters(Rosters& rosters, const RoomDefinition& room);

}  // namespace steelyard
