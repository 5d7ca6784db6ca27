#pragma once

#include "minds/view.hpp"

namespace steelyard::minds {

/// A relation as the actor feels it now, coloured by its memories.
[[nodiscard]] std::int64_t relation_of(const View& view, const MindQueries& queries, ActorId actor,
                                       RelationId relation, ActorId toward);
/// Sets or adds to the part of a relation that does not fade.
void change_relation(Store& store, const View& view, const MindQueries& queries, ActorId actor,
                     RelationId relation, ActorId toward, std::int64_t value, bool adds);

/// Those toward whom one of these relations may differ from its base, and those whom the actor has a memory
/// of. They are in order of id.
[[nodiscard]] std::vector<ActorId> ties_of(const View& view, ActorId actor,
                                           std::span<const RelationId> relations);

}  // namespace steelyard::minds
