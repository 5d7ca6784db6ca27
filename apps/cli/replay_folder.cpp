#include "cli/replay_folder.hpp"

#include <fmt/format.h>

#include "content/text.hpp"

namespace steelyard::cli {

namespace fs = std::filesystem;

ReplayFolder::ReplayFolder(Outputs& outputs, fs::path directory)
    : outputs_(outputs), directory_(std::move(directory)) {
    std::error_code error;
    for (fs::directory_iterator entry(directory_, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".replay") left_over_.insert(entry->path().stem().string());
    }
}

std::string ReplayFolder::unused_stem(const std::string& plain) {
    std::string stem = plain;
    for (int copy = 2; !stems_.insert(content::lower_case(stem)).second; ++copy) {
        stem = fmt::format("{}~{}", plain, copy);
    }
    return stem;
}

Result<std::string, Diagnostics> ReplayFolder::write(const std::string& stem, const std::string& name,
                                                     ByteView replay) {
    const fs::path path = directory_ / fmt::format("{}.{}.replay", stem, name);
    left_over_.erase(path.stem().string());
    return make_directory()
        .and_then([&] { return outputs_.write({path, FileKind::replay}, replay); })
        .map([&] { return path.string(); });
}

Result<void, Diagnostics> ReplayFolder::remove_stale(const std::string& stem, const StaleTest& is_stale) {
    const std::string prefix = stem + ".";
    for (auto file = left_over_.lower_bound(prefix); file != left_over_.end() && file->starts_with(prefix);
         ++file) {
        const fs::path path = directory_ / (*file + ".replay");
        if (!is_stale(file->substr(prefix.size()), path)) continue;
        if (auto removed = outputs_.remove({path, FileKind::replay}); !removed) return removed;
    }
    return {};
}

}  // namespace steelyard::cli
