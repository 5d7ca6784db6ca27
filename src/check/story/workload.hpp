#pragma once

#include "world/room_data.hpp"

namespace steelyard::search::quest {

struct EventLoad {
    bool is_triggered = false;
    /// It can wait on the agenda as a follow-up.
    bool is_delayed = false;
    /// How many casts a search for its roles could try.
    Work casts = 1;
    /// For how many characters it can be pending at once.
    Count copies = 1;
};

/// Upper bounds on what one tick of a story asks of its budget.
struct Workload {
    /// An event that could lead to more at once than a tick allows, if there is one. The rest is then unset.
    StoryEventId endless{};
    /// The work if every follow-up and deadline fell due together, once for each of its copies.
    Work of_tickets = 0;
    /// The work if every hook with `each` sounded together.
    Work of_rounds = 0;
};

[[nodiscard]] Workload workload_of(const RoomData& room, const Table<StoryEventId, EventLoad>& loads);

}  // namespace steelyard::search::quest
