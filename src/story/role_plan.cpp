#include "story/role_plan.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "rules/clauses.hpp"
#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// The ends of a relation that its value depends on where there is no tie. A memory has none.
RoleSet ends_read_by(Term tie, const minds::CastDefinition& cast, ReadsARole reads_a_role) {
    RoleSet ends = 0;
    if (is(tie, minds::TermKind::relation)) {
        for_each_term(cast.relations[RelationId{tie.first}].base,
                      [&](Term term) { ends |= roles_read_by(term, reads_a_role); });
    }
    return ends;
}

std::optional<RolePlan::Link> link_in(const RolePlan::Clause& clause, std::size_t role,
                                      const minds::CastDefinition& cast, ReadsARole reads_a_role) {
    RolePlan::Link link;
    const bool is_a_link = all_terms(clause.expression, [&](Term term) {
        if (const RoleSet read = roles_read_by(term, reads_a_role); (read & only_role(role)) == 0) {
            if ((read & clause.roles) != 0) link.reads_only_ties = false;
            return true;
        }
        const bool is_a_relation = is(term, minds::TermKind::relation);
        if (!is_a_relation && !is(term, minds::TermKind::memory_about)) return false;
        const bool is_outward = second_role(term) == role;
        const std::uint32_t other = is_outward ? first_role(term) : second_role(term);
        const RoleSet ends = ends_read_by(term, cast, reads_a_role);
        if (other >= role || (ends & only_role(is_outward ? 1 : 0)) != 0) return false;
        if (ends != 0) link.reads_only_ties = false;
        auto strand = std::ranges::find_if(link.strands, [&](const RolePlan::Strand& known) {
            return known.earlier == other && known.is_outward == is_outward;
        });
        if (strand == link.strands.end()) strand = link.strands.insert(strand, {other, is_outward});
        if (is_a_relation) strand->relations.emplace_back(term.first);
        return true;
    });
    return is_a_link ? std::optional(std::move(link)) : std::nullopt;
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
            auto link = link_in(clauses[index], role, cast, reads_a_role);
            if (!link || clauses[index].is_weight) continue;
            link->clause = index;
            links.push_back(std::move(*link));
        }
        // The outward ones need no index to be built.
        std::ranges::stable_partition(links, std::identity{}, &Link::is_outward);
    }
}

}  // namespace steelyard::story
