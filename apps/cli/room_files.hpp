#pragma once

#include <filesystem>
#include <vector>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

/// A file stands for itself, and a directory for the room files under it.
[[nodiscard]] Result<std::vector<std::filesystem::path>, Diagnostics> files_of(
    const std::filesystem::path& path);

}  // namespace steelyard::cli
