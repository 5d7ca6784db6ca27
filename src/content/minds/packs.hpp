#pragma once

#include <filesystem>
#include <vector>

namespace steelyard::content {

/// What an entry of `packs` stands for: the file itself, or a folder's own TOML files in order.
[[nodiscard]] std::vector<std::filesystem::path> pack_files(const std::filesystem::path& path);

}  // namespace steelyard::content
