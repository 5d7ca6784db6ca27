#pragma once

#include <memory_resource>
#include <vector>

#include "minds/view.hpp"

// Who is near enough to whom for a move.
namespace steelyard::minds {

/// The host calls this as an actor comes to a location, and as it leaves.
inline void note_presence(Store& store, const Fields& fields, const CastData& cast, ActorId actor,
                          Location location, bool is_there) {
    if (cast.moves.empty()) return;
    store.set(fields.society.company, row_of(location.index(), actor.index()), is_there ? 1 : 0);
}

[[nodiscard]] bool are_beside(const MindQueries& around, ActorId actor, ActorId other);

/// All the characters who are beside one. Returns the work that it took.
Work find_company(const View& view, const MindQueries& around, ActorId actor,
                  std::pmr::vector<ActorId>& company);

}  // namespace steelyard::minds
