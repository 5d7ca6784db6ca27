#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/play_session.hpp"
#include "report/timed_search.hpp"

namespace steelyard::cli {

/// A world, with what a person playing it needs: undo, hints, and a word on what just happened.
class Game {
public:
    Game(PlaySession& session, std::optional<report::Seconds> hint_time)
        : session_(session), world_(session.world()), hint_time_(hint_time) {}

    [[nodiscard]] const World& world() const { return world_; }

    /// Whose turn it is at the keys.
    [[nodiscard]] ActorId actor() const { return actor_; }
    [[nodiscard]] bool has_several_players() const {
        return std::ranges::distance(world_.room().players()) > 1;
    }
    void next_player();

    /// Applies a command as the current player.
    void give(const Command& command);
    /// Parses and applies a line of text.
    void give(const std::string& line);
    void undo();
    /// Reads the room's file again, and carries on in it.
    void reload();
    /// It can take a few seconds, and says so on the console meanwhile.
    void hint(const Console& console);
    void say(std::string message) { message_ = std::move(message); }

    /// Draws the whole screen except the controls.
    [[nodiscard]] std::string screen() const;

private:
    struct Step {
        Checkpoint before;
        std::uint64_t actions_before;
    };

    PlaySession& session_;
    const World& world_;
    std::optional<report::Seconds> hint_time_;
    /// What is left of the last hint's win, while the player follows it. A win that is not the shortest may
    /// differ with each search, so hints from fresh searches could lead in a circle.
    Trace plan_;
    ActorId actor_ = the_player;
    std::vector<Step> history_;
    std::uint64_t actions_ = 0;
    std::string message_;
};

/// Each draws the game and reads the player's input until they quit.
void play_on_map(Game& game, const Console& console);
void play_in_areas(Game& game, const Console& console);

}  // namespace steelyard::cli
