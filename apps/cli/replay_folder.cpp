#include "cli/replay_folder.hpp"

#include <ostream>
#include <utility>

#include <fmt/format.h>

#include "cli/stored_files.hpp"
#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard::cli {

namespace fs = std::filesystem;

bool take_numbered(std::string_view& text, std::string_view word, std::size_t most) {
    const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789", word.size()));
    if (!text.starts_with(word) || end == word.size() || end - word.size() > most) return false;
    text.remove_prefix(end);
    return true;
}

ReplayFolder::ReplayFolder(Outputs& outputs, const Console& console, fs::path directory, NameTest is_ours)
    : outputs_(outputs), console_(console), directory_(std::move(directory)), is_ours_(is_ours) {
    std::error_code error;
    for (fs::directory_iterator entry(directory_, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".replay") {
            left_over_.insert(content::utf8_text(entry->path().stem()));
        }
    }
}

fs::path ReplayFolder::path_of(const std::string& stem, const std::string& name) const {
    return directory_ / fmt::format("{}.{}.replay", stem, name);
}

std::vector<std::string> ReplayFolder::left_over_of(const std::string& stem) const {
    const std::string prefix = stem + ".";
    std::vector<std::string> names;
    for (auto file = left_over_.lower_bound(prefix); file != left_over_.end() && file->starts_with(prefix);
         ++file) {
        std::string name = file->substr(prefix.size());
        if (is_ours_(name)) names.push_back(std::move(name));
    }
    return names;
}

const std::optional<std::string>& ReplayFolder::room_in(const fs::path& path) {
    const auto [entry, is_new] = rooms_.try_emplace(path);
    std::error_code error;
    if (is_new && fs::is_regular_file(path, error)) {
        if (const auto replay = read_replay(path, std::nullopt)) entry->second = replay->room().name();
    }
    return entry->second;
}

bool ReplayFolder::is_of_others(const std::string& stem, const std::string& room) {
    bool has_others = false;
    for (const std::string& name : left_over_of(stem)) {
        const std::optional<std::string>& owner = room_in(path_of(stem, name));
        if (owner == room) return false;
        has_others = has_others || owner.has_value();
    }
    return has_others;
}

std::string ReplayFolder::take_stem(const std::string& plain, const std::optional<std::string>& room) {
    std::string stem = plain;
    for (int copy = 2; stems_.contains(content::lower_case(stem)) || (room && is_of_others(stem, *room));
         ++copy) {
        stem = fmt::format("{}~{}", plain, copy);
    }
    stems_.insert(content::lower_case(stem));
    return stem;
}

Result<std::string, Diagnostics> ReplayFolder::write(const std::string& stem, const std::string& room,
                                                     const std::string& name, ByteView replay) {
    const fs::path path = path_of(stem, name);
    if (const std::optional<std::string>& owner = room_in(path); owner && *owner != room) {
        return fault_of(path,
                        fmt::format("this replay was made in {}, not in {}, so it is left alone; move it or "
                                    "choose another directory",
                                    content::quote(*owner), content::quote(room)));
    }
    left_over_.erase(content::utf8_text(path.stem()));
    return make_directory()
        .and_then([&] { return outputs_.write({path, FileKind::replay}, replay); })
        .map([&] { return content::utf8_text(path); });
}

Result<void, Diagnostics> ReplayFolder::remove_stale(const std::string& stem, const std::string& room,
                                                     const StaleTest& is_stale) {
    for (const std::string& name : left_over_of(stem)) {
        const fs::path path = path_of(stem, name);
        if (room_in(path) != room || !is_stale(name, path)) continue;
        const auto was_removed = outputs_.remove({path, FileKind::replay});
        if (!was_removed) return failure(was_removed.error());
        if (*was_removed) {
            console_.err << content::printable(content::utf8_text(path))
                         << ": removed, since this run did not find it again\n";
        }
    }
    return {};
}

}  // namespace steelyard::cli
