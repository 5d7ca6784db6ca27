#include <algorithm>
#include <ostream>

#include "base/mix.hpp"
#include "cli/commands.hpp"
#include "cli/life/names.hpp"
#include "cli/stored_files.hpp"
#include "report/life/simulation.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

using Lines = std::vector<report::Chronicle::Line>;

bool follows_anyone(const SimulateRequest& request, const Room& room) {
    const bool has_only_a_story = RoomData::of(room).has_story() && CastData::of(room.cast()).offers.empty();
    return request.who.empty() && !has_only_a_story && !request.is_only_story;
}

Result<std::vector<ActorId>, Diagnostics> whom_to_follow(const SimulateRequest& request, const World& world) {
    constexpr std::size_t usually = 8;
    const Room& room = world.room();
    std::vector<ActorId> followed;
    for (const std::string& name : request.who) {
        const auto character = character_named(world, name);
        if (!character) return fault_of(request.session.room, character.error());
        followed.push_back(*character);
    }
    for (const ActorId actor : follows_anyone(request, room) ? world.actors() : std::vector<ActorId>{}) {
        if (followed.size() < usually && world.template_of(actor)) followed.push_back(actor);
    }
    const RoomData& data = RoomData::of(room);
    if (followed.empty() && !data.has_story() && data.factory.empty() && data.cast.timers.empty() &&
        !data.matter) {
        return fault_of(request.session.room, "this room has no characters; try 'run' or 'play'");
    }
    return followed;
}

/// Adds the lines of the tick that has just been run.
void tell(const SimulateRequest& request, const World& world, report::Chronicle& chronicle, Lines& lines) {
    if (request.is_quiet) {
        lines.clear();
        return;
    }
    for (report::Chronicle::Line& line : chronicle.lines_of(world)) {
        if (line.is_story || !request.is_only_story) lines.push_back(std::move(line));
    }
}

/// Unless characters were named, a few of those who are added are followed too.
void follow_newcomers(const SimulateRequest& request, const World& world, std::vector<ActorId>& followed,
                      report::Chronicle& chronicle) {
    constexpr std::size_t most = 12;
    for (const Event& event : world.events()) {
        if (const auto* const removed = std::get_if<CharacterRemoved>(&event)) {
            std::erase(followed, removed->actor);
        }
        const auto* const added = std::get_if<CharacterAdded>(&event);
        if (added == nullptr || followed.size() >= most || !follows_anyone(request, world.room())) continue;
        followed.push_back(added->actor);
        chronicle.follow(added->actor);
    }
}

/// Plays for the player: picks a random open option of the oldest prompt that has one. It never picks a
/// standing option.
std::vector<Command> choose_at_random(const World& world, Lines& lines) {
    for (Prompt& prompt : world.busy_for() > 0 && !world.room().template_of(the_player)
                              ? std::vector<Prompt>{}
                              : world.prompts()) {
        std::erase_if(prompt.options, [](const Prompt::Option& option) { return !option.is_open; });
        if (!prompt.event || prompt.options.empty()) continue;
        const Prompt::Option& option =
            prompt.options[static_cast<std::size_t>(mix(world.hash()) % prompt.options.size())];
        lines.push_back({world.tick(), {}, "> " + option.label});
        return {Command::choose(option.event, prompt.roles[0])};
    }
    return {};
}

void print(const Room& room, const Lines& lines, const Console& console) {
    for (const report::Chronicle::Line& line : lines) console.out << report::dated(room, line);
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
    auto session = PlaySession::open(request.session, console);
    if (!console.accepts(session)) return ExitStatus::bad_input;
    const World& world = session->world();
    auto followed = whom_to_follow(request, world);
    if (!console.accepts(followed)) return ExitStatus::bad_input;

    report::Chronicle chronicle(*followed);
    report::SimulationStats stats(world.room());
    const bool is_scrolling = !request.json && !request.watch;
    if (is_scrolling) console.out << report::simulation_heading(world, stats) << '\n';
    Lines lines;
    const Tick ticks = request.ticks.value_or(
        std::max(minds::Settings{}.day, CastData::of(world.room().cast()).settings.day));
    const bool is_written = session->play([&] {
        for (Tick done = 1; done <= ticks && world.status() == Status::playing; ++done) {
            session->step(choose_at_random(world, lines));
            stats.observe(world);
            follow_newcomers(request, world, *followed, chronicle);
            tell(request, world, chronicle, lines);
            if (is_scrolling) print(world.room(), std::exchange(lines, {}), console);
            if (request.watch && done % request.ticks_a_frame == 0) draw(world, *followed, lines, console);
        }
    });
    if (request.json) {
        console.out << report::simulation_json(world, stats, lines) << '\n';
    } else {
        console.out << (request.is_quiet ? "" : "\n") << report::simulation_summary(world, stats);
    }
    return is_written ? ExitStatus::ok : ExitStatus::bad_input;
}

}  // namespace steelyard::cli
