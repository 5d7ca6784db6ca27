#include <optional>
#include <ostream>

#include <fmt/format.h>

#include "cli/play/game.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

using Verb = Command::Verb;

std::optional<Direction> direction_of(Key key) {
    switch (key) {
        case Key::up: return Direction::north;
        case Key::right: return Direction::east;
        case Key::down: return Direction::south;
        case Key::left: return Direction::west;
        default: return std::nullopt;
    }
}

class MapControls {
public:
    MapControls(Game& game, const Console& console) : game_(game), world_(game.world()), console_(console) {}

    void run() {
        while (true) {
            console_.turn_page();
            console_.out << game_.screen() << "\narrows or w a s d: walk and push   t take   p put   e "
                         << (is_at_exit() ? "do or exit" : "do") << "   . wait"
                         << (can_pull() ? "   g pull" : "") << (allows(Command::reset()) ? "   x reset" : "")
                         << (allows(Command::restart()) ? "   r restart" : "")
                         << (game_.has_several_players() ? "\nn next player   h hint" : "\nh hint")
                         << "   u undo   l reload   : type a command   q quit\n";
            const Key key = console_.read_key();
            if (key == Key::quit) return;
            game_.say({});
            obey(key);
        }
    }

private:
    [[nodiscard]] bool allows(const Command& command) const {
        return world_.preview(command).reason != Reason::forbidden;
    }

    [[nodiscard]] bool is_at_exit() const {
        return !RoomData::of(world_.room()).passages_from(world_.place_of(game_.actor())).empty();
    }

    [[nodiscard]] bool can_pull() const {
        const Room& room = world_.room();
        return std::ranges::any_of(room.things(),
                                   [&](ThingId thing) { return room.thing(thing).is_pullable; });
    }

    void obey(Key key) {
        if (const auto direction = direction_of(key)) {
            const Command walk = Command::walk(*direction).by(game_.actor());
            game_.give(world_.preview(walk).reason == Reason::blocked ? Command::push(*direction) : walk);
            return;
        }
        switch (static_cast<char>(key)) {
            case 't':
                give_one_of([](const Command& command) { return command.verb == Verb::take; },
                            "There is nothing to take within reach.");
                break;
            case 'e':
                give_one_of(
                    [](const Command& command) { return command.verb == Verb::act || command.to.place; },
                    "There is nothing to do here.");
                break;
            case 'g':
                give_one_of([](const Command& command) { return command.verb == Verb::pull; },
                            "There is no block to pull.");
                break;
            case 'p': put(); break;
            case '.': game_.give(Command::wait()); break;
            case 'x': game_.give(Command::reset()); break;
            case 'r': game_.give(Command::restart()); break;
            case 'u': game_.undo(); break;
            case 'n': game_.next_player(); break;
            case 'l': game_.reload(); break;
            case 'h': game_.hint(console_); break;
            case ':': give_typed(); break;
            default: break;
        }
    }

    void give_one_of(bool (*is_wanted)(const Command&), const std::string& if_none) {
        std::vector<Command> commands = world_.options(game_.actor());
        std::erase_if(commands, [&](const Command& command) { return !is_wanted(command); });
        if (const auto command = choose(commands, if_none)) game_.give(*command);
    }

    void put() {
        std::vector<Command> commands;
        for (const Pile& pile : world_.piles(Spot::with(game_.actor()))) {
            if (!world_.room().thing(pile.thing).is_kept) commands.push_back(Command::put(pile.thing));
        }
        auto command = choose(commands, "You carry nothing that can be put down.");
        if (!command) return;
        console_.out << "\nWhere? A direction, or space for where you stand.\n";
        const Key key = console_.read_key();
        command->to.direction = direction_of(key);
        game_.say("Cancelled.");
        if (command->to.direction || key == Key::space) game_.give(*command);
    }

    void give_typed() {
        console_.out << "\n: " << std::flush;
        const auto line = read_line(console_.in);
        if (line && !line->text.empty()) game_.give(line->text);
    }

    /// Asks only if there is a choice. Any key that is not on the list cancels.
    std::optional<Command> choose(const std::vector<Command>& commands, const std::string& if_none) {
        constexpr std::string_view keys = "123456789abcdefghijklmnop";
        if (commands.empty()) {
            game_.say(if_none);
            return std::nullopt;
        }
        if (commands.size() == 1) return commands.front();
        console_.out << "\nWhich?\n";
        for (std::size_t index = 0; index < std::min(commands.size(), keys.size()); ++index) {
            console_.out << fmt::format("  {}  {}\n", keys[index], to_string(world_.room(), commands[index]));
        }
        const std::size_t chosen = keys.find(static_cast<char>(console_.read_key()));
        game_.say("Cancelled.");
        return chosen < commands.size() ? std::optional(commands[chosen]) : std::nullopt;
    }

    Game& game_;
    const World& world_;
    const Console& console_;
};

}  // namespace

void play_on_map(Game& game, const Console& console) {
    MapControls(game, console).run();
}

}  // namespace steelyard::cli
