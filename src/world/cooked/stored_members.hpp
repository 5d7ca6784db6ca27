#pragma once

#include "base/encoding.hpp"
#include "carry/stored_bonus.hpp"
#include "minds/stored_cast.hpp"
#include "rules/stored_expression.hpp"
#include "story/stored_story.hpp"
#include "world/definition.hpp"

// The layout of a cooked room. A new member goes in `since`, with the `version_of` the format that adds it.
namespace steelyard {

/// A cell's name and neighbours follow from the rest.
auto stored_members(Either<PlaceDefinition> auto& place) {
    return std::tuple_cat(
        std::tie(place.name, place.kind, place.pan, place.door, place.area, place.x, place.y),
        since(2, place.fills, place.one_way));
}

auto stored_members(Either<Site> auto& site) {
    return std::tie(site.name, site.places);
}

auto stored_members(Either<ActorDefinition> auto& actor) {
    return std::tuple_cat(
        std::tie(actor.name, actor.start, actor.weight, actor.carry.capacity, actor.carry.hard_limit_percent,
                 actor.carry.min_speed_percent, actor.hands),
        since(2, actor.slots));
}

auto stored_members(Either<BodyPart> auto& part) {
    return std::tie(part.name, part.size);
}

auto stored_members(Either<ModifierDefinition> auto& modifier) {
    return std::tie(modifier.signal, modifier.actor, modifier.bonus);
}

auto stored_members(Either<Thing> auto& thing) {
    return std::tuple_cat(
        std::tie(thing.name, thing.weight, thing.is_bulky, thing.is_kept, thing.is_block, thing.label),
        since(2, thing.max_stack, thing.worn_on, thing.bonus, thing.size, thing.is_hidden));
}

auto stored_members(Either<PanDefinition> auto& pan) {
    return std::tuple_cat(std::tie(pan.name, pan.accepts),
                          since(2, pan.max_size, pan.throw_from, pan.throw_limit));
}

auto stored_members(Either<ScaleRule> auto& rule) {
    return std::tie(rule.kind, rule.band.low, rule.band.high, rule.hysteresis, rule.min_total, rule.latch);
}

auto stored_members(Either<ScaleDefinition> auto& scale) {
    return std::tuple_cat(std::tie(scale.name, scale.rule, scale.pan, scale.right_pan, scale.include_avatar,
                                   scale.include_load, scale.after),
                          since(2, scale.hides_weights, scale.readings, scale.progress));
}

auto stored_members(Either<DoorDefinition> auto& door) {
    return std::tuple_cat(std::tie(door.name, door.open, door.from, door.to, door.is_two_way, door.wedge),
                          since(2, door.length));
}

auto stored_members(Either<SignalDefinition> auto& signal) {
    return std::tie(signal.name, signal.value);
}

auto stored_members(Either<VarDefinition> auto& var) {
    return std::tie(var.name, var.start, var.min, var.max);
}

auto stored_members(Either<ActionDefinition::Cost> auto& cost) {
    return std::tie(cost.thing, cost.count);
}

auto stored_members(Either<ActionDefinition::Spawn> auto& spawn) {
    return std::tie(spawn.thing, spawn.place);
}

auto stored_members(Either<ActionDefinition::Assignment> auto& assignment) {
    return std::tie(assignment.var, assignment.value);
}

auto stored_members(Either<ActionDefinition> auto& action) {
    return std::tuple_cat(std::tie(action.name, action.at, action.condition, action.spend, action.spawn,
                                   action.set, action.go, action.ask),
                          since(2, action.weigh, action.takes));
}

auto stored_members(Either<Pile> auto& pile) {
    return std::tie(pile.spot.place, pile.spot.carrier, pile.thing, pile.count);
}

auto stored_members(Either<Condition> auto& condition) {
    return std::tie(condition.text, condition.expression);
}

auto stored_members(Either<Allowance> auto& allowance) {
    return std::tie(allowance.actor, allowance.thing, allowance.least, allowance.most);
}

auto stored_members(Either<Durations> auto& time) {
    return std::tie(time.walk, time.push, time.take, time.put, time.reset);
}

auto stored_members(Either<Decay> auto& decay) {
    return std::tie(decay.thing, decay.var, decay.amount, decay.every, decay.down_to, decay.condition);
}

auto stored_members(Either<Legend> auto& legend) {
    return std::tie(legend.unit, legend.things);
}

auto stored_members(Either<ZoneRoom> auto& room) {
    return std::tie(room.name, room.first, room.top, room.legend);
}

auto stored_members(Either<Silence> auto& silence) {
    return std::tie(silence.warning, silence.subject);
}

auto stored_members(Either<ObjectDefinition> auto& object) {
    return std::tie(object.name, object.kind, object.start);
}

auto stored_members(Either<LifeDefinition> auto& life) {
    return std::tuple_cat(std::tie(life.cast, life.characters, life.objects, life.landmarks),
                          since(5, life.story));
}

auto stored_members(Either<RoomDefinition> auto& room) {
    return std::tuple_cat(std::tie(room.name, room.width, room.height, room.places, room.sites, room.actors,
                                   room.things, room.pans, room.scales, room.doors, room.signals, room.vars,
                                   room.actions, room.start, room.can_reset, room.reset_at, room.can_restart,
                                   room.goal.reach, room.goal.when, room.goal.lose, room.expect.never,
                                   room.expect.required, room.expect.min_actions, room.question_budget),
                          since(2, room.equipment, room.modifiers, room.allowances, room.time, room.decays,
                                room.legend, room.zone_rooms, room.expect.allow_stuck),
                          since(3, room.expect.unique, room.expect.silenced), since(4, room.life));
}

}  // namespace steelyard
