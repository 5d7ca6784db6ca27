#include <algorithm>

#include "cells/definition.hpp"
#include "cells/material_table.hpp"

namespace steelyard::cells {
namespace {

/// It is worded to follow the name of what is at fault, and is empty if nothing is.
using Flaw = std::string;

constexpr bool is_within(std::int64_t value, Range range) {
    return value >= range.low && value <= range.high;
}

constexpr bool is_temperature(Degrees degrees) {
    return is_within(degrees, any_degrees);
}

Flaw flaw_in_name(const CellRules& rules, const std::string& name) {
    return find_material(rules, name) ? Flaw{} : "names '" + name + "', which is no material";
}

Flaw flaw_in(const CellRules& rules, const Material& material, const std::optional<PhaseChange>& change) {
    if (!change) return {};
    if (material.holds_temperature) return "holds its temperature, so it can never be heated or cooled";
    if (!is_temperature(change->at)) return "must change at a temperature from -273 to 8000";
    const MaterialId into = find_material(rules, change->into);
    if (!into) return flaw_in_name(rules, change->into);
    if (material.name == "air" || into == the_air) {
        return "turns into or out of air, which only a reaction can do";
    }
    if (rules.materials[into.index()].weight == material.weight) return {};
    return "turns into '" + change->into + "', which must have the same weight, so that none is lost";
}

Flaw flaw_in(const CellRules& rules, const Material& material) {
    if (material.name.empty()) return "has no name";
    if (std::ranges::count(rules.materials, material.name, &Material::name) > 1) return "is there twice";
    if (!is_within(material.density, any_density)) return "must have a density from 0 to 1,000,000";
    if (!is_within(material.weight, any_cell_weight)) return "must weigh from 0 to 1,000,000";
    if (!is_within(material.conductivity, any_conductivity)) return "must have a conductivity from 0 to 255";
    if (!is_within(material.color, any_color)) return "must have a color from 0 to 0xFFFFFF";
    if (!is_temperature(material.temperature.value_or(0))) return "must have a temperature from -273 to 8000";
    if (material.holds_temperature && !material.temperature) return "needs a temperature to hold";
    if (material.name == "air" && (material.kind != Material::Kind::gas || material.weight != 0)) {
        return "must be a gas that weighs 0";
    }
    if (material.name == "wall" && material.kind != Material::Kind::solid) return "must be a solid";
    if (material.heated && material.cooled && material.cooled->at > material.heated->at) {
        return "would be both heated and cooled at one temperature";
    }
    const Flaw heated = flaw_in(rules, material, material.heated);
    return heated.empty() ? flaw_in(rules, material, material.cooled) : heated;
}

/// Whether a material that is kept at a temperature never stops changing.
bool flickers(const CellRules& rules, const Material* material, Millidegrees temperature) {
    for (std::size_t changes = 0; changes <= rules.materials.size(); ++changes) {
        const auto& [heated, cooled] = std::tie(material->heated, material->cooled);
        if (heated && temperature > heated->at * one_degree) {
            material = &rules.materials[find_material(rules, heated->into).index()];
        } else if (cooled && temperature < cooled->at * one_degree) {
            material = &rules.materials[find_material(rules, cooled->into).index()];
        } else {
            return false;
        }
    }
    return true;
}

/// A circle of changes holds over a range that ends at one of its own points, so only those need trying.
bool flickers(const CellRules& rules, const Material& material) {
    return (material.heated && flickers(rules, &material, (material.heated->at * one_degree) + 1)) ||
           (material.cooled && flickers(rules, &material, (material.cooled->at * one_degree) - 1));
}

Flaw flaw_in(const CellRules& rules, const Reaction& reaction) {
    if (reaction.first.empty()) return "has no first material";
    for (const std::string* name :
         {&reaction.first, &reaction.second, &reaction.first_becomes, &reaction.second_becomes}) {
        if (!name->empty() && !find_material(rules, *name)) return flaw_in_name(rules, *name);
    }
    if (reaction.second.empty() && !reaction.second_becomes.empty()) {
        return "has no second material to change";
    }
    if (!is_within(reaction.ticks, any_cell_time)) return "must take from 1 to 10^12 ticks";
    if (!is_temperature(reaction.at_least)) return "must need a temperature from -273 to 8000";
    if (!is_within(reaction.heat, any_change_of_degrees)) return "must give a heat from -8000 to 8000";
    const auto stays = [](const std::string& before, const std::string& after) {
        return after.empty() || after == before;
    };
    const bool is_idle = stays(reaction.first, reaction.first_becomes) &&
                         stays(reaction.second, reaction.second_becomes) && reaction.heat == 0;
    return is_idle ? "changes nothing" : "";
}

Flaw flaw_in(const CellRules& rules, const Weather& weather) {
    for (const Tick time : {weather.spell, weather.year, weather.drop_ticks}) {
        if (!is_within(time, any_cell_time)) return "must have times from 1 to 10^12 ticks";
    }
    if (!is_temperature(weather.summer) || !is_temperature(weather.winter)) {
        return "must have temperatures from -273 to 8000";
    }
    if (!is_within(weather.swing, {0, hottest})) return "must have a swing from 0 to 8000";
    if (!is_within(weather.wet_percent, any_percent)) return "must have a wet_percent from 0 to 100";
    if (weather.rain == "air") return "cannot rain air";
    return weather.rain.empty() ? Flaw{} : flaw_in_name(rules, weather.rain);
}

}  // namespace

std::optional<RuleFault> validate(const CellRules& rules) {
    using Part = RuleFault::Part;
    const auto of_all = [](const char* message) { return RuleFault{.message = message}; };
    if (rules.materials.size() > CellRules::most_materials) {
        return of_all("there may be at most 127 materials, counting air and wall");
    }
    if (find_material(rules, "air") != the_air || find_material(rules, "wall") != the_wall) {
        return of_all("the first two materials must be air and wall");
    }
    if (rules.reactions.size() > CellRules::most_reactions) {
        return of_all("there may be at most 240 reactions");
    }
    if (!is_temperature(rules.temperature)) return of_all("the temperature must be from -273 to 8000");
    const auto in_material = [](const Material& material, const Flaw& flaw) {
        return RuleFault{Part::material, material.name, "the material '" + material.name + "' " + flaw};
    };
    for (const Material& material : rules.materials) {
        if (const Flaw flaw = flaw_in(rules, material); !flaw.empty()) return in_material(material, flaw);
    }
    for (const Material& material : rules.materials) {
        if (flickers(rules, material)) return in_material(material, "would change back and forth for ever");
    }
    for (const Reaction& reaction : rules.reactions) {
        const Flaw flaw = flaw_in(rules, reaction);
        if (flaw.empty()) continue;
        return RuleFault{Part::reaction, reaction.name, "the reaction '" + reaction.name + "' " + flaw};
    }
    const Flaw flaw = rules.weather ? flaw_in(rules, *rules.weather) : Flaw{};
    if (flaw.empty()) return std::nullopt;
    return RuleFault{Part::weather, {}, "the weather " + flaw};
}

}  // namespace steelyard::cells
