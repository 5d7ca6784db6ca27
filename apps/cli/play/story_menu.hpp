#pragma once

#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

namespace steelyard::cli {

/// What the player of a story sees and can do, at one moment.
struct StoryMenu {
    explicit StoryMenu(const World& world);

    std::string text;
    /// By their numbers in the text, from 1.
    std::vector<Command> commands;
    /// An event waits for the player with no deadline, so there is no call to let time pass.
    bool must_choose = false;
};

}  // namespace steelyard::cli
