#pragma once

#include <span>
#include <vector>

#include "base/wake_queue.hpp"
#include "story/event_context.hpp"

namespace steelyard::story {

using TicketId = Id<struct TicketTag>;

/// What is pending: follow-ups that wait for their tick, prompts that wait for the player, and picks that
/// were put off.
class Agenda {
public:
    enum class Kind : std::uint8_t {
        follow_up,
        prompt,
        /// A choice among a hook's events or an event's options, from the ticket's event on.
        pick,
    };

    struct Ticket {
        StoryEventId event{};
        /// 0 means no timer: it waits for the player, for a search, or for its character to come back.
        Tick due = 0;
        Kind kind = Kind::follow_up;
    };

    explicit Agenda(Store& store);

    /// It is full only once it has used every number that a ticket can have.
    [[nodiscard]] bool has_room(const Store& store) const;
    [[nodiscard]] std::size_t prompts(const Store& store) const { return store.rows(prompt_).size(); }
    [[nodiscard]] std::size_t picks(const Store& store) const { return store.rows(pick_).size(); }
    /// How many of its prompts wait, and how many picks are put off at it.
    [[nodiscard]] Count prompts(const Store& store, StoryEventId event) const {
        return store.get(prompts_of_, event.index());
    }
    [[nodiscard]] Count picks(const Store& store, StoryEventId event) const {
        return store.get(picks_of_, event.index());
    }

    /// The result has no event if there is no such ticket.
    [[nodiscard]] Ticket ticket(const Store& store, TicketId id) const;
    [[nodiscard]] Casting roles(const Store& store, TicketId id) const {
        return contexts_.roles(store, id.index());
    }
    [[nodiscard]] EventContext context(const Store& store, TicketId id) const {
        return contexts_.read(store, id.index());
    }
    /// The oldest prompt, or the next after one; none at the end.
    [[nodiscard]] TicketId next_prompt(const Store& store, TicketId after = {}) const;
    /// An event's prompts that have that character in their first role, the oldest first.
    [[nodiscard]] std::vector<TicketId> prompts_with(const Store& store, StoryEventId event,
                                                     ActorId lead) const;
    /// Every pending ticket, in no useful order.
    [[nodiscard]] std::vector<TicketId> tickets(const Store& store) const;
    /// All but the prompts that have that character in their first role.
    [[nodiscard]] std::vector<TicketId> tickets_with(const Store& store, ActorId lead) const;
    /// How many roles of pending tickets a character plays.
    [[nodiscard]] Count roles_of(const Store& store, ActorId actor) const {
        return store.get(roles_of_, actor.index());
    }

    /// Check `has_room` first.
    TicketId add(Store& store, Ticket ticket, const EventContext& context) const;
    void remove(Store& store, TicketId id) const;
    /// The next that is due, in the order in which they were added. Remove it, or pause it.
    [[nodiscard]] TicketId pop_due(Store& store, Tick now) const;

    /// Stops a ticket's timer, and keeps the time that it had left until it is resumed.
    void pause(Store& store, TicketId id, Tick now) const;
    void resume(Store& store, TicketId id, Tick now) const;
    [[nodiscard]] bool is_paused(const Store& store, TicketId id) const {
        return store.get(left_, id.index()) != 0;
    }

    /// Keeps the numbers in a prompt's text as they were when it was put.
    void keep_values(Store& store, TicketId id, std::span<const std::int64_t> values) const;
    /// Overwrites those that were kept. A number that a patch has added to the text was not.
    void recall_values(const Store& store, TicketId id, std::span<std::int64_t> values) const;

    /// Drops rows that only a damaged save could have, and builds the timers and the indexes.
    void rebuild(Store& store) const;

private:
    void set_due(Store& store, TicketId id, Tick due) const;
    /// Enters a ticket in the indexes, or with -1 takes it out.
    void index(Store& store, TicketId id, Count sign) const;

    FieldId last_;
    FieldId event_;
    FieldId due_;
    FieldId prompt_;
    FieldId pick_;
    FieldId left_;  ///< The value is stored plus 1, so that 0 means none.
    FieldId kept_;
    FieldId values_;
    EventContextFields contexts_;

    // Caches.
    WakeQueue timers_;
    FieldId prompts_of_;
    FieldId picks_of_;
    FieldId prompts_with_;
    FieldId tickets_with_;
    FieldId roles_of_;
};

}  // namespace steelyard::story
