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

auto stored_members(Either<Template> auto& pattern) {
    return std::tie(pattern.name, pattern.starts, pattern.traits, pattern.lacks);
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

auto stored_members(Either<Step::Assignment> auto& assignment) {
    return std::tie(assignment.target.kind, assignment.target.first, assignment.value);
}

auto stored_members(Either<Step> auto& step) {
    return std::tie(step.verb, step.subject, step.amount, step.condition, step.animation, step.changes,
                    step.set);
}

auto stored_members(Either<Offer::Consideration> auto& consideration) {
    return std::tie(consideration.name, consideration.percent);
}

auto stored_members(Either<Offer> auto& offer) {
    return std::tie(offer.name, offer.kind, offer.post, offer.advertises, offer.condition,
                    offer.considerations, offer.script, offer.is_firm, offer.repairs);
}

auto stored_members(Either<Animation> auto& animation) {
    return std::tie(animation.name);
}

auto stored_members(Either<Settings> auto& all) {
    return std::tie(all.day, all.patience, all.threshold, all.spread_at_best, all.spread_at_worst,
                    all.commitment, all.reservations, all.memory, all.rethink, all.idle, all.candidates,
                    all.range, all.decisions, all.routes);
}

auto stored_members(Either<CastDefinition> auto& cast) {
    return std::tie(cast.needs, cast.traits, cast.templates, cast.kinds, cast.object_vars, cast.offers,
                    cast.animations, cast.own_vars, cast.settings);
}

}  // namespace steelyard::minds
