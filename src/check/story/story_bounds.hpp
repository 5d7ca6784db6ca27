#pragma once

#include <map>
#include <span>

#include "check/search_meter.hpp"
#include "check/story/symbols.hpp"
#include "story/view.hpp"

namespace steelyard::search::quest {

/// Bounds all that can still happen in a world, short of a restart: an interval for each value, and the
/// events that might fire. It ignores order and time, so it is quick and suits any world, and what it rules
/// out is impossible.
class StoryBounds {
public:
    /// Whether characters are as the world's seed made them, or as any seed could.
    enum class Seeds : bool { own, any };

    /// The room's own rules may give any value to the vars in `room_writes`.
    StoryBounds(const World& world, std::span<const VarId> room_writes, Seeds seeds, SearchMeter& meter);

    [[nodiscard]] Bounds of(Symbol symbol) const;
    [[nodiscard]] Bounds of(const Expression& expression) const;
    [[nodiscard]] bool may_hold(const Expression& condition) const { return of(condition) != Bounds{0, 0}; }
    /// The interval of an effect's target, once the effect has been made any number of times.
    [[nodiscard]] Bounds after(const Effect& effect) const;

    /// Whether a hook, another event or a pending ticket might set it off.
    [[nodiscard]] bool is_triggered(StoryEventId event) const { return events_[event].is_triggered; }
    [[nodiscard]] bool is_spent(StoryEventId event) const { return events_[event].is_spent; }
    [[nodiscard]] bool can_happen(StoryEventId event) const { return events_[event].can_happen; }
    [[nodiscard]] bool may_win() const;
    [[nodiscard]] bool may_lose() const { return room_.goal.lose && may_hold(room_.goal.lose->expression); }

    /// Whether the other allows all that this does.
    [[nodiscard]] bool is_within(const StoryBounds& other) const;

private:
    struct Standing {
        bool is_triggered = false;
        bool is_spent = false;
        bool can_happen = false;
    };

    void read_values(const story::View& view, Seeds seeds);
    void read_agenda(const story::View& view);
    void trigger_hooks(const story::View& view);
    void sweep(bool widens);
    void trigger(StoryEventId event);
    void trigger_choices(StoryEventId event);
    void admit(StoryEventId id);
    void make(std::span<const Effect> effects, bool widens);
    void include(Symbol symbol, Bounds values);

    const RoomData& room_;
    std::map<Symbol, Bounds> values_;
    Table<StoryEventId, Standing> events_;
    bool has_grown_ = true;
};

}  // namespace steelyard::search::quest
