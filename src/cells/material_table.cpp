#include "cells/material_table.hpp"

#include <utility>

#include "base/compact_sort.hpp"

namespace steelyard::cells {

std::vector<Material> with_built_ins(std::vector<Material> materials) {
    std::vector<Material> all{
        {.name = "air", .kind = Material::Kind::gas, .density = 10, .weight = 0, .conductivity = 100},
        {.name = "wall", .weight = 0, .conductivity = 0, .color = 0x4A4A52}};
    std::array<bool, 2> is_replaced{};
    for (Material& material : materials) {
        const std::size_t built_in = material.name == "air" ? 0 : 1;
        if (material.name == all[built_in].name && !std::exchange(is_replaced[built_in], true)) {
            all[built_in] = std::move(material);
        } else {
            all.push_back(std::move(material));
        }
    }
    return all;
}

MaterialId find_material(const CellRules& rules, std::string_view name) {
    const auto found = std::ranges::find(rules.materials, name, &Material::name);
    return found != rules.materials.end()
               ? MaterialId{static_cast<std::size_t>(found - rules.materials.begin())}
               : MaterialId{};
}

MaterialTable::MaterialTable(CellRules valid) : rules(std::move(valid)), codes(rules.materials.size()) {
    assign_codes();
    for (const MaterialId id : IdRange<MaterialId>(codes.size())) list_traits(id);
    for (const Reaction& reaction : rules.reactions) add_reaction(reaction);
}

void MaterialTable::assign_codes() {
    std::vector<std::pair<std::int64_t, std::size_t>> by_density;
    for (std::size_t id = 0; id < codes.size(); ++id) {
        if (rules.materials[id].kind != Material::Kind::solid) {
            by_density.emplace_back(rules.materials[id].density, id);
        }
    }
    compact_sort(by_density);
    for (const auto& [density, id] : by_density) {
        codes[id] =
            static_cast<Code>(first_solid + (rules.materials[id].kind == Material::Kind::powder ? 1 : 0));
        first_solid += 2;
    }
    Code next = first_solid;
    for (std::size_t id = 0; id < codes.size(); ++id) {
        if (rules.materials[id].kind == Material::Kind::solid) codes[id] = next++;
    }
    air = code_of(the_air);
}

void MaterialTable::list_traits(MaterialId id) {
    const Material& material = rules.materials[id.index()];
    const Code code = code_of(id);
    Traits& own = traits[code];
    own = {.id = id,
           .weight = material.weight,
           .conductivity = static_cast<std::uint8_t>(material.conductivity),
           .holds_temperature = material.holds_temperature};
    ids[code] = static_cast<std::uint8_t>(id.index());
    if (material.heated) {
        own.calm.high = heat_of(material.heated->at * one_degree, conductivity_mask);
        own.heated = code_of(material.heated->into);
    }
    if (material.cooled) {
        own.calm.low = heat_of(material.cooled->at * one_degree, 0);
        own.cooled = code_of(material.cooled->into);
    }
    if (material.temperature) {
        const Millidegrees temperature = *material.temperature * one_degree;
        own.temperature = temperature;
        if (own.holds_temperature) {
            own.calm = {heat_of(temperature, 0), heat_of(temperature, conductivity_mask)};
        }
    }
    if (material.heated || material.cooled || material.holds_temperature) sensitive.push_back(code);

    if (code == air || code >= first_solid || material.kind == Material::Kind::powder) return;
    if (is_from_above()) {
        spreaders.push_back({code, air, static_cast<Code>(air + 1)});
    } else {
        spreaders.push_back(code > air ? Spreader{code, 0, code}
                                       : Spreader{code, static_cast<Code>(code + 1), first_solid});
    }
}

void MaterialTable::add_reaction(const Reaction& reaction) {
    const auto result_of = [this](const std::string& before, const std::string& after) {
        return code_of(after.empty() ? before : after);
    };
    const auto take_part = [this](Code code) {
        traits[code].reactions.push_back(static_cast<std::uint8_t>(reactions.size()));
    };
    CodedReaction coded{.first = code_of(reaction.first),
                        .first_becomes = result_of(reaction.first, reaction.first_becomes)};
    take_part(coded.first);
    if (!reaction.second.empty()) {
        const Code second = code_of(reaction.second);
        coded.second = second;
        coded.second_becomes = result_of(reaction.second, reaction.second_becomes);
        if (second != coded.first) take_part(second);
    }
    reactions.push_back(coded);
}

CalmRange MaterialTable::calm_range_of(const MaterialSet& materials) const {
    CalmRange range;
    for (const Code code : sensitive) {
        if (!materials[ids[code]]) continue;
        range = {std::max(range.low, traits[code].calm.low), std::min(range.high, traits[code].calm.high)};
    }
    return range;
}

bool MaterialTable::can_react(const MaterialSet& materials) const {
    return std::ranges::any_of(reactions, [&](const CodedReaction& reaction) {
        return materials[ids[reaction.first]] && materials[ids[reaction.second.value_or(reaction.first)]];
    });
}

}  // namespace steelyard::cells
