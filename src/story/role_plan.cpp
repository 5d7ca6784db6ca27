#include "story/role_plan.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "rules/clauses.hpp"
#include "story/definition.hpp"

namespace steelyard::story {
namespace {

/// The ends of a relation that its value depends on where there is no tie. A memory has none.
RoleSet ends_read_by(Term tie, const minds::CastDefinition& cast) {
    RoleSet ends = 0;
    if (is(tie, TermKind::relation)) {
        for_each_term(cast.relations[RelationId{tie.first}].base,
                      [&](Term term) { ends |= roles_read_by(term); });
    }
    return ends;
}

std::optional<RolePlan::Link> link_in(const RolePlan::Clause& clause, std::size_t role,
                                      const minds::CastDefinition& cast) {
    RolePlan::Link link;
    const bool is_a_link = all_terms(clause.expression, [&](Term term) {
        if (const RoleSet read = roles_read_by(term); (read & only_role(role)) == 0) {
            if ((read & clause.roles) != 0) link.reads_only_ties = false;
            return true;
        }
        const bool is_a_relation = is(term, TermKind::relation);
        if (!is_a_relation && !is(term, TermKind::memory_about)) return false;
        const bool is_outward = second_role(term) == role;
        const std::uint32_t other = is_outward ? first_role(term) : second_role(term);
        const RoleSet ends = ends_read_by(term, cast);
        if (other >= role || (ends & only_role(is_outward ? 1 : 0)) != 0) return false;
        if (ends != 0) link.reads_only_ties = false;
        auto edge = std::ranges::find_if(link.edges, [&](const RolePlan::Edge& known) {
            return known.earlier == other && known.is_outward == is_outward;
        });
        if (edge == link.edges.end()) edge = link.edges.insert(edge, {other, is_outward});
        if (is_a_relation) edge->relations.emplace_back(term.first);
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

RoleSet roles_read_by(Term term) {
    const TermInfo info = info_of(term);
    const RoleSet first = only_role(first_role(term));
    if (info.is_about_an_actor()) return subject_of(term) ? 0 : first;
    if (info.reads != StatePart::character) return 0;
    const bool is_about_two =
        info.syntax.ends_with("(ROLE)") && (!is(term, TermKind::beside) || term.first == 0);
    return is_about_two ? first | only_role(second_role(term)) : first;
}

RolePlan::RolePlan(const StoryEvent& event, const minds::CastDefinition& cast) {
    const RoleSet searched = roles_before(event.roles.size()) & ~roles_before(event.given);
    const auto place = [&](Clause clause) {
        for_each_term(clause.expression, [&](Term term) { clause.roles |= roles_read_by(term) & searched; });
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
            auto link = link_in(clauses[index], role, cast);
            if (!link || clauses[index].is_weight) continue;
            link->clause = index;
            links.push_back(std::move(*link));
        }
        // The outward ones need no index to be built.
        std::ranges::stable_partition(links, std::identity{}, &Link::is_outward);
    }
}

}  // namespace steelyard::story
