#include <ostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/stored_files.hpp"
#include "content/text.hpp"
#include "report/replay_report.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {
namespace {

/// Plays from the first tick, with no key frames, so that the world's profile covers all of it.
World play_through(const Replay& replay, Tick last, std::ostream* script) {
    World world = replay.world_at(replay.first_tick());
    while (world.tick() < last) {
        const std::span<const Command> commands = replay.commands_of(world.tick() + 1);
        const std::span<const Outcome> outcomes = world.step(commands);
        for (std::size_t index = 0; script != nullptr && index < commands.size(); ++index) {
            if (index == 0) *script << fmt::format("# tick {}\n", world.tick());
            const Outcome outcome = outcomes[index];
            *script << (outcome.ok ? "" : fmt::format("# refused ({}): ", to_string(outcome.reason)))
                    << content::printable(to_string(replay.room(), commands[index])) << '\n';
        }
    }
    return world;
}

Result<report::PlayedReplay, Diagnostics> play_again(const ReplayRequest& request) {
    const auto replay = read_replay(request.file, request.to);
    if (!replay) return failure(replay.error());
    const Tick last = request.to.value_or(replay->last_tick());
    report::PlayedReplay played{request.file, *replay, replay->world_at(last)};
    if (request.room) {
        const auto room = load_room(*request.room, request.level);
        if (!room) return failure(room.error());
        if (fingerprint(*room) != fingerprint(replay->room())) played.other_room = request.room;
    }
    played.divergence = request.to ? replay->verify_at(last) : replay->verify();
    // What a replay that diverges says of its own end is not to be believed.
    if (request.profile || (played.divergence && !request.to)) {
        played.world = play_through(*replay, last, nullptr);
    }
    if (request.profile) played.profile = played.world.profile();
    return played;
}

}  // namespace

ExitStatus replay_command(const ReplayRequest& request, const Console& console) {
    const auto played = play_again(request);
    if (!console.accepts(played)) return ExitStatus::bad_input;

    if (request.list) play_through(played->replay, played->world.tick(), &console.out);
    (request.list ? console.err : console.out)
        << (request.json ? report::replay_json(*played) + "\n"
                         : report::replay_text(*played, request.to.has_value()));
    if (request.save && !console.accepts(write_stored(*request.save, Format::save, played->world.save()))) {
        return ExitStatus::bad_input;
    }
    return played->divergence || played->other_room ? ExitStatus::fault : ExitStatus::ok;
}

}  // namespace steelyard::cli
