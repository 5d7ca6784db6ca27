#pragma once

#include <vector>

#include "check/engines/compiled_engine.hpp"

namespace steelyard::search {

/// The moves that one question of a review may spend: first by states, and then, if that has not answered it,
/// on the engines that compile the room.
struct ReviewBudget {
    CheckOptions by_states;
    CheckOptions compiled;
    /// Diagrams have held the whole game, so no other of those engines need be tried.
    bool fits_diagrams = false;

    [[nodiscard]] std::vector<const symbolic::CompiledEngine*> engines() const {
        if (fits_diagrams) return {&symbolic::by_diagrams};
        return {symbolic::compiled_engines.begin(), symbolic::compiled_engines.end()};
    }
};

}  // namespace steelyard::search
