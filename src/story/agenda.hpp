#pragma once

#include <optional>
#include <vector>

#include "base/wake_queue.hpp"
#include "story/dossiers.hpp"

namespace steelyard::story {

using TicketId = Id<struct TicketTag>;

/// What is pending: follow-ups that wait for their tick, and prompts that wait for the player.
class Agenda {
public:
    struct Ticket {
        StoryEventId event{};
        Tick due = 0;  ///< A prompt may have none.
        bool is_prompt = false;
    };

    explicit Agenda(Store& store);

    [[nodiscard]] std::size_t size(const Store& store) const { return store.rows(event_).size(); }
    [[nodiscard]] std::size_t prompts(const Store& store) const { return store.rows(prompt_).size(); }
    [[nodiscard]] Ticket ticket(const Store& store, TicketId id) const;
    [[nodiscard]] Casting roles(const Store& store, TicketId id) const {
        return dossiers_.roles(store, id.index());
    }
    [[nodiscard]] Dossier dossier(const Store& store, TicketId id) const {
        return dossiers_.read(store, id.index());
    }
    /// The oldest prompt, or the next after one; none at the end.
    [[nodiscard]] TicketId next_prompt(const Store& store, TicketId after = {}) const;
    /// Of all that are pending, in no useful order.
    [[nodiscard]] std::vector<TicketId> tickets(const Store& store) const;

    /// There must be fewer than `most_pending`.
    void add(Store& store, Ticket ticket, const Dossier& dossier) const;
    void remove(Store& store, TicketId id) const;
    /// The next that is due, in the order in which they were added. Remove it.
    [[nodiscard]] TicketId pop_due(Store& store, Tick now) const;

    /// After a restore: drops what only a forger could have written, and sets the timers.
    void rebuild(Store& store) const;

private:
    FieldId last_;
    FieldId event_;
    FieldId due_;
    FieldId prompt_;
    Dossiers dossiers_;
    WakeQueue timers_;
};

}  // namespace steelyard::story
