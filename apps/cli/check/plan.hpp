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
    /// True if the command line named it, and false if it was found in a directory.
    bool is_named = true;
};

/// Lists the request's rooms, in order. They are dealt to the shards in turn, which spreads out neighbours of
/// similar size. Files that are skipped in a directory are named on the console, if there is one.
[[nodiscard]] std::vector<Job> plan_jobs(const CheckRequest& request, const Console* console = nullptr);

}  // namespace steelyard::cli
