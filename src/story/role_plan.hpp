#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "minds/definition.hpp"

namespace steelyard::story {

struct StoryEvent;

/// A bit for each of an event's roles.
using RoleSet = std::uint32_t;

[[nodiscard]] constexpr RoleSet only_role(std::size_t role) {
    return RoleSet{1} << role;
}

[[nodiscard]] constexpr RoleSet roles_before(std::size_t role) {
    return only_role(role) - 1;
}

[[nodiscard]] RoleSet roles_read_by(Term term);

/// An event's conditions, cut at their `and`s and laid out so that each part is tested as early as it can be.
struct RolePlan {
    struct Clause {
        Expression expression;
        /// Those that it reads, of the roles that are searched for.
        RoleSet roles = 0;
        /// It is no condition, but says that the event must have some weight with this cast.
        bool is_weight = false;
    };

    /// The relations and memories between a role's candidate and one earlier role, in one direction.
    struct Edge {
        std::uint32_t earlier = 0;
        /// Whether the ties are the earlier role's toward the candidate, or the candidate's toward it.
        bool is_outward = true;
        std::vector<RelationId> relations{};
    };

    /// A clause that knows a role's candidate only through relations with, or memories of, earlier roles. So
    /// it comes out the same for all who have no such tie, and one of those can answer for the rest.
    struct Link {
        std::size_t clause = 0;
        std::vector<Edge> edges{};
        /// It knows no searched role in any other way, so where there are no ties all casts are alike.
        bool reads_only_ties = true;

        [[nodiscard]] bool is_outward() const { return std::ranges::all_of(edges, &Edge::is_outward); }
    };

    /// What is tested once a role is cast, with the clauses that read no other searched role first.
    struct Step {
        std::vector<Clause> clauses;
        std::vector<Link> links;
    };

    RolePlan(const StoryEvent& event, const minds::CastDefinition& cast);

    /// Those that read no role that is searched for.
    std::vector<Expression> preconditions;
    std::array<Step, most_roles> steps;
};

}  // namespace steelyard::story
