#pragma once

#include <array>
#include <cstdint>
#include <vector>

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

    /// By then its pace is beyond any search.
    static constexpr std::uint32_t most_repeats = 32;

    Stage stage = Stage::unbegun;
    /// A digest of all that it rests on, as that was when it began. It is 0 once any of that has changed.
    std::int64_t grounds = 0;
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

}  // namespace steelyard::story
