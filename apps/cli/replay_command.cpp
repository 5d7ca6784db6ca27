#include <ostream>
#include <utility>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/progress_file.hpp"
#include "cli/script.hpp"
#include "cli/stored_files.hpp"
#include "report/replay_report.hpp"
#include "steelyard/content/load.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {
namespace {

/// Plays from the first tick, with no key frames, so that the world's profile covers all of it.
World play_through(const Replay& replay, Tick last) {
    World world = replay.world_at(replay.first_tick());
    while (world.tick() < last) world.step(replay.commands_of(world.tick() + 1));
    return world;
}

Result<report::PlayedReplay, Diagnostics> play_again(const ReplayRequest& request, Outputs& outputs) {
    outputs.add_input(request.file);
    const auto replay = read_replay(request.file, request.to);
    if (!replay) return failure(replay.error());
    const Tick last = request.to.value_or(replay->last_tick());
    report::PlayedReplay played{request.file, *replay, replay->world_at(last)};
    if (request.room) {
        const auto room = load_room(*request.room, request.level);
        if (!room) return failure(room.error());
        add_sources(outputs, *request.room, *room);
        if (fingerprint(*room) != fingerprint(replay->room())) {
            // A default that has been corrected gives the same file other content.
            const bool may_be_it = replay->is_from_earlier_version() && room->name() == replay->room().name();
            (may_be_it ? played.doubtful_room : played.other_room) = request.room;
        }
    }
    played.divergence = request.to ? replay->verify_at(last) : replay->verify();
    // The hash that does not match may be a later tick's.
    if (!played.divergence && played.world.tick() < last) played.divergence = replay->verify();
    // The end state of a replay that has desynced cannot be trusted.
    const bool is_distrusted = played.divergence && !played.is_outdated() && !request.to;
    if (request.profile || is_distrusted) {
        World again = play_through(*replay, last);
        if (request.profile) played.profile = again.profile();
        if (is_distrusted) played.world = std::move(again);
    }
    return played;
}

Result<void, Diagnostics> write_save(const std::string& path, const World& world, Tick wanted,
                                     Outputs& outputs, const Console& console) {
    if (world.tick() != wanted) {
        return fault_of(
            path, fmt::format("the state at tick {} is not known, so no save is written; try --to {}", wanted,
                              world.tick()));
    }
    ProgressFile save({path, FileKind::save, world.room().name()});
    auto written = save.write(outputs, world.save());
    save.show_backups(console);
    return written;
}

}  // namespace

ExitStatus replay_command(const ReplayRequest& request, const Console& console) {
    Outputs outputs;
    const auto played = play_again(request, outputs);
    if (!console.accepts(played)) return ExitStatus::bad_input;
    const Tick last = request.to.value_or(played->replay.last_tick());
    // The save comes first, so that a closed pipe cannot lose it.
    if (request.save && !console.accepts(write_save(*request.save, played->world, last, outputs, console))) {
        return ExitStatus::bad_input;
    }
    if (request.list) write_script(played->replay, last, console.out);
    (request.list ? console.err : console.out)
        << (request.json ? report::replay_json(*played) + "\n"
                         : report::replay_text(*played, request.to.has_value()));
    if ((played->is_outdated() || played->doubtful_room) && !played->other_room) return ExitStatus::undecided;
    return played->divergence || played->other_room ? ExitStatus::fault : ExitStatus::ok;
}

}  // namespace steelyard::cli
