#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"
#include "report/replay_report.hpp"
#include "report/scene.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

template <class Test>
std::uint64_t count_commands(const Replay& replay, const Test& counts) {
    std::uint64_t count = 0;
    for (Tick tick = replay.first_tick() + 1; tick <= replay.last_tick(); ++tick) {
        count += static_cast<std::uint64_t>(std::ranges::count_if(replay.commands_of(tick), counts));
    }
    return count;
}

std::string lines_of(const std::vector<Difference>& differences) {
    return first_lines(texts_of(differences, &Difference::text), "      ");
}

/// `sides` says which value is whose.
std::string differences_text(const Divergence& divergence, std::string_view sides) {
    if (divergence.differences.empty()) {
        return "  Only the hashes differ; no key frame shows a value that does.\n";
    }
    const bool is_later = divergence.compared_at != divergence.tick;
    return fmt::format("  {} tick {}, {}:\n{}", is_later ? "In the key frame of" : "At",
                       divergence.compared_at, content::printable(sides), lines_of(divergence.differences));
}

std::string outdated_text(const PlayedReplay& played, bool with_state) {
    std::string text = fmt::format(
        "  Rules have been corrected since, and this version plays it differently from tick {}.\n"
        "  Its commands and its {} are still what happened.\n",
        played.divergence.value_or(Divergence{}).tick, counted(played.key_frames().size(), "key frame"));
    if (with_state) {
        text += fmt::format("  This is the state at tick {}, the latest by then that is known.\n",
                            played.world.tick());
    }
    if (!played.profile.empty()) text += "  The profile is of this version's play, not of the record.\n";
    return text;
}

std::string heading(const PlayedReplay& played, bool is_partial) {
    if (played.other_room) return "was not played in " + *played.other_room;
    if (played.is_outdated() || played.doubtful_room) return "was made by an earlier version of Steelyard";
    if (played.divergence) return fmt::format("diverges at tick {}", played.divergence->tick);
    return is_partial ? fmt::format("matches at tick {}", played.world.tick()) : "matches";
}

std::string comparison_text(const std::string& ours, const std::string& theirs,
                            const std::optional<Divergence>& divergence) {
    const std::string both = content::printable(ours + " and " + theirs);
    if (!divergence) return both + " are the same\n";
    if (divergence->is_from_earlier_version) {
        const std::string cause =
            "  An earlier version of Steelyard made a replay here, and rules have been corrected since.\n";
        if (divergence->differences.empty()) {
            return fmt::format("{} cannot be compared at tick {}\n{}", both, divergence->tick, cause);
        }
        return fmt::format("{} differ at tick {}, but may have been played by different rules\n{}{}", both,
                           divergence->tick, cause,
                           differences_text(*divergence, ours + " against " + theirs));
    }
    for (const Difference& difference : divergence->differences) {
        const auto apart = [&](std::string_view how, std::string_view verb) {
            return printable_line(fmt::format("{} {}: the first {} at tick {}, the second at tick {}", both,
                                              how, verb, difference.ours, difference.theirs));
        };
        if (difference.field == "replay.first_tick") {
            return apart("differ at no tick that they share", "begins");
        }
        if (difference.field == "replay.last_tick") return apart("differ at no tick that they share", "ends");
        if (difference.field == "world.tick") {
            return apart("differ", "is") + lines_of(divergence->differences);
        }
    }
    return fmt::format("{} first differ at tick {}\n{}", both, divergence->tick,
                       differences_text(*divergence, ours + " against " + theirs));
}

}  // namespace

std::string profile_text(const std::vector<SystemWork>& profile) {
    if (profile.empty()) return {};
    constexpr std::string_view row = "{:12}{:>14}{:>12}{:>10}\n";
    std::string text = "\n" + fmt::format(row, "System", "Work", "Worst tick", "Waiting");
    for (const SystemWork& line : profile) {
        text += fmt::format(row, line.system, grouped(line.total), grouped(line.peak), grouped(line.waiting));
    }
    return text;
}

std::string_view PlayedReplay::verdict() const {
    if (other_room) return "other_room";
    if (is_outdated() || doubtful_room) return "earlier_version";
    return divergence ? "diverges" : "matches";
}

std::vector<Tick> PlayedReplay::key_frames() const {
    std::vector<Tick> ticks{replay.key_frame_for(replay.last_tick())};
    while (ticks.back() > replay.first_tick()) ticks.push_back(replay.key_frame_for(ticks.back() - 1));
    std::ranges::reverse(ticks);
    return ticks;
}

std::uint64_t PlayedReplay::commands() const {
    return count_commands(replay, [](const Command& /*command*/) { return true; });
}

std::uint64_t PlayedReplay::host_commands() const {
    return count_commands(replay, [](const Command& command) { return command.is_hosts(); });
}

std::string replay_text(const PlayedReplay& played, bool with_state) {
    const auto& [file, replay, world, divergence, other_room, doubtful_room, profile] = played;
    std::string text = printable_line(fmt::format(
        "{}: {} ({}; ticks {} to {}, {})", file, heading(played, with_state), replay.room().name(),
        replay.first_tick(), replay.last_tick(), counted(played.commands(), "command")));
    if (played.is_outdated()) {
        text += outdated_text(played, with_state);
    } else if (divergence) {
        text += differences_text(*divergence, "this run against the record");
    }
    if (doubtful_room) {
        text += printable_line(fmt::format(
            "  It is not known whether it was played in {}, which that version may have read otherwise.",
            *doubtful_room));
    }
    // An earlier version may have started its worlds otherwise.
    if (!replay.is_from_start() && (!played.is_outdated() || replay.first_tick() != 0)) {
        text += "  It begins in a game in progress, not at the room's start.\n";
    }
    if (const std::uint64_t count = played.host_commands(); count > 0) {
        text += fmt::format("  It has {} that only a host can give.\n", counted(count, "command"));
    }
    if (with_state) {
        text +=
            "\n" + (world.room().is_map() ? map_text(world) : area_text(world)) + "\n" + status_text(world);
    }
    if (!goal_text(world.room()).empty() && (with_state || !divergence)) {
        text += (with_state ? "" : "  ") + ending_text(world);
    }
    return text + profile_text(profile);
}

std::string diff_text(const std::string& ours, const std::string& theirs,
                      const std::optional<Divergence>& divergence, std::optional<bool> same_content) {
    if (same_content.value_or(true)) return comparison_text(ours, theirs, divergence);
    return (divergence
                ? comparison_text(ours, theirs, divergence)
                : content::printable(ours + " and " + theirs) + " have the same state at every tick\n") +
           "  They were played in different rooms, or editions of one. Weights and rules are not compared.\n";
}

}  // namespace steelyard::report
