#pragma once

#include <map>
#include <optional>

#include "story/agenda.hpp"
#include "story/role_plan.hpp"

namespace steelyard::story {

/// What an event's draws depend on, beside its name and its characters. A search that is put off keeps it.
struct Moment {
    Tick tick = 0;
    std::int64_t firings = 0;
};

/// Some characters for each role.
using Candidates = std::array<std::vector<ActorId>, most_roles>;

/// How far a search for an event's roles has got. Most end at their first guess, and never begin one.
struct RoleSearch {
    enum class Stage : std::uint8_t { unbegun, under_way, found, failed };

    /// After so many repeats, the pace is enough to finish any search at once.
    static constexpr std::uint32_t most_repeats = 32;

    Stage stage = Stage::unbegun;
    /// A digest of all that it rests on, as that was when it began. It is 0 once any of that has changed.
    std::int64_t digest = 0;
    /// How often it has begun again for that reason.
    std::uint32_t repeats = 0;
    /// The role that is being cast. Each earlier one is played by the last of its `untried`.
    std::uint32_t role = 0;
    /// Those who met each role's own conditions when the search began, in order of id.
    Candidates eligible{};
    /// With the earlier roles as they are cast now, and the next to be tried last.
    Candidates untried{};
    /// The earlier roles that have ruled out one of each role's candidates.
    std::array<RoleSet, most_roles> conflicts{};
};

/// The long searches for roles that one pick among events has needed so far.
struct SearchSet {
    /// When the pick was put off, if it was.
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

    FieldId tick_;  ///< The value is stored plus 1, so that 0 means none.
    FieldId firings_;
    // The owner of these is a ticket and an event together.
    FieldId stage_;
    FieldId digest_;
    FieldId repeats_;
    FieldId role_;
    FieldId conflicts_;
    FieldId eligible_;
    FieldId untried_;
};

}  // namespace steelyard::story
