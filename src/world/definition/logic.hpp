#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "production/definition.hpp"
#include "world/definition/common.hpp"

// A room's logic: its scales, signals and actions, and its goal.
namespace steelyard {

struct ScaleDefinition : Scale {
    std::optional<Expression> after;
    /// A weigh-in counts its readings so far in this var.
    VarId progress{};
};

void describe(ScaleDefinition& scale, AnyVisitor auto& v) {
    // `ScaleRule::valid` judges the rule's numbers together.
    constexpr Range of_the_rule{INT64_MIN, INT64_MAX};
    ScaleRule& rule = scale.rule;
    v.name(scale.name);
    v.choice(rule.kind, ScaleRule::Kind::reference);
    for (Weight* number : {&rule.band.low, &rule.band.high}) v.number(*number, of_the_rule);
    v.number(rule.hysteresis, not_negative,
             {"hysteresis", "While it is on, its band is wider by this much."});
    v.number(rule.min_total, of_the_rule);
    v.flag(rule.latch, {"latch", "Once it is on, it stays on."});
    v.require(rule.valid(Expression::max_literal), "has a rule that is not valid");
    v.id(scale.pan);
    v.id_or_none(scale.right_pan);
    v.require((rule.kind == ScaleRule::Kind::balance) == static_cast<bool>(scale.right_pan) &&
                  scale.right_pan != scale.pan,
              "has the wrong pans");
    v.flag(scale.include_avatar, {"include_avatar", "A player who stands on the pan counts."});
    v.flag(scale.include_load, {"include_load", "What that player carries counts too."});
    v.require(scale.include_avatar || !scale.include_load, "weighs a load without its carrier");
    v.optional(scale.after);
    v.flag(scale.hides_weights, {"hidden", "Players are not shown what anything on it weighs."});
    v.numbers(scale.readings, not_negative);
    v.id_or_none(scale.progress);
    v.require(scale.progress ? !scale.readings.empty() && !rule.remembers() && rule.band.high >= 0 &&
                                   rule.band.high <= Expression::max_literal
                             : scale.readings.empty(),
              "is a weigh-in only in part");
}

/// That of one reading of a weigh-in, from 0.
[[nodiscard]] inline ScaleRule rule_of_reading(const Scale& scale, std::size_t step) {
    return ScaleRule::equals(scale.readings[step], scale.rule.band.high);
}

struct SignalDefinition {
    std::string name;
    Expression value{};
};

void describe(SignalDefinition& signal, AnyVisitor auto& v) {
    v.name(signal.name);
    v.expression(signal.value);
}

/// Whether the text can be a question's key: one word, of a length that is allowed.
[[nodiscard]] bool is_key(std::string_view text);

/// Something that a player can do; or a trigger, which a player does by coming to `at` from elsewhere.
struct ActionDefinition {
    std::string name;
    SiteId at{};  ///< If it is null, the action can be done anywhere.
    Expression condition{1};
    std::vector<Effect> effects{};  ///< Sorted by kind.
    std::string ask{};  ///< The key of a question for the host, if any. No rule can read the answer.
    Tick takes = 1;
    bool is_trigger = false;
    /// If a trigger has any, it is set off by walking through one of these to `at`, and by nothing else.
    std::vector<DoorId> doors{};
    /// If it stands for a recipe that has a station, it can be done only at an object of that kind.
    RecipeId station_of{};
    bool is_for_characters = false;

    [[nodiscard]] std::span<const Effect> all(Effect::Kind kind) const { return effects_of(effects, kind); }
    /// Its effects that set a var or add to one.
    [[nodiscard]] std::span<const Effect> assignments() const {
        return {all(Effect::Kind::set).begin(), all(Effect::Kind::add).end()};
    }
    /// Whether it spends, or spawns, a thing.
    [[nodiscard]] bool has(Effect::Kind kind, ThingId thing) const {
        return std::ranges::count(all(kind), thing, &Effect::thing) > 0;
    }
    /// Whether it can take anything from the actor.
    [[nodiscard]] bool takes_things() const {
        return !all(Effect::Kind::spend).empty() || !all(Effect::Kind::destroy).empty();
    }
    /// The weigh-in whose reading it commits, if any.
    [[nodiscard]] ScaleId weighs() const {
        return all(Effect::Kind::weigh).empty() ? ScaleId{} : effects.front().scale;
    }
    /// The place that it moves the actor to, if any.
    [[nodiscard]] PlaceId goes_to() const {
        return all(Effect::Kind::go).empty() ? PlaceId{} : effects.back().place;
    }
};

void describe(ActionDefinition& action, AnyVisitor auto& v) {
    using enum Effect::Kind;
    v.name(action.name);
    v.id_or_none(action.at);
    v.expression(action.condition, {"if", "It can be done only while this holds."});
    for (const Effect::Kind kind : {spend, spawn, set, go}) describe_effects(action.effects, kind, v);
    v.text(action.ask, {"ask", "The key of a question for the host."});
    v.require(action.ask.empty() || is_key(action.ask), "asks with a key that is not valid");
    describe_effects(action.effects, weigh, v);
    v.number(action.takes, any_duration, {"takes", "The ticks that it takes."});
    v.added("action.add", Mechanic::logic, !action.all(add).empty(),
            [&](MemberVisitor& later) { describe_effects(action.effects, add, later); });
    v.added("action.destroy", Mechanic::destroying, !action.all(destroy).empty(),
            [&](MemberVisitor& later) { describe_effects(action.effects, destroy, later); });
    v.added("action.trigger", Mechanic::triggers, action.is_trigger, [&](MemberVisitor& later) {
        later.flag(action.is_trigger);
        later.list(action.doors);
        later.require(!action.is_trigger || action.at, "is a trigger with no place");
    });
    v.added("action.station", Mechanic::systems, static_cast<bool>(action.station_of),
            [&](MemberVisitor& later) { later.id_or_none(action.station_of); });
    v.added("action.characters_only", Mechanic::systems, action.is_for_characters, [&](MemberVisitor& later) {
        later.flag(action.is_for_characters, {"characters_only", "Only a character's script can do it."});
    });
}

/// The action by which a player or a character makes one batch of a recipe.
[[nodiscard]] ActionDefinition action_for(const production::Recipes& recipes, RecipeId id);

/// The var of a lock or a chest. A reset that puts back its thing also sets it back.
struct ThingRecord {
    VarId var;
    ThingId thing;
};

void describe(ThingRecord& record, AnyVisitor auto& v) {
    v.id(record.var);
    v.id(record.thing);
}

/// An expression that is shown to people as it was written.
struct Condition {
    std::string text;
    Expression expression{};
};

void describe(Condition& condition, AnyVisitor auto& v) {
    v.text(condition.text);
    v.expression(condition.expression);
}

struct Goal {
    SiteId reach;
    std::optional<Condition> when;
    std::optional<Condition> lose;
};

}  // namespace steelyard
