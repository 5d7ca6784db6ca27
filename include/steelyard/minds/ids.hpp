#pragma once

#include <array>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// Who plays each of a rule's roles, in their order.
using Casting = std::array<ActorId, 4>;
/// One refrigerator. The id of one that was removed is given out again once all other free ones have been.
using ObjectId = Id<struct ObjectTag>;

// Rows of a cast's tables, in the order of its files.
using AnimationId = Id<struct AnimationTag>;
using KindId = Id<struct KindTag>;      ///< Of object.
using MemoryId = Id<struct MemoryTag>;  ///< A kind of memory.
using NeedId = Id<struct NeedTag>;
using OfferId = Id<struct OfferTag>;
using RelationId = Id<struct RelationTag>;
using StatId = Id<struct StatTag>;
using TemplateId = Id<struct TemplateTag>;  ///< Of character.
using TraitId = Id<struct TraitTag>;

}  // namespace steelyard
