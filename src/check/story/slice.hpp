#pragma once

#include "check/story/story_analysis.hpp"

namespace steelyard::search::quest {

/// The part of a story that can bear on a question: the values that it reads, the events that change those,
/// and all that those events depend on. To the rest, choosing an option outside the slice is the same as
/// waiting.
class Slice {
public:
    /// Unless it `has_goal` it is rough. The story is then taken to be able to end at any moment, wide
    /// counters to have any value, and a hook to be able to pick an event outside the slice, or to be held
    /// up.
    Slice(const StoryAnalysis& of, std::vector<Expression> reads, bool has_goal, SearchMeter& meter);

    [[nodiscard]] bool has(StoryEventId event) const { return events.contains(event); }
    [[nodiscard]] bool tracks(Term term) const { return symbols.contains(Symbol::of(term)); }

    const StoryAnalysis& analysis;
    const RoomData& room;
    /// The question's own expressions, and those of the goal if that is tracked.
    std::vector<Expression> questions;
    const bool tracks_goal;

    std::set<StoryEventId> events;
    std::set<HookId> hooks;
    /// The stored values and the clocks that it keeps.
    std::set<Symbol> symbols;
    std::set<SignalId> signals;
    /// The numbers that are written beside each symbol.
    std::map<Symbol, std::set<std::int64_t>> constants;
    /// What it reads and cannot keep, by name.
    std::set<std::string> unknowns;
    /// What the goal reads.
    std::set<Symbol> goal_reads;
    /// The story may end for a reason that the slice does not see.
    bool may_end_unseen = false;
    /// A pulse that `waits` may be held up by a prompt that is not modelled.
    bool has_unseen_prompts = false;

private:
    void read_goal();
    void read(const Expression& expression);
    void add(Symbol symbol);
    void add(StoryEventId event);
    void add(HookId id);
    void expand(Symbol symbol);
    void expand(StoryEventId id);

    std::vector<Symbol> pending_symbols_;
    std::vector<StoryEventId> pending_events_;
    bool has_all_prompts_ = false;
};

}  // namespace steelyard::search::quest
