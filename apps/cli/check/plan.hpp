#pragma once

#include <filesystem>
#include <vector>

#include "cli/commands.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {

/// One room to check, or a path that gave none.
struct Job {
    std::filesystem::path path;
    Result<RoomFile, Diagnostics> file;
    std::size_t level = 1;
};

/// A file stands for itself, and a directory for the room files under it.
[[nodiscard]] Result<std::vector<std::filesystem::path>, Diagnostics> files_of(
    const std::filesystem::path& path);

/// The request's rooms, in order. They are dealt to the shards in turn, so that neighbours, which tend to be
/// alike in size, are spread.
[[nodiscard]] std::vector<Job> plan_jobs(const CheckRequest& request);

}  // namespace steelyard::cli
