#include "report/history.hpp"

#include <variant>

#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::report {

History::History(const Room& room, const Trace& trace) {
    const RoomData& data = RoomData::of(room);
    World world(room);
    const auto note_if = [this](bool is_so, std::string_view name) {
        if (is_so) names_.emplace(name);
    };
    const auto note_state = [&] {
        const PlaceId place = world.place_of();
        if (const PlaceId area = room.place(place).area) names_.insert(room.name_of(area));
        note_if(room.is_goal(place), Sources::goal);
        note_if(data.goal.when && holds(WorldState::of(world), data.goal.when->expression), Sources::when);
        for (const SignalId signal : room.signals()) note_if(world.value(signal) != 0, room.name_of(signal));
    };
    note_state();
    for (const DoorId door : room.doors()) note_if(world.is_open(door), room.name_of(door));
    for (const ScaleId scale : room.scales()) note_if(world.is_on(scale), room.name_of(scale));
    for (const Command& command : trace.commands) {
        world.apply(command);
        note_state();
        if (command.action) names_.insert(room.name_of(command.action));
        for (const Event& event : world.events()) {
            if (const auto* const moved = std::get_if<ThingsMoved>(&event)) {
                names_.insert(room.name_of(moved->thing));
            }
            if (const auto* const door = std::get_if<DoorChanged>(&event)) {
                names_.insert(room.name_of(door->door));
            }
            if (const auto* const scale = std::get_if<ScaleChanged>(&event)) {
                names_.insert(room.name_of(scale->scale));
            }
        }
    }
}

}  // namespace steelyard::report
