// What the terms of a cast's expressions mean.

#include "base/mix.hpp"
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

/// It is the same throughout a tick, so that a decision and its explanation agree.
std::int64_t drawn_for(Term term, std::uint64_t whose, const MindQueries& queries) {
    const std::uint64_t moment = mix(mix(queries.seed()) + static_cast<std::uint64_t>(queries.now()));
    return static_cast<std::int64_t>(mix(mix(moment + term.first) ^ whose) >> 1U);
}

std::int64_t value_for(const View& view, Term term, ActorId actor, ActorId other,
                       const MindQueries& queries) {
    switch (kind_of(term)) {
        case TermKind::need: return view.level(actor, NeedId{term.first}, queries.now()).whole_percent();
        case TermKind::trait: return truth(view.has_trait(actor, TraitId{term.first}));
        case TermKind::stat: return view.stat(actor, StatId{term.first});
        case TermKind::memory: return vividness(view, queries.now(), actor, MemoryId{term.first});
        case TermKind::situation:
            return truth(view.evaluate(view.cast.situations[SituationId{term.first}].condition, {{actor}},
                                       queries) != 0);
        case TermKind::made_from: return truth(view.template_of(actor) == TemplateId{term.first});
        case TermKind::doing:
            return truth(view.stage(actor) == Task::Stage::performing &&
                         view.offer(actor) == OfferId{term.first});
        case TermKind::gone: return truth(view.is_gone(actor));
        case TermKind::own_draw: return drawn_for(term, view.draw(actor, 0), queries);
        case TermKind::relation:
            return other ? relation_of(view, queries, actor, RelationId{term.first}, other) : 0;
        case TermKind::memory_about:
            return other ? vividness(view, queries.now(), actor, MemoryId{term.first}, other) : 0;
        case TermKind::beside:
            if (term.first != 0) other = ActorId{0};
            return truth(other && !view.is_gone(actor) && !view.is_gone(other) &&
                         queries.are_beside(actor, other));
        default: return other ? news_for(view, queries.now(), actor, other) : 0;
    }
}

}  // namespace

std::int64_t View::value_of(Term term, const Scope& scope, const MindQueries& queries) const {
    const ActorId actor = scope.roles[first_role(term)];
    // Most of the host's terms are about nobody, and any actor will do for those.
    if (is_host_term(term)) return queries.value_of(without_roles(term), actor ? actor : ActorId{0});
    switch (kind_of(term)) {
        case TermKind::object_var: return value(scope.object, ObjectVarId{term.first});
        case TermKind::broken: return truth(is_broken(scope.object));
        case TermKind::users: return users_of(*this, scope.object);
        case TermKind::object_has: return queries.count_at(location(scope.object), term.first);
        case TermKind::characters_counted: return store.get(fields.on_stage, TemplateId{term.first});
        case TermKind::objects_counted: return store.get(fields.placed, KindId{term.first});
        case TermKind::world_draw:
            return drawn_for(term, static_cast<std::uint64_t>(reference_to(scope.object)), queries);
        case TermKind::tick:
        case TermKind::day:
        case TermKind::hour: return clock_reading(term, queries.calendar_tick());
        default: break;
    }
    return actor ? value_for(*this, without_roles(term), actor, scope.roles[second_role(term)], queries) : 0;
}

std::int64_t View::clock_reading(Term term, Tick calendar_tick) const {
    constexpr std::int64_t hours_in_a_day = 24;
    const Tick day = cast.settings.day;
    if (is(term, TermKind::day)) return (calendar_tick / day) + 1;
    return is(term, TermKind::hour) ? calendar_tick % day * hours_in_a_day / day : calendar_tick;
}

std::int64_t View::evaluate(const Expression& expression, const Scope& scope,
                            const MindQueries& queries) const {
    return expression.evaluate([&](Term term) { return value_of(term, scope, queries); });
}

std::string View::words(const Text& text, const Scope& scope, const MindQueries& queries) const {
    return text.filled([&](std::uint32_t role) { return name_in_text(scope.roles[role], queries); },
                       [&](const Expression& value) { return evaluate(value, scope, queries); });
}

}  // namespace steelyard::minds
