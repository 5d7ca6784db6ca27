#include "cli/check/memory_cap.hpp"

#include <algorithm>
#include <fstream>
#include <string>

#include "cli/platform.hpp"

namespace steelyard::cli {
namespace {

/// Each line of /proc/self/cgroup is "ID:CONTROLLERS:PATH", with no controllers in version 2. A group is held
/// to the limits of those above it too.
std::uint64_t cap_of_control_groups(const std::filesystem::path& root) {
    std::uint64_t least = UINT64_MAX;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                            std::getline(groups, controllers, ':') &&
                                            std::getline(groups, path);) {
        if (!controllers.empty() && controllers != "memory") continue;
        std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
        for (const std::filesystem::path& part : std::filesystem::path(path)) {
            folder /= part.relative_path();
            std::ifstream limit(folder / (controllers.empty() ? "memory.max" : "memory.limit_in_bytes"));
            if (std::uint64_t bytes = 0; limit >> bytes) least = std::min(least, bytes);
        }
    }
    return least;
}

}  // namespace

std::uint64_t memory_to_spare(const std::filesystem::path& root) {
    const std::uint64_t cap = std::min(cap_of_control_groups(root), platform::memory_limit());
    // The rest is for the program, the rooms and the reports.
    constexpr std::uint64_t mebibyte = 1U << 20U;
    return cap / 3 * 2 / mebibyte * mebibyte;
}

}  // namespace steelyard::cli
