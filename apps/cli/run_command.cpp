#include <ostream>
#include <sstream>
#include <utility>

#include "cli/commands.hpp"
#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "report/scene.hpp"
#include "report/turn.hpp"

namespace steelyard::cli {
namespace {

Result<std::string, Diagnostics> read_script(const std::string& path) {
    auto text = content::read_within(path, content::limits::script_bytes);
    const auto objection =
        text ? content::objection_to_text(*text, content::limits::script_bytes) : text.error();
    if (objection) return fault_of(path, *objection);
    return std::move(*text);
}

/// Each answer is flushed before the next line is read, so another program can play through a pair of pipes.
void play_script(PlaySession& session, std::istream& script, bool json, std::ostream& out) {
    const World& world = session.world();
    if (json) out << report::turn_json(world, nullptr) << '\n' << std::flush;
    while (auto line = read_line(script)) {
        if (line->text.starts_with('#') || (line->text.empty() && !line->is_cut_short)) continue;
        const report::Turn turn = line->is_cut_short
                                      ? report::Turn{line->text, std::nullopt, {.reason = Reason::syntax}}
                                      : session.take_turn(line->text);
        if (json) {
            out << report::turn_json(world, &turn);
        } else {
            out << content::printable(turn.line + ": " + report::turn_text(world, turn));
        }
        out << '\n' << std::flush;
    }
}

}  // namespace

ExitStatus run_command(const RunRequest& request, const Console& console) {
    const bool is_piped = request.script == "-";
    const auto script = is_piped ? std::string() : read_script(request.script);
    if (!console.accepts(script)) return ExitStatus::bad_input;
    Outputs outputs;
    if (!is_piped) outputs.add_input(request.script);
    auto session = PlaySession::open(request.session, console, std::move(outputs));
    if (!console.accepts(session)) return ExitStatus::bad_input;

    std::istringstream from_file(*script);
    const bool is_written = session->play(
        [&] { play_script(*session, is_piped ? console.in : from_file, request.json, console.out); });
    if (const World& world = session->world(); !request.json) {
        console.out << '\n'
                    << report::status_text(world)
                    << (report::goal_text(world.room()).empty() ? "" : report::ending_text(world));
    }
    return is_written ? ExitStatus::ok : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
