#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/check/plan.hpp"
#include "cli/replay_folder.hpp"
#include "report/check_report.hpp"

namespace steelyard::cli {

/// The directory that `check --record` fills.
class TraceFiles {
public:
    /// The jobs are those of every shard, so that shards which share the directory agree on the names.
    TraceFiles(Outputs& outputs, const Console& console, const std::string& directory,
               const std::vector<Job>& all_jobs);

    [[nodiscard]] Result<void, Diagnostics> make_directory() { return folder_.make_directory(); }
    /// Writes each of a room's traces as a replay, lists the files in `checked`, and removes the replays of
    /// findings that the room no longer has.
    [[nodiscard]] Result<void, Diagnostics> write(report::CheckedRoom& checked);

private:
    /// Returns the stem for a file and, in a collection, a level. `room` is the room's name, if it can be
    /// read.
    [[nodiscard]] const std::string& stem_of(const std::string& file, std::optional<std::size_t> level,
                                             const std::optional<std::string>& room);

    ReplayFolder folder_;
    std::map<std::pair<std::string, std::optional<std::size_t>>, std::string> stems_;
};

}  // namespace steelyard::cli
