#pragma once

#include <span>
#include <string>
#include <vector>

#include "minds/view.hpp"
#include "story/fields.hpp"

namespace steelyard::story {

/// Some characters, in order of id.
struct CharacterList {
    std::size_t first = 0;
    std::size_t size = 0;
    /// With a store, the ids are in this field from the row `first`. Otherwise they count up from `first`.
    const Store* store = nullptr;
    FieldId ids{};

    [[nodiscard]] ActorId operator[](std::size_t at) const {
        return ActorId{store != nullptr ? static_cast<std::size_t>(store->get(ids, first + at)) : first + at};
    }
};

/// What a story asks of its host, beyond what minds do. None of it changes any state.
class StoryQueries {
public:
    StoryQueries() = default;
    StoryQueries(const StoryQueries&) = delete;
    StoryQueries& operator=(const StoryQueries&) = delete;
    virtual ~StoryQueries() = default;

    [[nodiscard]] virtual std::uint64_t seed() const = 0;
    [[nodiscard]] virtual bool has_ended() const = 0;
    /// The characters of one template, or all of them if it is null.
    [[nodiscard]] virtual CharacterList characters(TemplateId made_from) const = 0;
    /// Whether the player could fetch it for the asker in so many ticks, with `promised` more owed to others.
    [[nodiscard]] virtual bool can_fetch(Errand errand, Count promised, ActorId asker, Tick within,
                                         Work& work) const = 0;
    [[nodiscard]] virtual bool can_hand_over(Errand errand, ActorId giver, ActorId asker) const = 0;
};

/// What the state of a story means. Reading never writes.
struct View {
    const Fields& fields;
    const StoryDefinition& story;
    const StoryIndex& index;
    minds::View minds;
    const minds::MindQueries& mind_queries;
    const StoryQueries& queries;
    const Store& store = minds.store;
    /// How long a budget has put the work off. The clock reads as it did when the work was due.
    Tick lateness = 0;

    [[nodiscard]] std::int64_t value_of(Term term, const Casting& roles) const;
    [[nodiscard]] std::int64_t evaluate(const Expression& expression, const Casting& roles) const;
    [[nodiscard]] bool all_hold(std::span<const Expression> conditions, const Casting& roles) const;
    /// The numbers in a text as they are now.
    [[nodiscard]] std::vector<std::int64_t> values_in(const Text& text, const Casting& roles) const;
    /// Its numbers are taken from `values`. Any beyond those are as they are now, and so too with `names`.
    [[nodiscard]] std::string words(const Text& text, const Casting& roles,
                                    std::span<const std::int64_t> values = {},
                                    std::span<const std::string> names = {}) const;

    [[nodiscard]] Tick now() const { return mind_queries.now() - lateness; }
    [[nodiscard]] Tick calendar_tick() const { return fields.calendar_tick(store, now()); }
    [[nodiscard]] Moment moment() const { return {now(), store.get(fields.firings)}; }
    /// A number that differs with the event, its first character, `purpose` and the moment.
    [[nodiscard]] std::uint64_t draw(StoryEventId event, ActorId lead, std::uint64_t purpose,
                                     Moment when) const;
    /// Whether a hook is periodic, and sounds on this tick.
    [[nodiscard]] bool is_pulse_due(const Hook& hook) const;
    /// Whether a pick among a hook's events has been put off, and is not yet made.
    [[nodiscard]] bool is_picking(HookId hook) const;
    /// Where the tick that an event's cooldown runs from is kept.
    [[nodiscard]] std::pair<FieldId, std::uint64_t> rest_of(const StoryEvent& event,
                                                            const Casting& roles) const;
    /// Whether one of the first so many roles has lost its character.
    [[nodiscard]] bool lacks_a_character(const StoryEvent& event, const Casting& roles,
                                         std::size_t count) const;
};

}  // namespace steelyard::story
