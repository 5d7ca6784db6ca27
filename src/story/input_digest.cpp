// The digest of what a search for roles reads.

#include <bit>

#include "base/mix.hpp"
#include "minds/society/relations.hpp"
#include "story/role_finder.hpp"

namespace steelyard::story {
namespace {

class InputDigest {
public:
    InputDigest(const View& view, const StoryEvent& event, const Casting& given, const Candidates& eligible)
        : view_(view), event_(event), roles_(given), eligible_(eligible) {}

    std::int64_t of(const RolePlan& plan) {
        const auto add_terms = [&](const Expression& expression) {
            for_each_term(expression, [&](Term term) { add_term(term); });
        };
        for (std::size_t role = event_.given; role < event_.roles.size(); ++role) {
            add(std::ssize(eligible_[role]));
            for (const ActorId actor : eligible_[role]) add(reference_to(actor));
            for (const RolePlan::Clause& clause : plan.steps[role].clauses) {
                if (clause.roles != only_role(role)) add_terms(clause.expression);
            }
            if (const auto& best = event_.roles[role].best) add_terms(*best);
        }
        return static_cast<std::int64_t>((bits_ >> 2U) | 1U);
    }

private:
    void add(std::int64_t number) { bits_ = mix(bits_ + static_cast<std::uint64_t>(number) + 1); }

    void add_term(Term term) {
        const RoleSet read = roles_read_by(term) & ~roles_before(event_.given);
        if (read == 0) {
            add(view_.value_of(term, roles_));
        } else if (std::has_single_bit(read)) {
            const auto role = static_cast<std::size_t>(std::countr_zero(read));
            for (const ActorId actor : eligible_[role]) {
                roles_[role] = actor;
                add(view_.value_of(term, roles_));
            }
        } else if (is(term, TermKind::relation)) {
            const RelationId relation{term.first};
            add_ties(term, {&relation, 1});
            for_each_term(view_.minds.cast.relations[relation].base,
                          [&](Term part) { add_base(part, term); });
        } else if (is(term, TermKind::memory_about)) {
            add_ties(term, {});
        } else {
            add_the_moment();
        }
    }

    void add_ties(Term term, std::span<const RelationId> relations) {
        for (const ActorId actor : eligible_[first_role(term)]) {
            roles_[first_role(term)] = actor;
            for (const ActorId other : ties_of(view_.minds, actor, relations)) {
                roles_[second_role(term)] = other;
                add(reference_to(actor));
                add(reference_to(other));
                add(view_.value_of(term, roles_));
            }
        }
    }

    /// A term of a relation's base, in which the roles are the relation's two ends.
    void add_base(Term part, Term relation) {
        const RoleSet read = roles_read_by(part);
        if (std::popcount(read) > 1) {
            add_the_moment();
            return;
        }
        const std::uint32_t end = read == only_role(0) ? first_role(relation) : second_role(relation);
        for (const ActorId actor : eligible_[end]) {
            add(view_.minds.value_of(part, {{actor, actor}}, view_.mind_queries));
        }
    }

    /// A term that only a pass over every pair could read is taken to change all the time.
    void add_the_moment() {
        add(view_.mind_queries.now());
        add(view_.moment().firings);
    }

    const View& view_;
    const StoryEvent& event_;
    Casting roles_;
    const Candidates& eligible_;
    std::uint64_t bits_ = 0;
};

}  // namespace

std::int64_t digest_of_inputs(const View& view, StoryEventId event, const Casting& given,
                              const Candidates& eligible) {
    return InputDigest(view, view.story.events[event], given, eligible).of(view.index.plans[event]);
}

}  // namespace steelyard::story
