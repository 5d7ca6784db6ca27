#pragma once

#include <vector>

#include "soak/subject.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::soak {

/// How a world stands, by all that a player can be taken to care about.
struct PlayScore {
    /// 1 if won, and -1 if lost.
    int fate = 0;
    /// The more of each, the better: the world's `score`, each meter's nearness to its middle, and each
    /// need's ease.
    std::vector<std::int64_t> measures{};

    /// What a greedy player goes by.
    [[nodiscard]] std::pair<int, std::int64_t> worth() const;
};

/// Tries commands out on a world, which it leaves as it was.
class ExpansionWorker {
public:
    /// Both must outlive it.
    ExpansionWorker(const Subject& subject, World& world);

    /// One tick on.
    [[nodiscard]] PlayScore after(std::span<const Command> commands);
    /// The one of a prompt's options that is better than each other, however the measures are weighed; if any
    /// is.
    [[nodiscard]] StoryEventId dominant_among(std::span<const Command> options);

private:
    [[nodiscard]] PlayScore play_score() const;
    /// Whether the measures show all that it does.
    [[nodiscard]] bool is_measured(const story::StoryEvent& option) const;

    const Subject& subject_;
    World& world_;
    std::vector<ActorId> watched_;
    std::vector<Term> measured_;
};

}  // namespace steelyard::soak
