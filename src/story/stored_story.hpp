#pragma once

#include "rules/stored_expression.hpp"
#include "story/definition.hpp"
#include "story/upgrade.hpp"

// The layout of a story in a cooked room.
namespace steelyard::story {

auto stored_members(Either<Hook> auto& hook) {
    return std::tie(hook.name, hook.cue, hook.roles, hook.pick, hook.subject, hook.every, hook.offset,
                    hook.is_for_each, hook.waits, hook.watched, hook.curve, hook.period);
}

auto stored_members(Either<Test> auto& test) {
    return std::tie(test.text, test.expression, test.terms, test.roles);
}

auto stored_members(Either<Role> auto& role) {
    return std::tie(role.name, role.pattern, role.best, role.may_be_gone);
}

auto stored_members(Either<FollowUp> auto& next) {
    return std::tie(next.event, next.roles, next.soonest, next.latest);
}

auto stored_members(Either<Errand> auto& errand) {
    return std::tie(errand.thing, errand.count);
}

auto stored_members(Either<StoryEvent> auto& event) {
    return std::tuple_cat(
        std::tie(event.name, event.hook, event.roles, event.given, event.tests, event.chance, event.weight,
                 event.tension, event.cooldown, event.is_once, event.family, event.text, event.effects,
                 event.follow_ups, event.instead, event.options, event.pick, event.within, event.otherwise,
                 event.asks_for, event.label, event.takes, event.hands_over),
        since(6, event.is_growth));
}

auto stored_members(Either<Mark> auto& mark) {
    return std::tie(mark.name);
}

auto stored_members(Either<Meter> auto& meter) {
    return std::tie(meter.var, meter.empty, meter.full);
}

auto stored_members(Either<StoryDefinition> auto& story) {
    return std::tie(story.hooks, story.events, story.marks, story.meters, story.budget);
}

inline void decode(ByteReader& in, StoryDefinition& story) {
    steelyard::decode<StoryDefinition>(in, story);
    if (in.version() < 6) upgrade_to_version_6(story);
}

}  // namespace steelyard::story
