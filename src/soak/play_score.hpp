#pragma once

#include <vector>

#include "soak/subject.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::soak {

/// How good a world's state is for the player.
struct PlayScore {
    /// 1 if won, and -1 if lost.
    int fate = 0;
    /// Higher is better. These are the world's `score`, each meter's nearness to its middle, and each need.
    std::vector<std::int64_t> measures{};

    /// The value that a greedy player maximises.
    [[nodiscard]] std::pair<int, std::int64_t> worth() const;
};

/// Tries commands out on a world, which it leaves as it was.
class Lookahead {
public:
    /// The arguments must outlive it.
    Lookahead(const Subject& subject, World& world);

    /// The score after one tick with these commands.
    [[nodiscard]] PlayScore after(std::span<const Command> commands);
    /// The option that beats every other however the measures are weighted, or null.
    [[nodiscard]] StoryEventId dominant_among(std::span<const Command> options);

private:
    [[nodiscard]] PlayScore play_score() const;
    /// Whether the measures capture all of an option's effects.
    [[nodiscard]] bool is_measured(const story::StoryEvent& option) const;

    const Subject& subject_;
    World& world_;
    std::vector<ActorId> watched_;
    std::vector<Term> measured_;
};

}  // namespace steelyard::soak
