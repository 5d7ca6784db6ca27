#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "rules/effect.hpp"
#include "steelyard/production/parts.hpp"

namespace steelyard {

constexpr Noun noun_of(RecipeId /*id*/) {
    return "recipe";
}

}  // namespace steelyard

// Recipes, and the parts of a factory.
namespace steelyard::production {

using MachineId = Id<struct MachineTag>;
using InserterId = Id<struct InserterTag>;
using SplitterId = Id<struct SplitterTag>;
using BeltId = Id<struct BeltTag>;

// clang-format off
constexpr Noun noun_of(MachineId /*id*/) { return "machine"; }
constexpr Noun noun_of(InserterId /*id*/) { return "inserter"; }
constexpr Noun noun_of(SplitterId /*id*/) { return "splitter"; }
constexpr Noun noun_of(BeltId /*id*/) { return "belt"; }
// clang-format on

/// The most rows in each table.
inline constexpr std::size_t most_parts = 65'536;
inline constexpr Tick longest_batch = 10'000;
/// In tiles: one belt, and all of a factory's together. A tile takes 64 bytes of state.
inline constexpr Count longest_belt = 4096;
inline constexpr Count most_tiles = 1'000'000;
inline constexpr std::int64_t highest_tier = 4;

struct RecipeDefinition {
    std::string name;
    /// Each is sorted by thing.
    std::vector<ThingCount> inputs{};
    std::vector<ThingCount> outputs{};
    Tick time = 1;
    std::string station{};
    bool grows = false;
};

void describe_amounts(std::vector<ThingCount>& amounts, AnyVisitor auto& v) {
    v.list(amounts, SIZE_MAX, [&](ThingCount& some) {
        v.id(some.thing);
        v.number(some.count, {1, Effect::max_count});
    });
    v.require(std::ranges::adjacent_find(amounts, std::greater_equal{}, &ThingCount::thing) == amounts.end(),
              "lists its things out of order");
}

void describe(RecipeDefinition& recipe, AnyVisitor auto& v) {
    v.name(recipe.name);
    describe_amounts(recipe.inputs, v);
    describe_amounts(recipe.outputs, v);
    v.number(recipe.time, {1, longest_batch}, {"time", "The ticks that a batch takes."});
    v.text(recipe.station, {"station", "The kind of object or of machine at which it is made."});
    v.flag(recipe.grows, {"grows", "It is meant to give back more than it takes, as a crop does."});
}

using Recipes = Table<RecipeId, RecipeDefinition>;

/// Where things come from or go to. It has at most one id.
struct Port {
    MachineId machine{};
    BeltId belt{};
    PlaceId place{};

    constexpr explicit operator bool() const { return machine || belt || place; }
    friend constexpr auto operator<=>(const Port&, const Port&) = default;
};

void describe(Port& port, AnyVisitor auto& v) {
    v.id_or_none(port.machine);
    v.id_or_none(port.belt);
    v.id_or_none(port.place);
    v.require(port.machine ? !port.belt && !port.place : !port.belt || !port.place, "has two ends in one");
}

void describe_filter(std::vector<ThingId>& only, AnyVisitor auto& v) {
    v.list(only);
    v.require(is_strictly_sorted(only), "lists its things out of order");
}

void describe_lane(std::optional<Lane>& lane, AnyVisitor auto& v) {
    v.optional(lane, [&](Lane& side) { v.choice(side, Lane::right); });
}

struct Machine {
    std::string name;
    /// Without a recipe, it makes every recipe of its station.
    RecipeId recipe{};
    std::string station{};
    std::int64_t speed = 100;
    Count buffer = 2;
    Expression condition{1};
};

void describe(Machine& machine, AnyVisitor auto& v) {
    v.name(machine.name);
    v.id_or_none(machine.recipe);
    v.text(machine.station, {"station", "It makes every recipe that has this station."});
    v.number(machine.speed, {1, 100'000}, {"speed", "How fast it works, in percent."});
    v.number(machine.buffer, {1, 1000}, {"buffer", "How many batches of inputs it holds, and of outputs."});
    v.expression(machine.condition, {"if", "It begins a batch only while this holds."});
}

struct Inserter {
    std::string name;
    Port from{};
    Port to{};
    /// If this is empty, it moves anything.
    std::vector<ThingId> only{};
    std::optional<Lane> to_lane{};
    Tick every = 10;
    Expression condition{1};
};

void describe(Inserter& inserter, AnyVisitor auto& v) {
    v.name(inserter.name);
    v(inserter.from);
    v(inserter.to);
    v.require(inserter.from && inserter.to, "lacks an end");
    describe_filter(inserter.only, v);
    describe_lane(inserter.to_lane, v);
    v.number(inserter.every, {1, longest_batch}, {"every", "The ticks from one move to the next."});
    v.expression(inserter.condition, {"if", "It moves things only while this holds."});
}

struct Splitter {
    std::string name;
    std::vector<BeltId> from{};
    std::vector<BeltId> to{};
    /// If there are any, these go to the first belt of `to`, and all else to the second.
    std::vector<ThingId> only{};
    bool has_priority = false;
};

void describe(Splitter& splitter, AnyVisitor auto& v) {
    v.name(splitter.name);
    v.list(splitter.from, 2);
    v.list(splitter.to, 2);
    v.require(!splitter.from.empty() && !splitter.to.empty(), "lacks an end");
    describe_filter(splitter.only, v);
    v.flag(splitter.has_priority, {"priority", "The second belt gets only what the first has no room for."});
}

struct Belt {
    std::string name;
    Count length = 1;
    std::int64_t tier = 1;
    /// The machine or the place that it loads from, if any. `only` and `lane` are about that.
    Port from{};
    std::vector<ThingId> only{};
    std::optional<Lane> lane{};
    Port to{};
    std::optional<Lane> to_lane{};
};

void describe(Belt& belt, AnyVisitor auto& v) {
    v.name(belt.name);
    v.number(belt.length, {1, longest_belt}, {"length", "Its tiles. Each holds four things in each lane."});
    v.number(belt.tier, {1, highest_tier}, {"tier", "It carries 15 things in 60 ticks for each tier."});
    v(belt.from);
    v.require(!belt.from.belt, "loads from a belt");
    describe_filter(belt.only, v);
    describe_lane(belt.lane, v);
    v(belt.to);
    describe_lane(belt.to_lane, v);
}

struct FactoryDefinition {
    Table<MachineId, Machine> machines;
    Table<InserterId, Inserter> inserters;
    Table<SplitterId, Splitter> splitters;
    Table<BeltId, Belt> belts;

    [[nodiscard]] std::size_t size() const {
        return machines.size() + inserters.size() + splitters.size() + belts.size();
    }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] Count tiles() const {
        Count sum = 0;
        for (const Belt& belt : belts) sum = saturating::add(sum, belt.length);
        return sum;
    }
};

void describe(FactoryDefinition& factory, AnyVisitor auto& v) {
    v.table(factory.machines, most_parts);
    v.table(factory.inserters, most_parts);
    v.table(factory.splitters, most_parts);
    v.table(factory.belts, most_parts);
    v.require(factory.tiles() <= most_tiles, "has too many tiles of belt");
}

}  // namespace steelyard::production
