#pragma once

#include <array>
#include <map>

#include "base/table.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::report {

/// The statistics of a simulation. Call `observe` after each tick.
class SimulationStats {
public:
    /// How many characters have their needs sampled each tick, in rotation.
    static constexpr std::size_t sampled = 64;

    struct NeedRecord {
        std::int64_t sum = 0;
        std::int64_t samples = 0;
        Fraction highest{};
        Tick longest_at_worst = 0;

        [[nodiscard]] Fraction mean() const { return {samples > 0 ? sum / samples : 0}; }
    };

    struct OfferRecord {
        Count chosen = 0;
        /// By `TaskEnding`.
        std::array<Count, 9> endings{};
    };

    explicit SimulationStats(const Room& room);

    void observe(const World& world);

    /// Counts every character, on stage or off.
    [[nodiscard]] std::size_t characters() const { return characters_; }
    [[nodiscard]] Count decisions() const { return decisions_within(no_limit); }
    /// Counts the decisions that the budget delayed by at most `delay` ticks.
    [[nodiscard]] Count decisions_within(Tick delay) const;
    [[nodiscard]] Tick longest_delay() const { return delays_.empty() ? 0 : delays_.rbegin()->first; }

    Table<NeedId, NeedRecord> needs;
    Table<OfferId, OfferRecord> offers;
    /// How often each has happened.
    Table<StoryEventId, Count> events;

private:
    void sample(const World& world, ActorId actor);

    std::size_t first_character_;
    std::size_t characters_;
    std::size_t next_ = 0;
    std::map<Tick, Count> delays_;
    /// The tick at which each need that is at its worst was first seen to be.
    std::map<std::pair<ActorId, NeedId>, Tick> at_worst_since_;
};

[[nodiscard]] std::size_t characters_on_stage(const World& world);

}  // namespace steelyard::report
