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
class Record {
public:
    /// An expression that has to hold somewhere, and how near it has come.
    struct Wish {
        Impasse::Obstacle::Kind kind;
        std::string name;
        Expression expression;
        /// Where the player must stand for it to count. With none, anywhere.
        std::vector<PlaceId> stands{};
        /// If any, it counts only while this scale's reading is right.
        ScaleId scale{};

        /// Of a door: where it leads.
        PlaceId beyond{};

        bool has_held_anywhere = false;
        bool has_held_at_rest = false;
        /// None until it has counted; 0 once it has come true.
        std::optional<std::int64_t> distance{};
        /// The same for where it does not count, of a goal or an `after` that has yet to.
        std::optional<std::int64_t> distance_elsewhere{};
        /// At its nearest miss.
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

    explicit Record(const Model& model);
    /// It points into itself.
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;
    Record(Record&&) = delete;
    Record& operator=(Record&&) = delete;
    ~Record() = default;

    /// A state, with the places that the player can walk among; or with none, a moment in the course of a
    /// move.
    void see(const PackedState& position, ConstBits members);
    void see_key(ConstBits key);

    [[nodiscard]] bool has_stood_on(PlaceId place) const { return test(stood_, model_.places.bit[place]); }
    [[nodiscard]] bool has_stood_on_any(const std::vector<PlaceId>& places) const;
    [[nodiscard]] bool has_moved(ThingClassId kind) const;

    /// One for each doorway, and for each way through a door that has two ends.
    std::deque<Wish> doors;
    Table<ActionId, Wish> actions;
    Table<SignalId, Wish> signals;
    Table<ScaleId, Wish> afters;
    Wish goal;
    Wish lose;
    Table<ScaleId, Reading> readings;
    /// Of each thing that an action spawns, the most that there have been at once.
    std::map<ThingId, Count> most_spawned;

private:
    [[nodiscard]] bool counts(const Wish& wish, const PackedState& position, ConstBits members) const;
    void see_elsewhere(Wish& wish, const PackedState& position, bool is_at_rest);
    void note_miss(Wish& wish, const PackedState& position) const;
    void see_scale(const PackedState& position, ScaleId id);

    const Model& model_;
    std::vector<Word> stood_;
    std::vector<Word> first_key_;
    /// The bits in which any key has differed from the first.
    std::vector<Word> changed_;
    /// Those that have not come true.
    std::vector<Wish*> open_;
    Distance distance_;
};

}  // namespace steelyard::search
