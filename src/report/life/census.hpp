#pragma once

#include <array>
#include <map>
#include <vector>

#include "base/table.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::report {

/// What a run of a world comes to. Show it each tick.
class Census {
public:
    /// The needs of so many characters are looked at each tick, in turn.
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

    explicit Census(const Room& room);

    void observe(const World& world);

    /// On stage or off.
    [[nodiscard]] std::size_t characters() const { return characters_; }
    [[nodiscard]] Count decisions() const;
    /// Those that waited no longer than this for their budget.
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
    /// When each need that is at its worst was first seen so.
    std::map<std::pair<ActorId, NeedId>, Tick> at_worst_since_;
};

[[nodiscard]] std::size_t characters_on_stage(const World& world);

}  // namespace steelyard::report
