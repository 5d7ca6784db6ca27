#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "report/check_report.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

/// A directory that takes the checker's traces as replays.
class TraceFiles {
public:
    /// Makes the directory if need be.
    [[nodiscard]] static Result<TraceFiles, Diagnostics> in(const std::filesystem::path& directory);

    /// Writes each of a room's traces, and lists the files in `checked`.
    [[nodiscard]] Result<void, Diagnostics> write(report::CheckedRoom& checked);

private:
    /// Rooms from different directories may share a stem, and one must not replace the other's files.
    [[nodiscard]] std::string unused_stem(const report::CheckedRoom& checked);

    std::filesystem::path directory_;
    std::set<std::string> stems_;
};

}  // namespace steelyard::cli
