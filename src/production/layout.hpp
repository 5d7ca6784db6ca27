#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "production/belts.hpp"

namespace steelyard::production {

/// One way in which a part moves things.
struct Link {
    Port from;
    Port to;
    /// If this is empty, anything passes.
    std::span<const ThingId> only{};
    /// The lane of `to` that things go on. Without one they go on whichever has room, unless they keep
    /// theirs.
    std::optional<Lane> lane{};
    bool keeps_lanes = false;
    /// Whether it passes all but `only`.
    bool is_inverted = false;

    [[nodiscard]] bool passes(ThingId thing) const {
        return only.empty() || std::ranges::binary_search(only, thing) != is_inverted;
    }
};

/// The tables that are worked out once from a factory's definition, which must outlive them.
class Layout {
public:
    /// The parts that put things into a machine, a belt or a place, and those that take things out.
    struct Neighbours {
        std::vector<PartId> givers;
        std::vector<PartId> takers;
    };

    /// All that a machine can make.
    struct Menu {
        std::vector<RecipeId> recipes;
        /// The most of each thing that any one batch uses.
        std::map<ThingId, Count> needs;
    };

    struct Part {
        const std::string& name;
    };

    Layout(const FactoryDefinition& definition, const Recipes& all_recipes);

    [[nodiscard]] PartKind kind_of(PartId part) const {
        if (part.index() >= first_belt_) return PartKind::belt;
        if (part.index() >= first_splitter_) return PartKind::splitter;
        return part.index() >= first_inserter_ ? PartKind::inserter : PartKind::machine;
    }

    // clang-format off
    [[nodiscard]] static PartId part_of(MachineId id) { return PartId{id.index()}; }
    [[nodiscard]] PartId part_of(InserterId id) const { return PartId{first_inserter_ + id.index()}; }
    [[nodiscard]] PartId part_of(SplitterId id) const { return PartId{first_splitter_ + id.index()}; }
    [[nodiscard]] PartId part_of(BeltId id) const { return PartId{first_belt_ + id.index()}; }
    /// For each of these, the part must be of that kind.
    [[nodiscard]] static MachineId as_machine(PartId part) { return MachineId{part.index()}; }
    [[nodiscard]] InserterId as_inserter(PartId part) const { return InserterId{part.index() - first_inserter_}; }
    [[nodiscard]] SplitterId as_splitter(PartId part) const { return SplitterId{part.index() - first_splitter_}; }
    [[nodiscard]] BeltId as_belt(PartId part) const { return BeltId{part.index() - first_belt_}; }
    // clang-format on
    /// It is null for a place.
    [[nodiscard]] PartId part_of(const Port& port) const {
        if (port.belt) return part_of(port.belt);
        return port.machine ? part_of(port.machine) : PartId{};
    }

    [[nodiscard]] Link link_of(InserterId id) const;
    /// From one of a splitter's belts to one of those after it, each given by its index.
    [[nodiscard]] Link link_of(SplitterId id, std::size_t input, std::size_t output) const;
    [[nodiscard]] Link inlet_of(BeltId id) const {
        const Belt& belt = factory.belts[id];
        return {belt.from, {.belt = id}, belt.only, belt.lane};
    }
    [[nodiscard]] Link outlet_of(BeltId id) const {
        const Belt& belt = factory.belts[id];
        return {{.belt = id}, belt.to, {}, belt.to_lane, belt.to.belt && !belt.to_lane};
    }
    [[nodiscard]] std::vector<Link> links_of(PartId part) const;

    [[nodiscard]] const Neighbours& neighbours_of(const Port& port) const {
        return port.belt ? of_belts_[port.belt] : neighbours_of_a_holder(port);
    }
    /// The places that things are taken from or put on.
    [[nodiscard]] const std::map<PlaceId, Neighbours>& places() const { return of_places_; }

    [[nodiscard]] const Menu& menu_of(MachineId machine) const { return menus_[menu_of_[machine]]; }
    /// The ticks of a batch, rounded up.
    [[nodiscard]] Tick duration_of(MachineId machine, RecipeId recipe) const;

    const FactoryDefinition& factory;
    const Recipes& recipes;
    Table<PartId, Part> parts;
    Tracks tracks;

private:
    [[nodiscard]] const Neighbours& neighbours_of_a_holder(const Port& port) const;
    void join(PartId part, const Port& port, std::vector<PartId> Neighbours::* side);
    void list_menus();

    std::size_t first_inserter_;
    std::size_t first_splitter_;
    std::size_t first_belt_;
    Table<BeltId, Neighbours> of_belts_;
    Table<MachineId, Neighbours> of_machines_;
    std::map<PlaceId, Neighbours> of_places_;
    Neighbours none_;
    /// Machines that make the same recipes share a menu.
    std::vector<Menu> menus_;
    Table<MachineId, std::size_t> menu_of_;
};

}  // namespace steelyard::production
