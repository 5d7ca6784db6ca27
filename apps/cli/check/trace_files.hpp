#pragma once

#include "cli/replay_folder.hpp"
#include "report/check_report.hpp"

namespace steelyard::cli {

/// Writes each of a room's traces as a replay, and lists the files in `checked`.
[[nodiscard]] Result<void, Diagnostics> write_traces(ReplayFolder& folder, report::CheckedRoom& checked);

}  // namespace steelyard::cli
