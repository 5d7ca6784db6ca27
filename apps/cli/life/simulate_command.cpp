#include <algorithm>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/life/names.hpp"
#include "cli/stored_files.hpp"
#include "minds/definition.hpp"
#include "report/life/simulation.hpp"

namespace steelyard::cli {
namespace {

using Lines = std::vector<report::Chronicle::Line>;

Result<std::vector<ActorId>, Diagnostics> whom_to_follow(const SimulateRequest& request, const Room& room) {
    constexpr std::size_t usually = 8;
    std::vector<ActorId> followed;
    for (const std::string& name : request.who) {
        const auto character = character_named(room, name);
        if (!character) return fault_of(request.sitting.room, character.error());
        followed.push_back(*character);
    }
    for (const ActorId actor : room.actors()) {
        if (request.who.empty() && followed.size() < usually && room.template_of(actor)) {
            followed.push_back(actor);
        }
    }
    if (followed.empty()) {
        return fault_of(request.sitting.room, "this room has no characters; try 'run' or 'play'");
    }
    return followed;
}

void draw(const World& world, const std::vector<ActorId>& followed, Lines& latest, const Console& console) {
    constexpr std::ptrdiff_t shown = 5;
    latest.erase(latest.begin(), latest.end() - std::min(shown, std::ssize(latest)));
    console.turn_page();
    console.out << report::simulation_frame(world, followed, latest) << std::flush;
    console.pause();
}

}  // namespace

ExitStatus simulate_command(const SimulateRequest& request, const Console& console) {
    auto sitting = Sitting::open(request.sitting, console);
    if (!console.accepts(sitting)) return ExitStatus::bad_input;
    const World& world = sitting->world();
    const auto followed = whom_to_follow(request, world.room());
    if (!console.accepts(followed)) return ExitStatus::bad_input;

    report::Chronicle chronicle(*followed);
    report::Census census(world.room());
    const bool is_scrolling = !request.json && !request.watch;
    if (is_scrolling) console.out << report::simulation_heading(world, census) << '\n';
    Lines lines;
    const Tick ticks = request.ticks.value_or(CastData::of(world.room().cast()).settings.day);
    for (Tick done = 1; done <= ticks && world.status() == Status::playing && console.out; ++done) {
        sitting->step();
        census.observe(world);
        for (report::Chronicle::Line& line : request.is_quiet ? Lines{} : chronicle.lines_of(world)) {
            if (is_scrolling) {
                console.out << report::dated(world.room(), line);
            } else {
                lines.push_back(std::move(line));
            }
        }
        if (request.watch && done % request.ticks_a_frame == 0) draw(world, *followed, lines, console);
    }
    if (request.json) {
        console.out << report::simulation_json(world, census, lines) << '\n';
    } else {
        console.out << (request.is_quiet ? "" : "\n") << report::simulation_summary(world, census);
    }
    return console.accepts(sitting->finish()) ? ExitStatus::ok : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
