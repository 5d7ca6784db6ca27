#pragma once

#include <vector>

#include "steelyard/check/findings.hpp"
#include "world/world_state.hpp"

namespace steelyard::search {

/// A room's start, with one of the pockets that `may_carry` allows.
struct Start {
    /// They are numbered from the one that brings the least of everything.
    Start(const Room& room, std::int64_t number) : world(room) {
        for (const auto& [actor, thing, least, most] : RoomData::of(room).allowances) {
            const Count count = least + (number % (most - least + 1));
            number /= most - least + 1;
            brought.push_back({Spot::with(actor), thing, count});
            if (count > least) world.apply(bringing.emplace_back(Command::bring(thing, count).by(actor)));
        }
    }

    /// Makes a trace from here one that a new world can play.
    void lead_into(Trace& trace) const {
        trace.commands.insert(trace.commands.begin(), bringing.begin(), bringing.end());
        if (trace.fatal) *trace.fatal += bringing.size();
    }

    World world;
    std::vector<Pile> brought;
    std::vector<Command> bringing;
};

/// A new world after the first so many commands of a trace, or after all of them.
[[nodiscard]] inline World played(const Room& room, const Trace& trace, std::size_t commands = SIZE_MAX) {
    World world(room, trace.seed);
    for (std::size_t at = 0; at < std::min(commands, trace.commands.size()); ++at) {
        world.apply(trace.commands[at]);
    }
    return world;
}

}  // namespace steelyard::search
