#include <ostream>

#include "cli/commands.hpp"
#include "cli/play/game.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {

ExitStatus play_command(const PlayRequest& request, const Console& console) {
    const auto room = load_room(request.room, request.level);
    if (!room) {
        console.show(room.error());
        return ExitStatus::bad_input;
    }
    Game game(*room);
    if (room->is_map()) {
        play_on_map(game, console);
    } else {
        play_in_areas(game, console);
    }
    console.out << '\n';
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
