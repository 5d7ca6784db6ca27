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

/// Stands in for a world's players, and for the host's hooks. The world's seed settles all that it does.
class Player {
public:
    /// All three must outlive it. It tries commands out on the world, and tallies how options compare.
    Player(const Subject& subject, World& world, Tally& tally);

    /// For the next tick.
    [[nodiscard]] std::vector<Command> commands();

private:
    struct Seat {
        ActorId actor;
        Tick idle_until = 0;
        /// Whether an event has happened since it last looked at the prompts.
        bool has_news = true;
    };

    /// From 0 up to, but not including, the bound.
    [[nodiscard]] std::size_t below(std::size_t bound) { return static_cast<std::size_t>(dice_() % bound); }
    void change_mood();
    [[nodiscard]] std::optional<Command> turn_of(Seat& seat);
    [[nodiscard]] std::vector<Command> free_moves(ActorId actor) const;
    [[nodiscard]] std::optional<Command> pick(std::vector<Command> menu, bool may_wait);
    [[nodiscard]] std::optional<Command> pick_greedily(std::span<const Command> menu, bool may_wait);
    void compare(std::span<const Command> options);
    [[nodiscard]] Command host_command();

    const Subject& subject_;
    const World& world_;
    Tally& tally_;
    ExpansionWorker worker_;
    bool is_greedy_;
    /// The standard fixes this one's numbers, though not those of its distributions.
    std::mt19937_64 dice_;
    std::vector<Seat> seats_;
    std::vector<HookId> hosts_hooks_;
    /// The longest pause between its moves, until its mood ends.
    Tick pace_ = 0;
    Tick mood_ends_ = 0;
    /// Options that are always there, and that it takes only once.
    std::set<StoryEventId> shunned_;
};

}  // namespace steelyard::soak
