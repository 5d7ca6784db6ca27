#pragma once

#include <vector>

#include "check/engines/state_space.hpp"

namespace steelyard::search::symbolic {

/// A breadth-first search over sets of states, for paths with the fewest actions. It costs far more than
/// saturation, since the states within some number of actions make a less regular set than all of them do.
class Layers {
public:
    /// `reached` is all that can be reached from the start. The space must outlive it.
    Layers(StateSpace& space, StateSet reached);

    /// Some of `reached` must be among the targets.
    [[nodiscard]] Path shortest_path_to(StateSet targets);

private:
    /// The states that some number of actions, or fewer, lead to.
    struct Layer {
        /// Those where the last action has just been done.
        StateSet entered;
        /// Those that can be walked to from them, where the room goes on; and then with those where it has
        /// ended.
        StateSet playing;
        StateSet all;
    };

    void add_layer(StateSet entered);

    StateSpace& space_;
    StateSet reached_;
    StateSet open_;
    Saturation walks_;
    Saturation actions_;
    std::vector<Layer> layers_;
};

}  // namespace steelyard::search::symbolic
