#pragma once

#include "check/story/slice.hpp"
#include "check/story/time_scale.hpp"

namespace steelyard::search::quest {

using symbolic::Level;
using symbolic::Value;

/// How much a model tells apart. A higher precision costs more, and leaves fewer questions open.
struct Precision {
    /// Its slice is rough and it has no cooldowns, which is often enough to rule something out.
    bool is_rough = false;
    int level = 0;
    /// How many pending copies of a follow-up have a timer. It is 1 by default.
    std::map<StoryEventId, std::uint32_t> slots{};
};

/// Names one variable of a model.
struct Key {
    enum class Kind : std::uint8_t {
        status,
        begun,
        /// For how many more ticks the period is sure to last. It lets a player count on a few commands in a
        /// row.
        grace,
        busy,
        calendar,     ///< The number of the period, up to the last that any rule can tell from the next.
        time_of_day,  ///< The number of the period within its day.
        value,        ///< Of the symbol whose kind is `part`.
        spent,
        cooldown,
        prompt,
        /// The last copies of a follow-up to fall due are in slots, the latest first. `part` is the slot.
        ticket,
        /// The slots are full, and any number of other copies may fall due before those in them.
        overflow,
        was_true,
        pulse,  ///< Hooks that always sound together share the timer of the first.
        is_due,
        round,
        event,  ///< This is no variable. It only ties an event's variables together while they are ordered.
    };

    Kind kind = Kind::status;
    /// An event, a hook, or a symbol's index.
    std::uint32_t index = 0;
    Casting cast{};
    std::uint32_t part = 0;

    /// The variable of a stored term, in a rule with this cast.
    [[nodiscard]] static Key of(Term term, const Casting& roles);
    [[nodiscard]] Symbol symbol() const { return {static_cast<TermKind>(part), index}; }

    friend constexpr auto operator<=>(const Key&, const Key&) = default;
};

/// The values of the status, in an order in which any doubt about it is an interval.
inline constexpr Value lost_value = 0;
inline constexpr Value playing_value = 1;
inline constexpr Value won_value = 2;

[[nodiscard]] Value value_of(Status status);

struct Variable {
    Key key;
    Value domain = 2;
    bool is_timer = false;
    /// For a symbol, what each of the variable's values stands for, and what it can start with.
    std::vector<Bounds> classes{};
    Bounds start{};
};

/// The variables of a slice at some precision, in their order in the diagrams.
class Variables {
public:
    /// It throws `NotCompilable` if there are too many. The slice must outlive it.
    Variables(const Slice& of, Precision asked, SearchMeter& meter);

    [[nodiscard]] std::span<const Variable> all() const { return all_; }
    [[nodiscard]] std::vector<Value> domains() const;
    [[nodiscard]] bool has(const Key& key) const { return levels_.contains(key); }
    [[nodiscard]] Level level_of(const Key& key) const { return levels_.at(key); }
    [[nodiscard]] const Variable& operator[](const Key& key) const { return all_[level_of(key)]; }

    /// The key of an event's `once` or cooldown.
    [[nodiscard]] Key rest_of(StoryEventId id, const Casting& roles) const;
    /// The levels of the slots of a follow-up.
    [[nodiscard]] std::vector<Level> slots_of(StoryEventId event, const Casting& given) const;
    /// The hook whose timer a pulse uses. It is null for a pulse that sounds on every tick.
    [[nodiscard]] HookId timer_of(HookId pulse) const { return pulse_timers_.at(pulse); }

    /// A world's state as the model sees it. There is none while the player is busy or work has been put off.
    [[nodiscard]] std::optional<std::vector<Value>> state_of(const World& world) const;

    const Slice& slice;
    const Precision precision;
    const TimeScale time;

private:
    class Collector;

    [[nodiscard]] std::optional<std::int64_t> read(const Variable& variable, const story::View& view) const;
    [[nodiscard]] bool read_agenda(const story::View& view, std::span<Value> state) const;

    std::vector<Variable> all_;
    std::map<Key, Level> levels_;
    std::map<HookId, HookId> pulse_timers_;
};

/// The ticks from a tick of the calendar to a pulse's next one.
[[nodiscard]] Tick ticks_to_pulse(const story::Hook& pulse, Tick calendar_tick);

}  // namespace steelyard::search::quest
