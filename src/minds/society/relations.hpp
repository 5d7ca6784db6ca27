#pragma once

#include "minds/view.hpp"

namespace steelyard::minds {

/// As the actor feels it now, coloured by its memories.
[[nodiscard]] std::int64_t relation_of(const View& view, const MindQueries& around, ActorId actor,
                                       RelationId relation, ActorId toward);
/// Sets or adds to the part of it that does not fade.
void change_relation(Store& store, const View& view, const MindQueries& around, ActorId actor,
                     RelationId relation, ActorId toward, std::int64_t value, bool adds);

}  // namespace steelyard::minds
