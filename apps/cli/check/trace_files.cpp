#include "cli/check/trace_files.hpp"

#include <utility>
#include <vector>

#include <fmt/core.h>

#include "cli/stored_files.hpp"
#include "content/text.hpp"
#include "steelyard/session/replay.hpp"

namespace steelyard::cli {
namespace {

Bytes replay_of(const Room& room, const Trace& trace) {
    World world(room);
    Recorder recorder(world);
    for (const Command& command : trace.commands) recorder.apply(world, command);
    return recorder.finish(world);
}

std::vector<std::pair<std::string, const Trace*>> traces_of(const CheckResult& result) {
    std::vector<std::pair<std::string, const Trace*>> traces;
    if (result.solution) traces.emplace_back("solution", &*result.solution);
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

}  // namespace

Result<TraceFiles, Diagnostics> TraceFiles::in(const std::filesystem::path& directory) {
    std::error_code error;
    std::filesystem::create_directories(directory, error);
    if (error) return fault_of(directory, "cannot make this directory: " + error.message());
    TraceFiles files;
    files.directory_ = directory;
    return files;
}

std::string TraceFiles::unused_stem(const report::CheckedRoom& checked) {
    std::string plain = std::filesystem::path(checked.file).stem().string();
    if (checked.level) plain += fmt::format("-{}", *checked.level);
    std::string stem = plain;
    for (int copy = 2; !stems_.insert(content::lower_case(stem)).second; ++copy) {
        stem = fmt::format("{}~{}", plain, copy);
    }
    return stem;
}

Result<void, Diagnostics> TraceFiles::write(report::CheckedRoom& checked) {
    const std::string stem = unused_stem(checked);
    for (const auto& [name, trace] : traces_of(checked.result)) {
        const std::filesystem::path path = directory_ / fmt::format("{}.{}.replay", stem, name);
        if (auto done = write_stored(path, Format::replay, replay_of(checked.room, *trace)); !done) {
            return done;
        }
        checked.replays.emplace_back(name, path.string());
    }
    return {};
}

}  // namespace steelyard::cli
