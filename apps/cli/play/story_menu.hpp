#pragma once

#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

namespace steelyard::cli {

/// What the player of a story sees and can do, at one moment.
struct StoryMenu {
    explicit StoryMenu(const World& world);

    std::string text;
    /// The commands, in the order in which the text numbers them from 1.
    std::vector<Command> commands;
    /// An event with no deadline waits for the player, so the menu does not offer to let time pass.
    bool must_choose = false;
};

}  // namespace steelyard::cli
