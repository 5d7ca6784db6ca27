#include "cli/room_files.hpp"

#include <algorithm>
#include <optional>
#include <ostream>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "cli/platform.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/listing.hpp"
#include "content/text.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::cli {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// All that is under a directory but directories, sorted. Each directory is entered once, and by its own
/// name rather than a link's where it has both.
Result<std::vector<fs::path>, Diagnostics> entries_under(const fs::path& root) {
    std::vector<fs::path> found;
    std::set<fs::path> entered;
    // Links come last.
    std::set<std::pair<bool, fs::path>> waiting{{false, root}};
    while (!waiting.empty()) {
        const fs::path directory = waiting.extract(waiting.begin()).value().second;
        if (!entered.insert(platform::canonical_path(directory)).second) continue;
        std::error_code error;
        for (fs::directory_iterator entry(directory, error), end; !error && entry != end;
             entry.increment(error)) {
            if (std::error_code ignored; entry->is_directory(ignored)) {
                waiting.emplace(entry->is_symlink(ignored), entry->path());
            } else {
                found.push_back(entry->path());
            }
        }
        if (error) return content::fault_of(directory, "cannot read this directory: " + error.message());
    }
    std::ranges::sort(found, {}, [](const fs::path& file) { return file.generic_string(); });
    return found;
}

/// Whether it is an editor's lock file, or metadata that macOS leaves on another system's disk.
bool is_litter(const fs::path& file) {
    const std::string name = content::utf8_text(file.filename());
    return name.starts_with(".#") || name.starts_with("._");
}

/// Whether to load a file. A broken link is loaded, to be reported. A pipe or a device could block for ever.
bool is_taken(const fs::path& file) {
    std::error_code ignored;
    return RoomFile::is_room_file(file) && !is_litter(file) && !fs::is_other(file, ignored);
}

/// Says why a file is skipped. It is empty if the file is plainly not a room.
std::optional<std::string_view> why_not_taken(const fs::path& file) {
    std::error_code ignored;
    const std::string extension = content::lower_case(content::utf8_text(file.extension()));
    if (!fs::is_regular_file(file, ignored)) {
        if (is_litter(file)) return std::nullopt;
        if (RoomFile::is_room_file(file)) return "it is not a regular file";
        if (!fs::exists(file, ignored)) return "it is a link to nothing";
    } else if (RoomFile::is_room_file(file)) {
        if (load_room(file)) return "its name starts like that of a temporary file; give its path to read it";
    } else if (extension == ".txt") {
        if (RoomFile::open(file)) return "its Sokoban levels are in a .txt file; give its path to read it";
    } else if (extension == ".json") {
        const std::string text = content::read_text(file, content::limits::tiled_bytes).value_or("");
        const auto has = [&](std::string_view key) { return text.find(key) != std::string::npos; };
        if (has(R"("tilewidth")") && has(R"("layers")")) {
            return "it is a Tiled map in a .json file; give its path to read it";
        }
    } else if (extension == ".cooked") {
        return "it is cooked; give its path to read it";
    }
    return std::nullopt;
}

/// Records which of a command line's files list which others as their parts.
class Listings {
public:
    void add(const fs::path& file) {
        const content::Listing listing = content::listing_of(file);
        for (const fs::path& part : listing.parts) listed_.insert(platform::canonical_path(part));
        if (!listing.parts.empty()) listers_.insert(file);
        if (listing.may_be_pack) packs_.insert(file);
    }

    /// A file that has parts is never a part itself, so files that list each other cannot all drop out.
    [[nodiscard]] bool is_part(const fs::path& file) const {
        return !listed_.empty() && listed_.contains(platform::canonical_path(file)) &&
               !listers_.contains(file);
    }

    /// Anywhere but under a folder named "packs", such a file is loaded, and fails unless it is a world.
    [[nodiscard]] bool is_spare_pack(const fs::path& file, const fs::path& root) const {
        const fs::path within = file.lexically_relative(root);
        return packs_.contains(file) && std::ranges::count(within, fs::path("packs")) > 0;
    }

private:
    std::set<fs::path> listed_;
    std::set<fs::path> listers_;
    std::set<fs::path> packs_;
};

/// Keeps those of a directory's entries that are to be loaded.
void keep_rooms(FoundFiles& directory, const Listings& listings) {
    std::vector<fs::path> rooms;
    bool has_parts = false;
    for (const fs::path& file : *directory.files) {
        if (listings.is_part(file)) {
            has_parts = true;
        } else if (listings.is_spare_pack(file, directory.path)) {
            directory.passed_over.push_back({file, "it is a pack that no world here lists"});
        } else if (is_taken(file)) {
            rooms.push_back(file);
        } else if (const auto reason = why_not_taken(file)) {
            directory.passed_over.push_back({file, *reason});
        }
    }
    directory.files = std::move(rooms);
    if (directory.files->empty() && !has_parts) {
        directory.files = content::fault_of(
            directory.path, "there is no .toml, .tmx, .tmj, .xsb or .sok file of a room in this directory");
    }
}

}  // namespace

Result<std::vector<fs::path>, Diagnostics> files_of(const fs::path& path) {
    if (!is_folder(path)) return std::vector{path};
    auto files = entries_under(path);
    if (files) std::erase_if(*files, [](const fs::path& file) { return !is_taken(file); });
    return files;
}

std::vector<FoundFiles> find_rooms(std::span<const std::string> paths) {
    std::vector<FoundFiles> all;
    Listings listings;
    for (const fs::path path : paths) {
        all.push_back({path, is_folder(path) ? entries_under(path) : std::vector{path}});
        for (const fs::path& file : all.back().files.value_or(std::vector<fs::path>{})) {
            if (file == path || is_taken(file)) listings.add(file);
        }
    }
    for (FoundFiles& found : all) {
        if (found.files && is_folder(found.path)) keep_rooms(found, listings);
    }
    return all;
}

void show_passed_over(const std::vector<PassedOver>& files, const Console& console) {
    for (const auto& [file, reason] : files) {
        console.err << fmt::format("{}: passed over, since {}\n",
                                   content::printable(content::utf8_text(file)), reason);
    }
}

}  // namespace steelyard::cli
