#include "cli/check/trace_files.hpp"

#include <utility>
#include <vector>

#include <fmt/core.h>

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

Result<void, Diagnostics> write_traces(ReplayFolder& folder, report::CheckedRoom& checked) {
    std::string plain = std::filesystem::path(checked.file).stem().string();
    if (checked.level) plain += fmt::format("-{}", *checked.level);
    const std::string stem = folder.unused_stem(plain);
    for (const auto& [name, trace] : traces_of(checked.result)) {
        const auto path = folder.write(fmt::format("{}.{}", stem, name), replay_of(checked.room, *trace));
        if (!path) return failure(path.error());
        checked.replays.emplace_back(name, *path);
    }
    return {};
}

}  // namespace steelyard::cli
