#pragma once

#include <filesystem>
#include <vector>

namespace steelyard::content {

/// What a TOML file says of other files, found without building it.
struct Listing {
    /// A zone's rooms, or a world's packs.
    std::vector<std::filesystem::path> parts;
    /// It has only keys that a pack may have.
    bool may_be_pack = false;
};

/// The result is empty for a file that is not TOML or cannot be read. Loading the file reports why.
[[nodiscard]] Listing listing_of(const std::filesystem::path& file);

}  // namespace steelyard::content
