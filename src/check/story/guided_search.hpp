#pragma once

#include "check/story/aim.hpp"
#include "check/story/story_model.hpp"

namespace steelyard::search::quest {

struct Persistence {
    std::uint64_t moves = 0;
    /// How often it starts again, each time with another seed and more tries of each state.
    std::uint64_t attempts = 1;
};

/// Looks for a real play that meets an aim, always going on from the state that the model puts nearest to it.
/// Draws go by the tick, so a player who waits a moment gets another. It starts at `root`, or if that is null
/// in new worlds. It proves nothing by failing.
[[nodiscard]] std::optional<Trace> find_play(const Driver& driver, const StoryModel& model,
                                             const Approach& approach, const Aim& aim, const World* root,
                                             Persistence persistence);

}  // namespace steelyard::search::quest
