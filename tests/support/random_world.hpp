#pragma once

#include <string>

#include "support/dice.hpp"

namespace steelyard::test {

/// A world on a map or in areas, whose characters choose among many objects by every rule of scoring.
[[nodiscard]] std::string random_world(Dice& dice);

}  // namespace steelyard::test
