#pragma once

#include "check/story/story_terms.hpp"

namespace steelyard::search::quest {

/// What `EventMatcher` and `StoryRunner` do with an event, as programs. The tests compare the two, step by
/// step.
class EventPrograms {
public:
    /// All must outlive it.
    EventPrograms(const Variables& variables, symbolic::Functions& functions, StoryTerms& terms,
                  Programs& programs);

    /// Picks among a hook's events, unless the story has ended.
    [[nodiscard]] Program sound(HookId id, const Casting& given);
    /// Fires an event if it fits, or else what it has instead.
    [[nodiscard]] Program attempt(StoryEventId id, const Casting& given);
    /// Does `first` and fires an option if it fits, or else does `otherwise`. The player may name the `lead`.
    [[nodiscard]] Program choose(StoryEventId id, const Casting& given, ActorId lead, Program first,
                                 Program otherwise);
    [[nodiscard]] Truth is_open(StoryEventId id, const Casting& given, ActorId lead);
    [[nodiscard]] Program follow_up(const std::optional<story::FollowUp>& next, const Casting& roles);
    [[nodiscard]] Program start_timer(const Key& timer, Tick span);
    /// Gives the status that the goal asks for. The story must not have ended.
    [[nodiscard]] Program settle() const { return settle_; }

private:
    /// The casts with which an event can fit, and whether it can fail to.
    struct Verdicts {
        std::vector<std::pair<Casting, Truth>> casts;
        Truth fails = StoryTerms::yes;
    };

    [[nodiscard]] Program make_settle();
    [[nodiscard]] Verdicts judge(StoryEventId id, const Casting& given, ActorId lead = {});
    [[nodiscard]] Truth is_ready(StoryEventId id, const Casting& given);
    [[nodiscard]] Truth outranks(const story::StoryEvent& event, const Casting& rival, const Casting& cast);
    [[nodiscard]] Program pick(std::span<const StoryEventId> pool, story::Pick how, const Casting& given);
    [[nodiscard]] Program fire(StoryEventId id, const Casting& roles);
    [[nodiscard]] Program record_firing(StoryEventId id, const Casting& roles);
    [[nodiscard]] Program take_effect(const story::StoryEvent& event, const Casting& roles);
    [[nodiscard]] Program schedule(const story::FollowUp& next, const Casting& given);
    [[nodiscard]] Program draw_later_delay(Level timer, Tick soonest, Tick latest);

    const Variables& variables_;
    const Slice& slice_;
    const story::StoryDefinition& story_;
    symbolic::Functions& functions_;
    StoryTerms& terms_;
    Programs& programs_;
    const IntervalMath<symbolic::Functions, Function>& math_;
    Truth is_playing_;
    Program settle_;
    std::map<std::pair<StoryEventId, Casting>, Program> firings_;
};

}  // namespace steelyard::search::quest
