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

/// How far a search for an event's roles has got. Most end at their first guess, and never begin one.
struct RoleSearch {
    enum class Stage : std::uint8_t { unbegun, under_way, found, failed };

    Stage stage = Stage::unbegun;
    /// The role that is being cast. Each earlier one is played by the last of its `untried`.
    std::uint32_t role = 0;
    /// Those who met each role's own conditions when the search began, in order of id.
    std::array<std::vector<ActorId>, most_roles> eligible{};
    /// With the earlier roles as they are cast now, and the next to be tried last.
    std::array<std::vector<ActorId>, most_roles> untried{};
    /// The earlier roles that have ruled out one of each role's candidates.
    std::array<RoleSet, most_roles> conflicts{};
};

}  // namespace steelyard::story
