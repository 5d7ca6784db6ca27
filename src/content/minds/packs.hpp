#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "content/toml/node.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

/// Expands an entry of `packs`. A folder gives the TOML files directly in it, and a file gives itself.
[[nodiscard]] std::vector<std::filesystem::path> pack_files(const std::filesystem::path& path,
                                                            const Files& files);

/// A copy of a file's tree with the things and the vars of its packs among its own, if they have any.
[[nodiscard]] std::optional<Node> with_shared_tables(const Node& root, const Files& files, ErrorLog& log);

}  // namespace steelyard::content
