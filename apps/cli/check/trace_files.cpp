#include "cli/check/trace_files.hpp"

#include <fmt/format.h>

#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard::cli {
namespace {

Bytes replay_of(const Room& room, const Trace& trace) {
    World world(room, trace.seed);
    Recorder recorder(world);
    for (const Command& command : trace.commands) recorder.apply(world, command);
    return recorder.finish(world);
}

std::vector<std::pair<std::string, const Trace*>> traces_of(const CheckResult& result) {
    std::vector<std::pair<std::string, const Trace*>> traces;
    if (result.solution) traces.emplace_back("solution", &*result.solution);
    if (result.dilemma) traces.emplace_back("dilemma", &result.dilemma->trace);
    for (std::size_t index = 0; index < result.softlocks.size(); ++index) {
        traces.emplace_back(index == 0 ? "softlock" : fmt::format("softlock-{}", index + 1),
                            &result.softlocks[index].trace);
    }
    for (std::size_t index = 0; index < result.warnings.size(); ++index) {
        if (const auto& trace = result.warnings[index].trace) {
            traces.emplace_back(fmt::format("warning-{}", index + 1), &*trace);
        }
    }
    std::size_t number = 0;
    for (const Violation& violation : result.violations) {
        traces.emplace_back(fmt::format("violation-{}", ++number), &violation.trace);
    }
    return traces;
}

bool is_name_of_trace(std::string_view name) {
    if (name == "solution" || name == "softlock") return true;
    const std::string_view word = name.substr(0, name.find('-') + 1);
    return (word == "softlock-" || word == "warning-" || word == "violation-") &&
           !name.substr(word.size()).starts_with('0') && take_numbered(name, word, 9) && name.empty();
}

std::optional<std::string> room_name_of(const Job& job) {
    if (!job.file) return std::nullopt;
    const auto room = job.file->room(job.level);
    return room ? std::optional(room->name()) : std::nullopt;
}

}  // namespace

TraceFiles::TraceFiles(Outputs& outputs, const Console& console, const std::string& directory,
                       const std::vector<Job>& all_jobs)
    : folder_(outputs, console, directory, is_name_of_trace) {
    for (const Job& job : all_jobs) {
        std::ignore = stem_of(content::utf8_text(job.path),
                              job.file && job.file->is_collection() ? std::optional(job.level) : std::nullopt,
                              room_name_of(job));
    }
}

const std::string& TraceFiles::stem_of(const std::string& file, std::optional<std::size_t> level,
                                       const std::optional<std::string>& room) {
    const auto [entry, is_new] = stems_.try_emplace({file, level});
    if (is_new) {
        entry->second = folder_.take_stem(content::utf8_text(std::filesystem::path(file).stem()) +
                                              (level ? fmt::format("-{}", *level) : ""),
                                          room);
    }
    return entry->second;
}

Result<void, Diagnostics> TraceFiles::write(report::CheckedRoom& checked) {
    const std::string& room = checked.room.name();
    const std::string& stem = stem_of(checked.file, checked.level, room);
    for (const auto& [name, trace] : traces_of(checked.result)) {
        const auto path = folder_.write(stem, room, name, replay_of(checked.room, *trace));
        if (!path) return failure(path.error());
        checked.replays.emplace_back(name, *path);
    }
    return folder_.remove_stale(
        stem, room, [&](const std::string& /*name*/, const std::filesystem::path& path) {
            if (!checked.result.stopped_by) return true;
            // A search that was cut short disproves nothing that an earlier one found in the same room.
            const auto earlier = read_replay(path, std::nullopt);
            return earlier && fingerprint(earlier->room()) != fingerprint(checked.room);
        });
}

}  // namespace steelyard::cli
