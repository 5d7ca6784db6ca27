#include "cli/replay_folder.hpp"

#include <fmt/core.h>

#include "cli/stored_files.hpp"
#include "content/text.hpp"

namespace steelyard::cli {

Result<void, Diagnostics> ReplayFolder::make_directory() const {
    std::error_code error;
    std::filesystem::create_directories(directory_, error);
    if (error) return fault_of(directory_, "cannot make this directory: " + error.message());
    return {};
}

std::string ReplayFolder::unused_stem(const std::string& plain) {
    std::string stem = plain;
    for (int copy = 2; !stems_.insert(content::lower_case(stem)).second; ++copy) {
        stem = fmt::format("{}~{}", plain, copy);
    }
    return stem;
}

Result<std::string, Diagnostics> ReplayFolder::write(const std::string& name, ByteView replay) const {
    const std::filesystem::path path = directory_ / (name + ".replay");
    return make_directory().and_then([&] { return write_stored(path, Format::replay, replay); }).map([&] {
        return path.string();
    });
}

}  // namespace steelyard::cli
