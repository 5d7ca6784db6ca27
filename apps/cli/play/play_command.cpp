#include <ostream>

#include "cli/commands.hpp"
#include "cli/play/game.hpp"
#include "cli/play/story_controls.hpp"
#include "cli/stored_files.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {

ExitStatus play_command(const PlayRequest& request, const Console& console) {
    auto session = PlaySession::open(request.session, console);
    if (!console.accepts(session)) return ExitStatus::bad_input;
    if (session->world().room().template_of(the_player)) {
        console.show(
            fault_of(request.session.room, "this world has no player; try 'simulate --watch'").value());
        return ExitStatus::bad_input;
    }
    const bool is_written = session->play([&] {
        Game game(*session, request.max_seconds);
        if (game.world().room().is_map()) {
            play_on_map(game, console);
        } else if (RoomData::of(game.world().room()).has_story()) {
            play_story(*session, console);
        } else {
            play_in_areas(game, console);
        }
        console.out << '\n';
    });
    return is_written ? ExitStatus::ok : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
