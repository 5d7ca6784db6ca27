#include <charconv>
#include <ostream>

#include <fmt/core.h>

#include "cli/play/game.hpp"

namespace steelyard::cli {
namespace {

/// The world's options, and for each pile of several, one to move all of it.
std::vector<Command> menu_of(const World& world) {
    std::vector<Command> menu;
    for (Command command : world.options()) {
        menu.push_back(command);
        if (command.verb == Command::Verb::take) {
            command.amount = world.count(Spot::on(command.from.place ? command.from.place : world.place_of()),
                                         command.thing);
        } else if (command.verb == Command::Verb::put) {
            command.amount = world.count(Spot::with(the_player), command.thing);
        }
        if (command.amount > 1) menu.push_back(command);
    }
    return menu;
}

void draw(const Game& game, const std::vector<Command>& menu, const Console& console) {
    console.turn_page();
    console.out << game.screen() << '\n';
    std::size_t number = 0;
    for (const Command& command : menu) {
        const Outcome outcome = game.world().preview(command);
        console.out << fmt::format(
            "{:3}  {}{}\n", ++number, to_string(game.world().room(), command),
            outcome.ok ? "" : fmt::format("  (refused: {})", to_string(outcome.reason)));
    }
    console.out << "\nA number or a command; u undo, h hint, r restart, q quit. Then Enter.\n> "
                << std::flush;
}

void obey(Game& game, const std::vector<Command>& menu, const std::string& line) {
    std::size_t number = 0;
    if (line == "u" || line == "undo") {
        game.undo();
    } else if (line == "h" || line == "hint") {
        game.hint();
    } else if (std::from_chars(line.data(), line.data() + line.size(), number).ptr !=
               line.data() + line.size()) {
        game.give(line == "r" ? "restart" : line);
    } else if (number >= 1 && number <= menu.size()) {
        game.give(menu[number - 1]);
    } else {
        game.say("Choose a number from the list.");
    }
}

}  // namespace

void play_in_areas(Game& game, const Console& console) {
    while (true) {
        const std::vector<Command> menu = menu_of(game.world());
        draw(game, menu, console);
        const auto line = read_line(console.in);
        if (!line || line->text == "q" || line->text == "quit") return;
        obey(game, menu, line->text);
    }
}

}  // namespace steelyard::cli
