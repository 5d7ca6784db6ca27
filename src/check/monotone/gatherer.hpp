#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "check/monotone/monotony.hpp"

namespace steelyard::search::symbolic {

/// What a search of a monotone game is for, and what it may do on the way.
struct Errand {
    using Test = std::function<bool(StandId, std::span<const Value>)>;
    enum class Choice : std::uint8_t { at_once, perhaps, never };

    /// It is asked of every state that is met, even one that may not be passed.
    Test is_target;
    Test may_pass;
    /// What to do about a gain that is enabled. If this is not set, every gain is made at once.
    std::function<Choice(TransitionId, std::span<const Value>)> choice{};
    /// It is called before each round of gains, with the stands that the player can walk among.
    std::function<void(const State&, std::span<const StandId>)> on_round{};
    /// Whether a state that is dominated by another can be passed over.
    bool is_more_better = true;
    /// It makes only free moves, and the gains that are to be made at once.
    bool keeps_to_gains = false;
    /// See `CompiledRoom::make`.
    bool clamps_counters = false;
};

/// Makes all the gains that a player can walk to and come back from, so that a search has one state where it
/// would have had one for each subset of them.
class Gatherer {
public:
    /// Both must outlive it.
    Gatherer(const Monotony& monotony, const Errand& errand);

    /// Adds the gains to `made`. It stops early, and returns the stand, if it can walk to a target. It may
    /// throw `Overflow`.
    [[nodiscard]] std::optional<StandId> gather(State& state, Path& made);

    /// The stands that the player could walk among at the end of `gather`.
    [[nodiscard]] std::span<const StandId> region() const { return region_; }
    /// Whether the player could then walk to a gain that is to be made at once, though not back.
    [[nodiscard]] bool sees_gain_beyond(const State& state) const;
    /// The transitions that then lead on from the region, or change the state.
    [[nodiscard]] Path exits(const State& state) const;
    /// A whole path from a state, with the walks put in between the transitions that were made, and then to
    /// `end`.
    [[nodiscard]] Path with_walks(State state, const Path& made, StandId end);

private:
    /// Marks the stands that the player can walk to, and stops at the first for which the test is true.
    [[nodiscard]] std::optional<StandId> flood(const State& state, const Errand::Test& stops_at);
    void find_region(const State& state);
    [[nodiscard]] Errand::Choice choice(TransitionId id, const State& state) const;
    [[nodiscard]] bool is_due(TransitionId id, const State& state) const;
    [[nodiscard]] bool is_free_move(TransitionId id, const State& state) const;

    const Monotony& monotony_;
    const CompiledRoom& room_;
    const Errand& errand_;

    struct Visit {
        /// The number of the last flood that came here, and of the last whose region this was in.
        std::uint32_t flood = 0;
        std::uint32_t region = 0;
        TransitionId by;
        /// The stands from which that flood stepped here.
        std::vector<StandId> from;
    };
    Table<StandId, Visit> visits_;
    std::uint32_t floods_ = 0;
    std::vector<StandId> queue_;
    std::vector<StandId> region_;
};

}  // namespace steelyard::search::symbolic
