#pragma once

#include <filesystem>
#include <vector>

#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

/// Expands an entry of `packs`. A folder gives the TOML files directly in it, and a file gives itself.
[[nodiscard]] std::vector<std::filesystem::path> pack_files(const std::filesystem::path& path,
                                                            const Files& files);

}  // namespace steelyard::content
