#pragma once

#include "minds/view.hpp"
#include "story/fields.hpp"

namespace steelyard::story {

/// What a story asks of its host, beyond what minds do. None of it changes any state.
class Scenery {
public:
    /// The ids from `first`, so many.
    struct Troupe {
        std::size_t first = 0;
        std::size_t size = 0;
    };

    Scenery() = default;
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;
    Scenery(Scenery&&) = delete;
    Scenery& operator=(Scenery&&) = delete;
    virtual ~Scenery() = default;

    [[nodiscard]] virtual std::uint64_t seed() const = 0;
    [[nodiscard]] virtual bool has_ended() const = 0;
    /// The characters of one template, or with none all.
    [[nodiscard]] virtual Troupe troupe(TemplateId pattern) const = 0;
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
    const minds::Surroundings& around;
    const Scenery& scenery;
    const Store& store = minds.store;

    [[nodiscard]] std::int64_t value_of(Term term, const Casting& roles) const;
    [[nodiscard]] std::int64_t evaluate(const Expression& expression, const Casting& roles) const;
    [[nodiscard]] std::string words(const Text& text, const Casting& roles) const;

    /// A number that differs with the event, its first character, the tick, each firing and `purpose`.
    [[nodiscard]] std::uint64_t draw(StoryEventId event, const Casting& roles, std::uint64_t purpose) const;
    /// Where the tick that an event's cooldown runs from is kept.
    [[nodiscard]] std::pair<FieldId, std::uint64_t> rest_of(const StoryEvent& event,
                                                            const Casting& roles) const;
    /// Whether one of the first so many roles has lost its player.
    [[nodiscard]] bool lacks_a_player(const StoryEvent& event, const Casting& roles, std::size_t count) const;
};

}  // namespace steelyard::story
