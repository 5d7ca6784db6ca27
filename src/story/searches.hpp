#pragma once

#include <map>
#include <optional>

#include "story/agenda.hpp"
#include "story/role_search.hpp"

namespace steelyard::story {

/// The long searches for roles that one pick among events has needed so far.
struct SearchSet {
    /// Of a pick that was put off, when that was.
    std::optional<Moment> moment{};
    std::map<StoryEventId, RoleSearch> of{};
};

/// The searches of each ticket that was put off, in a store.
class Searches {
public:
    /// These fields hold roles and events by number, so a patch drops them and the searches start again.
    static constexpr std::string_view field_prefix = "search.";

    explicit Searches(Store& store);

    [[nodiscard]] SearchSet read(const Store& store, TicketId ticket) const;
    /// Changes only what differs from `before`, which must be what the store holds.
    void write(Store& store, TicketId ticket, const SearchSet& before, const SearchSet& after) const;
    /// Whether a search for that event's roles is unfinished.
    [[nodiscard]] bool is_under_way(const Store& store, StoryEventId event) const;

private:
    void write(Store& store, std::uint64_t owner, const RoleSearch& before, const RoleSearch& after) const;

    FieldId tick_;  ///< Plus 1.
    FieldId firings_;
    // The owner of these is a ticket and an event together.
    FieldId stage_;
    FieldId grounds_;
    FieldId repeats_;
    FieldId role_;
    FieldId conflicts_;
    FieldId eligible_;
    FieldId untried_;
};

}  // namespace steelyard::story
