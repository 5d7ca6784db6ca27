#include <charconv>
#include <ostream>

#include <fmt/format.h>

#include "cli/play/game.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

/// The world's options, and for each pile of several, one to move all of it.
std::vector<Command> menu_of(const World& world, ActorId actor) {
    std::vector<Command> menu;
    for (Command command : world.options(actor)) {
        menu.push_back(command);
        if (command.verb == Command::Verb::take) {
            command.amount = world.count(
                Spot::on(command.from.place ? command.from.place : world.place_of(actor)), command.thing);
        } else if (command.verb == Command::Verb::put) {
            command.amount = world.count(Spot::with(actor), command.thing);
        }
        if (command.amount > 1) menu.push_back(command);
    }
    return menu;
}

void draw(const Game& game, const std::vector<Command>& menu, const Console& console) {
    std::vector<std::string> entries;
    entries.reserve(menu.size() + 1);
    // To know what would be refused is to know something of a secret weight.
    const bool has_secrets = !RoomData::of(game.world().room()).secrets.empty();
    for (const Command& command : menu) {
        const bool seems_fine = has_secrets || game.world().preview(command).ok;
        entries.push_back(fmt::format("{:3}  {}{}", entries.size() + 1,
                                      to_string(game.world().room(), command.by(the_player)),
                                      seems_fine ? "" : " (refused)"));
    }
    console.turn_page();
    console.out << game.screen() << '\n';
    // Two columns keep a room of ordinary size on one screen.
    const std::size_t rows = (entries.size() + 1) / 2;
    entries.resize(2 * rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::string& right = entries[row + rows];
        console.out << (right.empty() ? entries[row] : fmt::format("{:41} {}", entries[row], right)) << '\n';
    }
    console.out << "A number or a command; " << (game.has_several_players() ? "n next player, " : "")
                << "h hint, u undo, l reload, q quit. Then Enter: " << std::flush;
}

void obey(Game& game, const std::vector<Command>& menu, const std::string& line, const Console& console) {
    std::size_t number = 0;
    if (line == "u" || line == "undo") {
        game.undo();
    } else if (line == "h" || line == "hint") {
        game.hint(console);
    } else if (line == "n") {
        game.next_player();
    } else if (line == "l" || line == "reload") {
        game.reload();
    } else if (line == "r" || line == "x") {
        game.give(line == "r" ? Command::restart() : Command::reset());
    } else if (std::from_chars(line.data(), line.data() + line.size(), number).ptr !=
               line.data() + line.size()) {
        game.give(line);
    } else if (number >= 1 && number <= menu.size()) {
        game.give(menu[number - 1]);
    } else {
        game.say("Choose a number from the list.");
    }
}

}  // namespace

void play_in_areas(Game& game, const Console& console) {
    while (true) {
        const std::vector<Command> menu = menu_of(game.world(), game.actor());
        draw(game, menu, console);
        const auto line = read_line(console.in);
        if (!line || line->text == "q" || line->text == "quit") return;
        obey(game, menu, line->text, console);
    }
}

}  // namespace steelyard::cli
