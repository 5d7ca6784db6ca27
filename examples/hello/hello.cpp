// Loads a room, proves it, and plays the checker's solution as a game would.
#include <iostream>
#include <variant>

#include <steelyard/check/check.hpp>
#include <steelyard/content/load.hpp>

using namespace steelyard;

int main(int argc, char** argv) {
    const auto room = load_room(argc > 1 ? argv[1] : "room.toml");
    if (!room) {
        for (const Diagnostic& error : room.error()) std::cerr << error.text() << '\n';
        return 2;
    }

    const CheckResult result = check(*room);
    std::cout << room->name() << ": " << to_string(result.verdict()) << '\n';
    if (!result.solution) return 1;

    World world(*room);
    for (const Command& command : result.solution->commands) {
        world.apply(command);
        std::cout << to_string(*room, command) << '\n';
        for (const Event& event : world.events()) {
            if (const auto* changed = std::get_if<ScaleChanged>(&event)) {
                std::cout << "  the scale shows " << world.readout(changed->scale).text << '\n';
            }
            if (const auto* changed = std::get_if<DoorChanged>(&event)) {
                std::cout << "  " << room->name_of(changed->door)
                          << (changed->is_open ? " opens\n" : " closes\n");
            }
        }
    }
    std::cout << (world.status() == Status::won ? "won\n" : "not yet\n");
}
