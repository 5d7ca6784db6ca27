#pragma once

#include "cells/kernels.hpp"
#include "rules/describe.hpp"
#include "steelyard/cells/materials.hpp"

// The descriptions of a grid's rules. They refer to materials by name, so `cells::validate` checks those.
namespace steelyard {

constexpr Noun noun_of(MaterialId /*id*/) {
    return "material";
}

inline constexpr Range any_degrees{coldest, hottest};
inline constexpr Range any_change_of_degrees{-hottest, hottest};
inline constexpr Range any_density{0, 1'000'000};
inline constexpr Range any_cell_weight{0, 1'000'000};
inline constexpr Range any_conductivity{0, cells::conductivity_mask};
inline constexpr Range any_color{0, 0xFFFFFF};
inline constexpr Range any_cell_time{.low = 1};

void describe(PhaseChange& transition, AnyVisitor auto& v) {
    v.number(transition.at, any_degrees);
    v.text(transition.into);
}

void describe(Material& material, AnyVisitor auto& v) {
    v.name(material.name);
    v.choice(material.kind, Material::Kind::gas);
    v.number(material.density, any_density, {"density", "It sinks through what is less dense. Air's is 10."});
    v.number(material.weight, any_cell_weight,
             {"weight", "The weight of one cell, or of one unit of depth."});
    v.number(material.conductivity, any_conductivity, {"conductivity", "How well it passes heat on."});
    v.optional(material.heated);
    v.optional(material.cooled);
    v.optional(material.temperature, [&](Degrees& degrees) { v.number(degrees, any_degrees); });
    v.flag(material.holds_temperature, {"holds_temperature", "It stays at its temperature."});
    v.number(material.color, any_color);
}

void describe(Reaction& reaction, AnyVisitor auto& v) {
    v.name(reaction.name);
    v.text(reaction.first, {"first", "A material.", Key::required});
    v.text(reaction.second, {"second", "The material that must be next to it, if any."});
    v.text(reaction.first_becomes, {"first_becomes", "What the first turns into."});
    v.text(reaction.second_becomes, {"second_becomes", "What the second turns into."});
    v.number(reaction.ticks, any_cell_time, {"ticks", "How long it takes on average.", Key::span});
    v.number(reaction.at_least, any_degrees, {"at_least", "The temperature that the first must have."});
    v.number(reaction.heat, any_change_of_degrees, {"heat", "How much warmer each cell gets."});
}

void describe(Weather& weather, AnyVisitor auto& v) {
    v.number(weather.spell, any_cell_time, {"spell", "How long it stays wet or dry.", Key::span});
    v.number(weather.year, any_cell_time, {"year", "The time from one spring to the next.", Key::span});
    v.number(weather.summer, any_degrees, {"summer", "The temperature at midsummer."});
    v.number(weather.winter, any_degrees, {"winter", "The temperature at midwinter."});
    v.number(weather.swing, {0, hottest}, {"swing", "The most that a spell differs from its season."});
    v.text(weather.rain, {"rain", "The material that falls."});
    v.number(weather.wet_percent, any_percent, {"wet_percent", "The share of spells that are wet."});
    v.number(weather.drop_ticks, any_cell_time,
             {"drop_ticks", "The mean time between drops on one cell.", Key::span});
}

void describe(CellRules& rules, AnyVisitor auto& v) {
    v.table(rules.materials, noun_of(MaterialId{}), CellRules::most_materials);
    v.table(rules.reactions, "reaction", CellRules::most_reactions);
    v.choice(rules.view, CellRules::View::above);
    v.number(rules.temperature, any_degrees, {"temperature", "That of every cell at the start."});
    v.optional(rules.weather);
}

}  // namespace steelyard
