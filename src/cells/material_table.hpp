#pragma once

#include <array>
#include <bitset>
#include <memory>
#include <string>
#include <vector>

#include "cells/kernels.hpp"
#include "steelyard/base/result.hpp"

namespace steelyard::cells {

inline constexpr Millidegrees one_degree = 1000;

/// The mean temperature of so many cells that have this much heat in all.
[[nodiscard]] constexpr Degrees nearest_degree(Millidegrees heat, Count cells) {
    const Millidegrees of_a_degree = cells * one_degree;
    return (heat + ((heat < 0 ? -of_a_degree : of_a_degree) / 2)) / of_a_degree;
}

/// By material id.
using MaterialSet = std::bitset<CellRules::most_materials>;

/// Something wrong with a grid's rules, and the material or the reaction that it is in.
struct RuleFault {
    enum class Part : std::uint8_t { rules, material, reaction, weather };

    Part part = Part::rules;
    std::string name{};
    std::string message{};
};

/// Puts air and wall first, as their ids need, and adds each if the list lacks it.
[[nodiscard]] std::vector<Material> with_built_ins(std::vector<Material> materials);
/// The materials must be `with_built_ins`.
[[nodiscard]] std::optional<RuleFault> validate(const CellRules& rules);
[[nodiscard]] MaterialId find_material(const CellRules& rules, std::string_view name);

/// Valid rules, with their names resolved to codes.
struct MaterialTable {
    /// What a tick needs to know of the material that has a code.
    struct Traits {
        MaterialId id = the_wall;
        Weight weight = 0;
        std::uint8_t conductivity = 0;
        /// Outside of this, it turns into one of the two, or goes back to the temperature that it holds.
        CalmRange calm{};
        Code heated = 0;
        Code cooled = 0;
        std::optional<Millidegrees> temperature{};
        bool holds_temperature = false;
        /// Those that it has a part in, by index.
        std::vector<std::uint8_t> reactions{};
    };
    struct CodedReaction {
        Code first = 0;
        std::optional<Code> second{};
        Code first_becomes = 0;
        Code second_becomes = 0;
    };

    explicit MaterialTable(CellRules valid);

    [[nodiscard]] bool has(MaterialId material) const { return material.index() < codes.size(); }
    [[nodiscard]] Code code_of(MaterialId material) const { return codes[material.index()]; }
    [[nodiscard]] Code code_of(std::string_view name) const { return code_of(find_material(rules, name)); }
    [[nodiscard]] bool is_from_above() const { return rules.view == CellRules::View::above; }
    /// Whether it is a powder or a liquid.
    [[nodiscard]] bool is_loose(Code code) const {
        return code < first_solid && rules.materials[traits[code].id.index()].kind != Material::Kind::gas;
    }
    [[nodiscard]] CalmRange calm_range_of(const MaterialSet& materials) const;
    [[nodiscard]] bool can_react(const MaterialSet& materials) const;

    CellRules rules;
    std::vector<Code> codes;
    Code air = 0;
    Code first_solid = 0;
    std::array<Traits, 256> traits;
    /// The same as in `traits`, for the loops that need nothing else.
    std::array<std::uint8_t, 256> ids{};
    std::vector<CodedReaction> reactions;
    /// The liquids and gases other than air.
    std::vector<Spreader> spreaders;
    /// Those that have a calm range.
    std::vector<Code> sensitive;

private:
    void assign_codes();
    void list_traits(MaterialId id);
    void add_reaction(const Reaction& reaction);
};

using SharedMaterials = std::shared_ptr<const MaterialTable>;

}  // namespace steelyard::cells
