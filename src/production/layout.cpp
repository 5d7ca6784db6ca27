#include "production/layout.hpp"

namespace steelyard::production {

Layout::Layout(const FactoryDefinition& definition, const Recipes& all_recipes)
    : factory(definition),
      recipes(all_recipes),
      first_inserter_(factory.machines.size()),
      first_splitter_(first_inserter_ + factory.inserters.size()),
      first_belt_(first_splitter_ + factory.splitters.size()),
      of_belts_(factory.belts.size()),
      of_machines_(factory.machines.size()) {
    for (const Machine& machine : factory.machines) parts.add({machine.name});
    for (const Inserter& inserter : factory.inserters) parts.add({inserter.name});
    for (const Splitter& splitter : factory.splitters) parts.add({splitter.name});
    for (const Belt& belt : factory.belts) {
        parts.add({belt.name});
        add_track(tracks, belt.length, belt.tier);
    }
    for (const PartId part : parts.ids()) {
        for (const Link& link : links_of(part)) {
            join(part, link.from, &Neighbours::takers);
            join(part, link.to, &Neighbours::givers);
        }
    }
    if (!factory.machines.empty()) list_menus();
}

void Layout::join(PartId part, const Port& port, std::vector<PartId> Neighbours::* side) {
    const auto add_to = [&](Neighbours& neighbours) {
        std::vector<PartId>& joined = neighbours.*side;
        if (joined.empty() || joined.back() != part) joined.push_back(part);
    };
    if (port.belt) add_to(of_belts_[port.belt]);
    if (port.machine) add_to(of_machines_[port.machine]);
    if (port.place) add_to(of_places_[port.place]);
}

/// Each recipe has a menu of its own, by its id, and those of the stations follow.
void Layout::list_menus() {
    menus_.resize(recipes.size());
    std::map<std::string_view, std::size_t> of_stations;
    const auto of_station = [&](std::string_view station) {
        const auto [entry, is_new] = of_stations.try_emplace(station, menus_.size());
        if (is_new) menus_.emplace_back();
        return entry->second;
    };
    for (const RecipeId id : recipes.ids()) {
        for (const std::size_t index : {std::size_t{id.index()}, of_station(recipes[id].station)}) {
            Menu& menu = menus_[index];
            menu.recipes.push_back(id);
            for (const auto [thing, count] : recipes[id].inputs) {
                menu.needs[thing] = std::max(menu.needs[thing], count);
            }
        }
    }
    for (const Machine& machine : factory.machines) {
        menu_of_.add(machine.recipe ? machine.recipe.index() : of_station(machine.station));
    }
}

Link Layout::link_of(InserterId id) const {
    const Inserter& inserter = factory.inserters[id];
    return {inserter.from, inserter.to, inserter.only, inserter.to_lane};
}

Link Layout::link_of(SplitterId id, std::size_t input, std::size_t output) const {
    const Splitter& splitter = factory.splitters[id];
    return {.from = {.belt = splitter.from[input]},
            .to = {.belt = splitter.to[output]},
            .only = splitter.only,
            .keeps_lanes = true,
            .is_inverted = output > 0};
}

std::vector<Link> Layout::links_of(PartId part) const {
    std::vector<Link> links;
    switch (kind_of(part)) {
        case PartKind::machine: break;
        case PartKind::inserter: links.push_back(link_of(as_inserter(part))); break;
        case PartKind::splitter: {
            const Splitter& splitter = factory.splitters[as_splitter(part)];
            for (std::size_t input = 0; input < splitter.from.size(); ++input) {
                for (std::size_t output = 0; output < splitter.to.size(); ++output) {
                    links.push_back(link_of(as_splitter(part), input, output));
                }
            }
            break;
        }
        case PartKind::belt:
            for (const Link& link : {outlet_of(as_belt(part)), inlet_of(as_belt(part))}) {
                if (link.from && link.to) links.push_back(link);
            }
            break;
    }
    return links;
}

const Layout::Neighbours& Layout::neighbours_of_a_holder(const Port& port) const {
    if (port.machine) return of_machines_[port.machine];
    const auto found = of_places_.find(port.place);
    return found != of_places_.end() ? found->second : none_;
}

Tick Layout::duration_of(MachineId machine, RecipeId recipe) const {
    const std::int64_t speed = factory.machines[machine].speed;
    return ((100 * recipes[recipe].time) + speed - 1) / speed;
}

}  // namespace steelyard::production
