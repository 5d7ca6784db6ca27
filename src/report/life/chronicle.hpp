#pragma once

#include <map>
#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

namespace steelyard::report {

/// Puts into words what some characters do, and what happens to the world around them.
class Chronicle {
public:
    struct Line {
        Tick tick = 0;
        ActorId who{};  ///< It is null for something that happens to the world.
        std::string text;
        Tick since_restart = 0;
        bool is_story = false;
    };

    /// With idling untold, a tick's lines do not depend on the ticks before.
    enum class Idling : bool { told, untold };

    explicit Chronicle(const std::vector<ActorId>& followed, Idling idling = Idling::told);

    void follow(ActorId actor) { is_idle_.emplace(actor, false); }
    /// Describes the tick that the world has just run.
    [[nodiscard]] std::vector<Line> lines_of(const World& world);

private:
    [[nodiscard]] Line line_of(const World& world, const Event& event);
    [[nodiscard]] Line story_line(const World& world, const StoryEventFired& fired) const;

    /// For each followed character, whether it has been reported as idle, which is said only once.
    std::map<ActorId, bool> is_idle_;
};

/// Formats a line with its tick, its time of day and a line feed.
[[nodiscard]] std::string dated(const Room& room, const Chronicle::Line& line);

}  // namespace steelyard::report
