#pragma once

#include <algorithm>
#include <utility>

#include "economy/exchanges.hpp"
#include "economy/steady_state.hpp"
#include "economy/supplies.hpp"

namespace steelyard::economy {

/// All that `steelyard rates` says of a room.
struct Rates {
    static constexpr Work usual_work = 50'000'000;

    /// `work` is the most for each chain, and for the search for loops.
    explicit Rates(Room its_room, Work work = usual_work)
        : room(std::move(its_room)),
          chains(steady_states(room, work)),
          unmade(unmade_things(room)),
          loops(gainful_loops(room, work)) {}

    [[nodiscard]] std::size_t faults() const {
        std::size_t count = unmade.size() + loops.loops.size() + loops.unpaid.size();
        for (const Chain& chain : chains) count += chain.stops.size();
        return count;
    }
    [[nodiscard]] bool is_decided() const {
        return loops.is_complete && loops.unjudged.empty() && std::ranges::all_of(chains, &Chain::is_steady);
    }

    Room room;
    std::vector<Chain> chains;
    std::vector<UnmadeThing> unmade;
    LoopSearch loops;
};

}  // namespace steelyard::economy
