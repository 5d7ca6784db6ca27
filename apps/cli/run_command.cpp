#include <ostream>
#include <sstream>

#include "cli/commands.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "report/scene.hpp"
#include "report/turn.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {
namespace {

Result<std::string, Diagnostics> read_script(const std::string& path) {
    auto text = content::read_file(path, content::limits::script_bytes + 1);
    const auto objection =
        text ? content::objection_to_text(*text, content::limits::script_bytes) : text.error();
    if (objection) return failure(Diagnostics{{.file = path, .message = *objection}});
    return std::move(*text);
}

/// Each answer is flushed before the next line is read, so another program can play through a pair of pipes.
void play_script(const Room& room, std::istream& script, bool json, std::ostream& out) {
    World world(room);
    if (json) out << report::turn_json(world, nullptr) << '\n' << std::flush;
    while (auto line = read_line(script)) {
        if (line->text.starts_with('#') || (line->text.empty() && !line->is_cut_short)) continue;
        const report::Turn turn = line->is_cut_short
                                      ? report::Turn{line->text, std::nullopt, {.reason = Reason::syntax}}
                                      : report::take_turn(world, line->text);
        if (json) {
            out << report::turn_json(world, &turn);
        } else {
            out << content::printable(turn.line) << ": " << report::turn_text(world, turn);
        }
        out << '\n' << std::flush;
    }
    if (json) return;
    out << '\n' << report::status_text(world);
    if (world.status() == Status::playing) {
        out << "The room is not won yet.\n";
    } else {
        out << (world.status() == Status::won ? "The room is won.\n" : "The room is lost.\n");
    }
}

}  // namespace

ExitStatus run_command(const RunRequest& request, const Console& console) {
    const bool is_piped = request.script == "-";
    const auto room = load_room(request.room, request.level);
    const auto script = is_piped ? std::string() : read_script(request.script);
    if (!room) console.show(room.error());
    if (!script) console.show(script.error());
    if (!room || !script) return ExitStatus::bad_input;

    std::istringstream from_file(*script);
    play_script(*room, is_piped ? console.in : from_file, request.json, console.out);
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
