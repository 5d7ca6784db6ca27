// What the terms of a cast's expressions mean.

#include "minds/clock.hpp"
#include "minds/society/company.hpp"
#include "minds/society/memories.hpp"
#include "minds/society/relations.hpp"

namespace steelyard::minds {
namespace {

constexpr std::int64_t truth(bool holds) {
    return holds ? 1 : 0;
}

Count users_of(const View& view, ObjectId object) {
    Count users = 0;
    for (std::uint32_t post = 0; post < view.cast.most_posts_of_a_kind; ++post) {
        users += view.tally(object, post, Tally::users);
    }
    return users;
}

std::int64_t value_for_two(const View& view, Term term, ActorId actor, ActorId other,
                           const MindQueries& around) {
    switch (kind_of(term)) {
        case TermKind::relation: return relation_of(view, around, actor, RelationId{term.first}, other);
        case TermKind::memory_about: return vividness(view, around.now(), actor, MemoryId{term.first}, other);
        case TermKind::beside:
            return truth(!view.is_gone(actor) && !view.is_gone(other) && are_beside(around, actor, other));
        default: return news_for(view, around.now(), actor, other);
    }
}

std::int64_t value_for_one(const View& view, Term term, ActorId actor, ActorId other,
                           const MindQueries& around) {
    switch (kind_of(term)) {
        case TermKind::need: return view.level(actor, NeedId{term.first}, around.now()).whole_percent();
        case TermKind::trait: return truth(view.has_trait(actor, TraitId{term.first}));
        case TermKind::stat: return view.stat(actor, StatId{term.first});
        case TermKind::memory: return vividness(view, around.now(), actor, MemoryId{term.first});
        case TermKind::situation:
            return truth(view.evaluate(view.cast.situations[SituationId{term.first}].condition, {{actor}},
                                       around) != 0);
        case TermKind::made_from: return truth(view.pattern(actor) == TemplateId{term.first});
        case TermKind::doing:
            return truth(view.stage(actor) == Task::Stage::performing &&
                         view.offer(actor) == OfferId{term.first});
        case TermKind::gone: return truth(view.is_gone(actor));
        case TermKind::beside:
            if (term.first != 0) other = ActorId{0};
            [[fallthrough]];
        default: return other ? value_for_two(view, term, actor, other, around) : 0;
    }
}

}  // namespace

std::int64_t View::value_of(Term term, const Scope& scope, const MindQueries& around) const {
    const ActorId actor = scope.roles[first_role(term)];
    // Most of the host's terms are about nobody, and any actor will do for those.
    if (is_host_term(term)) return around.value_of(without_roles(term), actor ? actor : ActorId{0});
    switch (kind_of(term)) {
        case TermKind::object_var: return value(scope.object, ObjectVarId{term.first});
        case TermKind::broken: return truth(is_broken(scope.object));
        case TermKind::users: return users_of(*this, scope.object);
        case TermKind::tick:
        case TermKind::day:
        case TermKind::hour: return clock_reading(term, around.calendar_tick(), cast.settings.day);
        default:
            return actor ? value_for_one(*this, without_roles(term), actor, scope.roles[second_role(term)],
                                         around)
                         : 0;
    }
}

std::int64_t View::evaluate(const Expression& expression, const Scope& scope,
                            const MindQueries& around) const {
    return expression.evaluate([&](Term term) { return value_of(term, scope, around); });
}

std::string View::words(const Text& text, const Scope& scope, const MindQueries& around) const {
    return text.filled([&](std::uint32_t role) { return name_in_text(scope.roles[role], around); },
                       [&](const Expression& value) { return evaluate(value, scope, around); });
}

}  // namespace steelyard::minds
