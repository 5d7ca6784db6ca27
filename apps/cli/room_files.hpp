#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

/// A file stands for itself, and a directory for the room files under it, through links too. None is read.
[[nodiscard]] Result<std::vector<std::filesystem::path>, Diagnostics> files_of(
    const std::filesystem::path& path);

struct PassedOver {
    std::filesystem::path file;
    std::string_view reason;  ///< A literal that follows "since".
};

/// What one path of a command line stands for.
struct FoundFiles {
    std::filesystem::path path;
    Result<std::vector<std::filesystem::path>, Diagnostics> files;
    /// The skipped files of a directory that might hold a room.
    std::vector<PassedOver> passed_over{};
};

/// The `files_of` each path, less the parts of the zones and worlds among them, which are read with those. A
/// file that is named is always kept.
[[nodiscard]] std::vector<FoundFiles> find_rooms(std::span<const std::string> paths);

void show_passed_over(const std::vector<PassedOver>& files, const Console& console);

}  // namespace steelyard::cli
