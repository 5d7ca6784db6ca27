#pragma once

#include <array>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// The character in each of a rule's roles, in the order of the roles. An unused role has a null id.
using Casting = std::array<ActorId, 4>;
/// One placed object, such as a particular refrigerator. A removed object's id is reused, but only after all
/// other free ids have been.
using ObjectId = Id<struct ObjectTag>;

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
