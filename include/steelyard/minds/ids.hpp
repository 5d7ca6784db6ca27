#pragma once

#include <array>
#include <optional>

#include "steelyard/base/id.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// The character in each of a rule's roles, in the order of the roles. An unused role has a null id.
using Casting = std::array<ActorId, 4>;
/// One placed object, such as a particular refrigerator. A removed object's id is reused, but only after all
/// other free ids have been.
using ObjectId = Id<struct ObjectTag>;

/// A character or an object, as `World::handle_of` gives it. Ids are reused, but a command is refused if its
/// handle is of one who has been removed. A bare id stands for whoever has it now.
template <class RowId>
struct Handle {
    constexpr Handle(RowId whose = {}, std::optional<Count> removals = {})
        : id(whose), generation(removals) {}

    RowId id;
    /// How many have had the id before.
    std::optional<Count> generation;

    friend constexpr bool operator==(const Handle&, const Handle&) = default;
};

// These index a cast's definitions, in the order of its files.
using AnimationId = Id<struct AnimationTag>;
using KindId = Id<struct KindTag>;      ///< A kind of object.
using MemoryId = Id<struct MemoryTag>;  ///< A kind of memory.
using NeedId = Id<struct NeedTag>;
using OfferId = Id<struct OfferTag>;
using RelationId = Id<struct RelationTag>;
using StatId = Id<struct StatTag>;
using TemplateId = Id<struct TemplateTag>;  ///< A kind of character.
using TraitId = Id<struct TraitTag>;

}  // namespace steelyard
