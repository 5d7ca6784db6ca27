#pragma once

#include <string>
#include <vector>

#include "steelyard/base/units.hpp"

namespace steelyard {

struct Ingredient {
    std::string item;
    Count count = 1;

    friend bool operator==(const Ingredient&, const Ingredient&) = default;
};

/// What one batch uses up and makes. It goes by names, so `Room::recipe` gives one that an `Inventory` can
/// craft from its own catalog.
struct Recipe {
    std::string name;
    std::vector<Ingredient> inputs{};
    std::vector<Ingredient> outputs{};
    /// How long a batch takes. An `Inventory` has no clock, so the game waits before it crafts.
    Tick time = 1;
    /// Where it can be made. If this is empty, it can be made anywhere.
    std::string station{};

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace steelyard
