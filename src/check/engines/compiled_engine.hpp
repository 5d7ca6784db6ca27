#pragma once

#include <array>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "check/compiled/compiled_room.hpp"
#include "check/engines/engine.hpp"

namespace steelyard::search::symbolic {

/// The conditions of some `never`s, each with its finding.
using Nevers = std::vector<std::pair<const Expression*, Finding*>>;

/// An engine that works on a compiled room. Each function may throw `LimitReached` or `Overflow`.
struct CompiledEngine {
    /// Takes a trace whose last command leads from a state that can win to a softlock.
    using DeadEndListener = std::function<void(Trace)>;
    /// Takes the values of a state, and stands where the player can be with those.
    using Observer = std::function<void(std::span<const Value>, std::span<const StandId>)>;
    /// Shows enough of what can be reached from a state to tell what is never reached, never opened and never
    /// moved. Returns whether it has done so. The state must be one that the start leads to.
    using Surveyor = std::function<bool(const State&, const Observer&)>;

    Counting counting;
    /// How long its turns are for a room, in percent of the usual. At 0 it is not tried. Any other number
    /// affects only speed.
    std::uint64_t (*share)(const RoomData& room, bool allow_reset);
    /// Settles the findings that it can. Of the `never`s, it may settle only those that are listed.
    void (*answer)(CompiledRoom& room, const Question& question, Answer& answer, const Nevers& nevers);
    /// Gives a softlock of each cause, from a start that can be won. Returns whether it has given all.
    bool (*list_dead_ends)(CompiledRoom& room, const DeadEndListener& listen);
    /// The room must have no clock, and outlive the result. It is null if the engine makes no surveys.
    Surveyor (*surveyor)(CompiledRoom& room) = nullptr;
};

/// For games in which what the player finds never does any harm: see `Monotony`.
extern const CompiledEngine by_gathering;
/// For games with rooms that can be reset: see `Summary`.
extern const CompiledEngine by_summaries;
/// For such games with a fault inside a room. It is the same, but leaves whole each room whose summary is in
/// doubt.
extern const CompiledEngine by_refinement;
/// For a first solution, and for rooms in which every move can be taken back: see `NoveltySearch`.
extern const CompiledEngine by_novelty;
/// For any room that can be compiled: see `Saturation`.
extern const CompiledEngine by_diagrams;

/// In the order in which they are tried.
inline constexpr std::array compiled_engines{&by_gathering, &by_summaries, &by_refinement, &by_diagrams,
                                             &by_novelty};

/// No engine can tell how long it will need, so they take turns, and start afresh with more moves each time.
inline constexpr std::uint64_t moves_of_first_turn = 1'000'000;
inline constexpr std::uint64_t growth_of_turns = 4;

/// Has an engine answer, and leaves no needless action in a solution that it finds.
void answer_with(const CompiledEngine& engine, CompiledRoom& room, const Question& question, Answer& answer);

/// Settles a `never`, and blames the last command of the trace that breaks it, if there is one.
void settle_never(Finding& finding, std::optional<Trace> trace);

/// Where the room's `allow_stuck` lets the player be stuck at a stand.
[[nodiscard]] Function may_be_stuck(CompiledRoom& room, StandId stand);
[[nodiscard]] bool may_be_stuck(CompiledRoom& room, const State& state);

/// What came of running an engine.
struct Attempt {
    std::optional<SearchLimits::Kind> stopped_by;
    std::uint64_t states = 0;
};

/// Compiles a room for an engine and runs a task on it, again with more headroom after each `Overflow`. It
/// gets at most its share of so many moves, which are taken off the options' limit. A room that cannot be
/// compiled is passed over.
Attempt attempt_compiled(const CompiledEngine& engine, const World& root, CheckOptions& options,
                         std::uint64_t moves, const std::function<void(CompiledRoom&)>& task);

/// Runs a task with each engine in turn until `is_done`, with more moves each time round, within the options'
/// limit.
void take_turns(std::vector<const CompiledEngine*> engines, const World& root, CheckOptions& options,
                const std::function<bool()>& is_done,
                const std::function<void(const CompiledEngine&, CompiledRoom&)>& task);

}  // namespace steelyard::search::symbolic
