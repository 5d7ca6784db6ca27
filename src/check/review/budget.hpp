#pragma once

#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// The moves that one question of a review may spend: first by states, and then, if that has not answered it,
/// on the engines that compile the room.
struct ReviewBudget {
    CheckOptions by_states;
    CheckOptions compiled;
};

}  // namespace steelyard::search
