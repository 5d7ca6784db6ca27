#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "base/table.hpp"
#include "check/review/formula.hpp"
#include "steelyard/check/findings.hpp"

namespace steelyard::search {

/// The best that has been seen of each part of a room, over any number of states.
class Coverage {
public:
    /// An expression that has to hold somewhere, and how near it has come.
    struct Guard {
        Impasse::Obstacle::Kind kind;
        std::string name;
        Expression expression;
        /// Where the player must stand for it to count. If this is empty, it counts anywhere.
        std::vector<PlaceId> stands{};
        /// If this is set, the guard counts only while that scale's reading is right.
        ScaleId scale{};

        /// Where a door leads.
        PlaceId beyond{};

        bool has_held_anywhere = false;
        bool has_held_at_rest = false;
        /// The least distance from holding, in the states where it counts. It is 0 once it has held there.
        std::optional<std::int64_t> distance{};
        /// The least distance in other states. It is kept for a goal or an `after` that has never counted.
        std::optional<std::int64_t> distance_elsewhere{};
        /// The terms' values at the nearest miss.
        std::vector<Impasse::Obstacle::Value> values{};
        std::vector<Culprit> culprits{};

        [[nodiscard]] bool has_come_true() const { return distance == 0; }
    };

    /// The nearest that a scale has come to turning on.
    struct Reading {
        bool has_been_on = false;
        ScaleRule rule{};
        ScaleLoad load{};
        /// Lower is nearer.
        std::array<std::int64_t, 4> rank{INT64_MAX};
    };

    explicit Coverage(const Model& model);
    /// It holds pointers to its own members.
    Coverage(const Coverage&) = delete;
    Coverage& operator=(const Coverage&) = delete;

    /// Takes in a state and its region's `members`. These are empty for a moment in the course of a move.
    void see(const PackedState& state, ConstBits members);
    void see_key(ConstBits key);

    [[nodiscard]] bool has_stood_on(PlaceId place) const { return test(stood_, model_.places.bit[place]); }
    [[nodiscard]] std::ptrdiff_t places_stood_on() const;
    [[nodiscard]] bool has_stood_on_any(const std::vector<PlaceId>& places) const;
    [[nodiscard]] bool has_moved(ThingClassId kind) const;
    /// How many of each thing there are from the root on, or can be again. Every state must have been seen.
    [[nodiscard]] Table<ThingId, Count> obtainable(bool allow_reset) const;
    /// Tells why a scale was never on: no sum of those things suits it, or they cannot be brought there.
    [[nodiscard]] Impasse::Shortfall shortfall_of(ScaleId id, const Table<ThingId, Count>& counts) const;

    /// One for each doorway, and for each way through a door that has two ends.
    std::deque<Guard> doors;
    Table<ActionId, Guard> actions;
    Table<SignalId, Guard> signals;
    Table<ScaleId, Guard> afters;
    Guard goal;
    Guard lose;
    Table<ScaleId, Reading> readings;
    /// For each thing that an action spawns, the most that there have been at once.
    std::map<ThingId, Count> most_spawned;

private:
    void list_doors();
    [[nodiscard]] bool counts(const Guard& guard, const PackedState& state, ConstBits members) const;
    void see_elsewhere(Guard& guard, const PackedState& state, bool is_at_rest);
    void note_miss(Guard& guard, const PackedState& state) const;
    void see_scale(const PackedState& state, ScaleId id);

    const Model& model_;
    std::vector<Word> stood_;
    std::vector<Word> first_key_;
    /// The bits in which any key has differed from the first.
    std::vector<Word> changed_;
    /// The guards that have not come true.
    std::vector<Guard*> open_;
    Distance distance_;
};

}  // namespace steelyard::search
