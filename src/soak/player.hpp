#pragma once

#include <random>
#include <set>

#include "soak/play_score.hpp"
#include "soak/tally.hpp"

namespace steelyard::soak {

/// Even seeds are played at random, and odd ones greedily.
[[nodiscard]] constexpr bool is_greedy(std::uint64_t seed) {
    return seed % 2 == 1;
}

/// A bot that plays for a world's players, and fires the host's hooks. The world's seed determines it.
class Player {
public:
    /// The arguments must outlive it. It tries commands on the world, and tallies how options compare.
    Player(const Subject& subject, World& world, Tally& tally);

    /// Returns the commands for the next tick.
    [[nodiscard]] std::vector<Command> commands();

private:
    struct Seat {
        ActorId actor;
        Tick idle_until = 0;
        /// Whether an event has happened since it last looked at the prompts.
        bool has_news = true;
    };

    /// From 0 up to, but not including, the bound.
    [[nodiscard]] std::size_t below(std::size_t bound) { return static_cast<std::size_t>(random_() % bound); }
    void change_mood();
    [[nodiscard]] std::optional<Command> turn_of(Seat& seat);
    [[nodiscard]] std::optional<Command> pick(std::vector<Command> menu, bool may_wait);
    [[nodiscard]] std::optional<Command> pick_greedily(std::span<const Command> menu, bool may_wait);
    void compare(std::span<const Command> options);
    [[nodiscard]] Command host_command();

    const Subject& subject_;
    const World& world_;
    Tally& tally_;
    Lookahead lookahead_;
    bool is_greedy_;
    /// The C++ standard fixes this engine's output, though not that of its distributions.
    std::mt19937_64 random_;
    std::vector<Seat> seats_;
    std::vector<HookId> hosts_hooks_;
    /// The longest pause between its moves, until its mood ends.
    Tick pace_ = 0;
    Tick mood_ends_ = 0;
    /// The standing options that it takes only once in a run.
    std::set<StoryEventId> taken_only_once_;
};

}  // namespace steelyard::soak
