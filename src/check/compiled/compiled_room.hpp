#pragma once

#include <span>
#include <vector>

#include "check/compiled/transitions.hpp"

namespace steelyard::search::symbolic {

/// The states that can be reached from a world, as variables and guarded assignments.
class CompiledRoom {
public:
    /// Whether the room has only mechanics that can be compiled.
    [[nodiscard]] static bool accepts(const Model& model);

    /// It throws `NotCompilable` or `LimitReached`. The model must be of the root, and keep alike things
    /// apart. The model, the root and the meter must outlive it.
    CompiledRoom(const Model& of_root, const World& world, SearchMeter& limits,
                 const CompileOptions& options);
    CompiledRoom(const CompiledRoom&) = delete;
    CompiledRoom& operator=(const CompiledRoom&) = delete;

    [[nodiscard]] std::span<const TransitionId> transitions_from(StandId stand) const {
        return by_stand_[stand];
    }
    /// The transition must be from the state's stand.
    [[nodiscard]] bool is_enabled(const Transition& transition, std::span<const Value> values) const {
        return functions.evaluate(transition.guard, values) != 0;
    }
    [[nodiscard]] bool changes_anything(const Transition& transition, std::span<const Value> values) const;
    /// A variable that would pass its domain throws `Overflow`, or with `clamps` stops at its top.
    void make(const Transition& transition, State& state, bool clamps = false) const;
    [[nodiscard]] Status status_of(StandId stand, std::span<const Value> values) const {
        return static_cast<Status>(functions.evaluate(statuses_[stand], values));
    }

    const Model& model;
    const World& root;
    SearchMeter& meter;
    Stands stands;
    Whereabouts whereabouts;
    Encoding encoding;
    Functions functions;
    RuleFunctions rules;
    Table<TransitionId, Transition> transitions;
    State start;
    /// It may be null.
    SummaryCache* summary_cache = nullptr;

private:
    Table<StandId, std::vector<TransitionId>> by_stand_;
    Table<StandId, Function> statuses_;
    mutable std::vector<Value> scratch_;
};

/// A list of transitions that can be made one after another from the start.
using Path = std::vector<TransitionId>;

}  // namespace steelyard::search::symbolic
