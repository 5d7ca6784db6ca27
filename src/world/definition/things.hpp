#pragma once

#include <string>

#include "carry/slots.hpp"
#include "minds/definition.hpp"
#include "steelyard/carry/burden.hpp"
#include "world/definition/common.hpp"

// What is in a room: actors, the things that they carry and wear, and objects.
namespace steelyard {

struct ActorDefinition {
    std::string name;
    PlaceId start{};
    Weight weight = 0;
    CarryRules carry{};
    Count hands = 1;
    Count slots = no_limit;
};

void describe(ActorDefinition& actor, AnyVisitor auto& v) {
    v.name(actor.name);
    v.id(actor.start);
    v.number(actor.weight, not_negative, {"weight", "The weight of the body."});
    v.number(actor.carry.capacity, not_negative, {"capacity", "The load that is carried at full speed."});
    v.number(actor.carry.hard_limit_percent, {.low = 100},
             {"hard_limit_percent", "The most that can be picked up, in percent of the capacity."});
    v.number(actor.carry.min_speed_percent, {1, 100},
             {"min_speed_percent", "The lowest speed, however heavy the load."});
    v.number(actor.hands, not_negative, {"hands", "How many bulky things can be carried."});
    v.number(actor.slots, any_limit, {"slots", "How many stacks the bag holds."});
    v.uses(Mechanic::bag_slots, actor.slots != no_limit);
}

void describe(Bonus& bonus, AnyVisitor auto& v) {
    v.number(bonus.capacity, any_number, {"capacity", "This is added to the capacity."});
    v.number(bonus.capacity_percent, any_number,
             {"capacity_percent", "This is added to the capacity, in percent."});
    v.number(bonus.slots, any_number, {"slots", "This is added to the bag's slots."});
}

void describe(Thing& thing, AnyVisitor auto& v) {
    v.name(thing.name);
    v.number(thing.weight, not_negative, {"weight", "The weight of one.", Key::required});
    v.flag(thing.is_bulky, {"bulky", "Each one that is carried needs a hand."});
    v.flag(thing.is_kept, {"keep", "Once it is carried, it cannot be put down."});
    v.flag(thing.is_block, {"push", "It is a block, which is pushed and never carried."});
    v.text(thing.label, {"label", "Any text, for the game to show."});
    v.number(thing.max_stack, {1, Effect::max_count, no_limit}, {"stack", "How many share a slot."});
    v.id_or_none(thing.worn_on);
    v.subtable({"bonus"}, [&](MemberVisitor& table) { table(thing.bonus); });
    v.number(thing.size, not_negative, {"size", "Its size, for pans that have a max_size."});
    v.flag(thing.is_hidden, {"hidden", "Players are not shown its weight."});
    v.require(!thing.is_block || (!thing.is_bulky && !thing.is_kept && !thing.worn_on),
              "is a block that is carried");
    v.uses(Mechanic::bonuses, static_cast<bool>(thing.worn_on));
    v.added("thing.pull", Mechanic::pulling, thing.is_pullable, [&](MemberVisitor& later) {
        later.flag(thing.is_pullable, {"pull", "On a map, the block can be pulled too."});
    });
    // The zone's exits enforce it.
    v.added("thing.stays", Mechanic::logic, thing.stays, [&](MemberVisitor& later) {
        later.flag(thing.stays, {"stays", "In a zone, it cannot be carried out of its room."});
    });
}

/// A weight that the world draws. The thing's own `weight` is then the most that it can be.
struct SecretWeight {
    ThingId thing{};
    /// What it weighs unless it is the odd one; or 0 if there is no such weight.
    Weight usual = 0;
    std::vector<Weight> by_case{};
};

void describe(SecretWeight& secret, AnyVisitor auto& v) {
    v.id(secret.thing);
    v.number(secret.usual, not_negative);
    v.numbers(secret.by_case, {.low = 1});
}

/// An equipment slot, which every actor has.
struct BodyPart {
    std::string name;
    Count size = 1;
};

void describe(BodyPart& part, AnyVisitor auto& v) {
    v.name(part.name);
    v.number(part.size, {1, largest_equipment_slot});
}

/// A bonus that an actor has while a signal, which bears the modifier's name, is not 0.
struct ModifierDefinition {
    SignalId signal{};
    ActorId actor{};
    Bonus bonus{};
};

void describe(ModifierDefinition& modifier, AnyVisitor auto& v) {
    v.id(modifier.signal);
    v.id(modifier.actor);
    v(modifier.bonus);
    v.uses(Mechanic::bonuses, true);
}

/// One thing that an actor may bring into the room, up to so many more than `start` gives it.
struct Allowance {
    ActorId actor{};
    ThingId thing{};
    Count least = 0;  ///< These are in `start`.
    Count most = 0;
};

void describe(Allowance& allowance, AnyVisitor auto& v) {
    v.id(allowance.actor);
    v.id(allowance.thing);
    v.number(allowance.least, any_count);
    v.number(allowance.most, {allowance.least, Effect::max_count});
}

void describe(Pile& pile, AnyVisitor auto& v) {
    v.id_or_none(pile.spot.place);
    v.id(pile.spot.carrier, !pile.spot.place);
    v.require(!pile.spot.place || !pile.spot.carrier, "has a pile in two spots");
    v.id(pile.thing);
    v.number(pile.count, any_count);
}

/// The body of those who are made from a template that has no characters at the start.
struct TemplateBody {
    TemplateId made_from{};
    ActorDefinition body{};
};

void describe(TemplateBody& row, AnyVisitor auto& v) {
    v.id(row.made_from);
    v(row.body);
}

/// Each one of a thing lasts only so long, and then vanishes or becomes another.
struct Spoilage {
    ThingId thing{};
    Tick after = 1;
    ThingId into{};
};

void describe(Spoilage& spoilage, AnyVisitor auto& v) {
    v.id(spoilage.thing);
    v.number(spoilage.after, {1, minds::longest_span});
    v.id_or_none(spoilage.into);
}

/// A thing that holds others while it is carried. The limits are those of a `Container`.
struct ContainerDefinition {
    ThingId thing{};
    Weight limit = no_limit;
    Count slots = no_limit;
    std::int64_t contents_percent = 100;
    /// It is sorted. If it is empty, the container takes any thing that can be stowed.
    std::vector<ThingId> accepts{};
};

void describe(ContainerDefinition& container, AnyVisitor auto& v) {
    v.id(container.thing);
    v.number(container.limit, any_limit, {"limit", "The most that its contents may weigh."});
    v.number(container.slots, any_limit, {"slots", "How many stacks it holds."});
    v.number(container.contents_percent, any_percent,
             {"contents_percent", "How much of its contents' weight the carrier feels."});
    v.list(container.accepts);
}

struct ObjectDefinition {
    std::string name;
    /// With neither, the id is free at the start.
    KindId kind{};
    PlaceId start{};
};

void describe(ObjectDefinition& object, AnyVisitor auto& v) {
    v.name(object.name);
    v.id_or_none(object.kind);
    v.id(object.start, static_cast<bool>(object.kind));
    v.require(object.kind || !object.start, "has a place and no kind");
}

}  // namespace steelyard
