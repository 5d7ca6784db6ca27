#include "cli/room_files.hpp"

#include <algorithm>

#include "cli/stored_files.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {

namespace fs = std::filesystem;

Result<std::vector<fs::path>, Diagnostics> files_of(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return std::vector{path};
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        // A broken link is kept, to be reported. Opening a pipe or a device could wait for ever.
        std::error_code ignored;
        const bool is_special = entry->is_directory(ignored) || entry->is_other(ignored);
        // What is in these is no room, and is read through the worlds that list it.
        if (entry->path().filename() == "packs") entry.disable_recursion_pending();
        // Editors' locks, and what macOS leaves beside a file on another system's disk.
        const std::string name = entry->path().filename().string();
        const bool is_litter = name.starts_with(".#") || name.starts_with("._");
        if (!is_special && !is_litter && RoomFile::is_room_file(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error || files.empty()) {
        const std::string message =
            error ? "cannot read this directory: " + error.message()
                  : "there is no .toml, .tmx, .tmj, .xsb or .sok file in this directory";
        return fault_of(path, message);
    }
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.generic_string(); });
    return files;
}

}  // namespace steelyard::cli
