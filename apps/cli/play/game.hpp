#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::cli {

/// A world, with what a person playing it needs: undo, hints, and a word on what just happened.
class Game {
public:
    explicit Game(const Room& room) : world_(room) {}

    [[nodiscard]] const World& world() const { return world_; }

    void give(const Command& command);
    /// A command in words.
    void give(const std::string& line);
    void undo();
    /// It can take a few seconds, and says so on the console meanwhile.
    void hint(const Console& console);
    void say(std::string message) { message_ = std::move(message); }

    /// Everything but the controls.
    [[nodiscard]] std::string screen() const;

private:
    struct Step {
        Checkpoint before;
        std::uint64_t actions_before;
    };

    World world_;
    std::vector<Step> history_;
    std::uint64_t actions_ = 0;
    std::string message_;
};

/// Each draws the game and reads the player's input until they quit.
void play_on_map(Game& game, const Console& console);
void play_in_areas(Game& game, const Console& console);

}  // namespace steelyard::cli
