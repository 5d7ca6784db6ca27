#pragma once

#include <cstdint>
#include <filesystem>

namespace steelyard::cli {

/// The bytes that searches can take without this process passing a resource limit or that of its control
/// group, where it would be killed. `root` is where /proc and /sys are.
[[nodiscard]] std::uint64_t memory_to_spare(const std::filesystem::path& root = "/");

}  // namespace steelyard::cli
