#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "cli/outputs.hpp"

namespace steelyard::cli {

/// A directory that takes the replays of many rooms, each as `STEM.NAME.replay`.
class ReplayFolder {
public:
    /// `outputs` must outlive it.
    ReplayFolder(Outputs& outputs, std::filesystem::path directory);

    [[nodiscard]] Result<void, Diagnostics> make_directory() { return outputs_.make_directory(directory_); }
    /// Rooms from different directories may share a stem, and one must not replace the other's files.
    [[nodiscard]] std::string unused_stem(const std::string& plain);
    /// Returns the file's path.
    [[nodiscard]] Result<std::string, Diagnostics> write(const std::string& stem, const std::string& name,
                                                         ByteView replay);

    using StaleTest = std::function<bool(const std::string& name, const std::filesystem::path& path)>;
    /// Removes a stem's replays that an earlier run left, that this one has not written again, and that
    /// `is_stale`. Left there, they would show faults that have been mended.
    [[nodiscard]] Result<void, Diagnostics> remove_stale(const std::string& stem, const StaleTest& is_stale);

private:
    Outputs& outputs_;
    std::filesystem::path directory_;
    std::set<std::string> stems_;
    /// `STEM.NAME` of each replay that was there at the start and has not been written since.
    std::set<std::string> left_over_;
};

}  // namespace steelyard::cli
