#pragma once

#include "minds/definition.hpp"
#include "rules/stored_expression.hpp"

// The layout of a cast, in a cooked room or by itself. The two formats share their version.
namespace steelyard::minds {

auto stored_members(Either<Need> auto& need) {
    return std::tie(need.name, need.worst_in, need.curve);
}

auto stored_members(Either<NeedAmount> auto& some) {
    return std::tie(some.need, some.amount);
}

auto stored_members(Either<Trait> auto& trait) {
    return std::tie(trait.name, trait.weights);
}

auto stored_members(Either<Template::Start> auto& start) {
    return std::tie(start.need, start.low, start.high);
}

auto stored_members(Either<Template::Leaning> auto& leaning) {
    return std::tie(leaning.trait, leaning.percent);
}

auto stored_members(Either<Template::StatStart> auto& start) {
    return std::tie(start.stat, start.low, start.high);
}

auto stored_members(Either<Template> auto& pattern) {
    return std::tuple_cat(std::tie(pattern.name, pattern.starts, pattern.traits, pattern.lacks),
                          since(5, pattern.stats, pattern.called, pattern.starts_gone));
}

auto stored_members(Either<Var> auto& var) {
    return std::tie(var.name, var.start, var.min, var.max, var.kind);
}

auto stored_members(Either<Post> auto& post) {
    return std::tie(post.slots, post.queue);
}

auto stored_members(Either<Kind> auto& kind) {
    return std::tie(kind.name, kind.posts);
}

auto stored_members(Either<Step> auto& step) {
    return std::tuple_cat(std::tie(step.verb, step.subject, step.amount, step.condition, step.animation,
                                   step.changes, step.effects),
                          since(5, step.tells));
}

auto stored_members(Either<Offer::Consideration> auto& consideration) {
    return std::tie(consideration.name, consideration.percent);
}

auto stored_members(Either<Offer> auto& offer) {
    return std::tuple_cat(std::tie(offer.name, offer.kind, offer.post, offer.advertises, offer.condition,
                                   offer.considerations, offer.script, offer.is_firm, offer.repairs),
                          since(5, offer.situation, offer.answer, offer.refusal_steps));
}

auto stored_members(Either<Animation> auto& animation) {
    return std::tie(animation.name);
}

auto stored_members(Either<Settings> auto& all) {
    return std::tuple_cat(
        std::tie(all.day, all.patience, all.threshold, all.spread_at_best, all.spread_at_worst,
                 all.commitment, all.reservations, all.shun_for, all.rethink, all.idle, all.candidates,
                 all.range, all.decisions, all.routes),
        since(5, all.memories, all.recovery, all.learning, all.doubt, all.playouts));
}

auto stored_members(Either<Relation> auto& relation) {
    return std::tie(relation.name, relation.base, relation.min, relation.max, relation.is_mutual);
}

auto stored_members(Either<MemoryKind::Colour> auto& colour) {
    return std::tie(colour.relation, colour.points);
}

auto stored_members(Either<MemoryKind> auto& kind) {
    return std::tie(kind.name, kind.text, kind.importance, kind.lasts, kind.tags, kind.colours, kind.spreads);
}

auto stored_members(Either<Situation> auto& situation) {
    return std::tie(situation.name, situation.condition);
}

auto stored_members(Either<Influence> auto& influence) {
    return std::tie(influence.name, influence.moves, influence.condition, influence.wants, influence.answers,
                    influence.reason);
}

auto stored_members(Either<Desire> auto& desire) {
    return std::tie(desire.name, desire.value, desire.reason);
}

auto stored_members(Either<CastDefinition> auto& cast) {
    return std::tuple_cat(
        std::tie(cast.needs, cast.traits, cast.templates, cast.kinds, cast.object_vars, cast.offers,
                 cast.animations, cast.own_vars, cast.settings),
        since(5, cast.stats, cast.relations, cast.memories, cast.situations, cast.influences, cast.desires));
}

}  // namespace steelyard::minds
