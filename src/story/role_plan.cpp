#include "story/role_plan.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "rules/clauses.hpp"
#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// Whether a term has one value for all the candidates who have no tie with the other role. A relation has
/// its base there, which must not depend on the candidate.
bool is_a_tie(Term term, bool is_outward, const minds::CastDefinition& cast, ReadsARole reads_a_role) {
    if (is(term, minds::TermKind::memory_about)) return true;
    if (!is(term, minds::TermKind::relation)) return false;
    const RoleSet candidate = only_role(is_outward ? 1 : 0);
    return all_terms(cast.relations[RelationId{term.first}].base,
                     [&](Term read) { return (roles_read_by(read, reads_a_role) & candidate) == 0; });
}

std::optional<RolePlan::Link> link_in(const Expression& clause, std::size_t role,
                                      const minds::CastDefinition& cast, ReadsARole reads_a_role) {
    std::optional<RolePlan::Link> link;
    const bool has_only_ties = all_terms(clause, [&](Term term) {
        if ((roles_read_by(term, reads_a_role) & only_role(role)) == 0) return true;
        const bool is_outward = second_role(term) == role;
        const std::uint32_t other = is_outward ? first_role(term) : second_role(term);
        if (other >= role || !is_a_tie(term, is_outward, cast, reads_a_role)) return false;
        if (!link) link = RolePlan::Link{.earlier = other, .is_outward = is_outward};
        if (is(term, minds::TermKind::relation)) link->relations.emplace_back(term.first);
        return link->earlier == other && link->is_outward == is_outward;
    });
    return has_only_ties ? link : std::nullopt;
}

Expression is_above_zero(const Expression& value) {
    std::vector<Expression::Instruction> code(value.code().begin(), value.code().end());
    code.insert(code.end(), {{.constant = 0}, {Expression::Operation::greater}});
    return Expression::from_code(std::move(code)).value_or(Expression{});
}

}  // namespace

RoleSet roles_read_by(Term term, ReadsARole reads_a_role) {
    if (is(term, TermKind::mark) || is(term, TermKind::times)) return 0;
    const RoleSet first = only_role(first_role(term));
    if (minds::is_hosts(term)) return reads_a_role(without_roles(term)) ? first : 0;
    const RoleSet both = first | only_role(second_role(term));
    switch (static_cast<minds::TermKind>(without_roles(term).kind)) {
        case minds::TermKind::tick:
        case minds::TermKind::day:
        case minds::TermKind::hour: return 0;
        case minds::TermKind::relation:
        case minds::TermKind::memory_about:
        case minds::TermKind::news: return both;
        case minds::TermKind::beside: return term.first != 0 ? first : both;
        default: return first;
    }
}

RolePlan::RolePlan(const StoryEvent& event, const minds::CastDefinition& cast, ReadsARole reads_a_role) {
    const RoleSet searched = roles_before(event.roles.size()) & ~roles_before(event.given);
    const auto place = [&](Clause clause) {
        for_each_term(clause.expression,
                      [&](Term term) { clause.roles |= roles_read_by(term, reads_a_role) & searched; });
        if (clause.roles != 0) {
            const auto last = static_cast<std::size_t>(std::bit_width(clause.roles)) - 1;
            steps[last].clauses.push_back(std::move(clause));
        } else if (!clause.is_weight) {
            preconditions.push_back(std::move(clause.expression));
        }
    };
    for (const Test& test : event.tests) {
        for (Expression& clause : clauses_of(test.expression)) place({std::move(clause)});
    }
    place({.expression = is_above_zero(event.weight), .is_weight = true});

    for (std::size_t role = 0; role < steps.size(); ++role) {
        auto& [clauses, links] = steps[role];
        std::ranges::stable_sort(clauses, {}, &Clause::roles);
        for (std::size_t index = 0; index < clauses.size(); ++index) {
            auto link = link_in(clauses[index].expression, role, cast, reads_a_role);
            if (!link || clauses[index].is_weight) continue;
            link->clause = index;
            links.push_back(std::move(*link));
        }
        // The outward ones need no index to be built.
        std::ranges::stable_partition(links, std::identity{}, &Link::is_outward);
    }
}

}  // namespace steelyard::story
