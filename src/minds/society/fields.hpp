#pragma once

#include <vector>

#include "base/store.hpp"
#include "base/table.hpp"
#include "minds/definition.hpp"
#include "minds/society/notes.hpp"

namespace steelyard::minds {

/// The description of what characters have, know and feel about each other.
struct SocietyFields {
    SocietyFields(Store& store, const CastData& cast, std::size_t actors);

    /// Clears all that is an actor's, and all that others hold about it.
    void forget(Store& store, ActorId actor) const;

    FieldId stat;  ///< For each character and stat.
    FieldId gone;
    FieldId other;  ///< Of the move in hand.
    FieldId stale;  ///< How much less that move yields, in parts.
    FieldId paid;   ///< The points that the task in hand has delivered of what it advertised.
    /// For each character and offer, the tick by which its doubt will have faded.
    FieldId doubt;
    /// What has been added to the base, for each character and other.
    Table<RelationId, FieldId> relation;
    Notes<MemoryId> memories;
    FieldId source;  ///< By the same rows as the memories.
    Notes<OfferId> moves_made;
    /// A cache, if the cast has moves: 1 for each location and actor who is there.
    FieldId company;
};

}  // namespace steelyard::minds
