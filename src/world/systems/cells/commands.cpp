#include "world/commands/commands.hpp"

#include "world/systems/cells/cell_system.hpp"

namespace steelyard {

Reason objection_to_cell_edit(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.materials) return Reason::forbidden;
    if (!command.to.place || command.to.direction) return Reason::syntax;
    if (!room.places.contains(command.to.place)) return Reason::unknown;
    const bool heats = command.verb == Command::Verb::heat;
    const Range range = heats ? any_change_of_degrees : any_cell_amount;
    if (command.amount < range.low || command.amount > range.high) return Reason::amount;
    if (heats) return Reason::none;
    const MaterialId material = cells::find_material(room.materials->rules, command.text);
    if (!material) return Reason::unknown;
    return material == the_air || material == the_wall ? Reason::forbidden : Reason::none;
}

void execute_cell_edit(WorldState& state, const Command& command) {
    auto& system = state.system<CellSystem>();
    const std::span<const PlaceId> place{&command.to.place, 1};
    const MaterialId material = system.view().find(command.text);
    switch (command.verb) {
        case Command::Verb::pour: system.pour(place, material, command.amount); break;
        case Command::Verb::drain: system.drain(place, material, command.amount); break;
        default: system.heat(place, command.amount);
    }
}

}  // namespace steelyard
