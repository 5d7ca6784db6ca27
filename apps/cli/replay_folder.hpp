#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/outputs.hpp"

namespace steelyard::cli {

/// A directory that takes the replays of many rooms, each as `STEM.NAME.replay`. A replay belongs to the room
/// whose name it holds, and no other room replaces or removes it.
class ReplayFolder {
public:
    /// Whether the last part of a file's name is one that this command gives.
    using NameTest = bool (*)(std::string_view name);

    /// `outputs` and `console` must outlive it. `is_ours` passes each NAME that the command can write.
    ReplayFolder(Outputs& outputs, const Console& console, std::filesystem::path directory, NameTest is_ours);

    [[nodiscard]] Result<void, Diagnostics> make_directory() { return outputs_.make_directory(directory_); }
    /// Returns the first of `plain`, `plain~2` and so on that no run has given to another room. A room that
    /// cannot be read has no name, but still takes a stem.
    [[nodiscard]] std::string take_stem(const std::string& plain, const std::optional<std::string>& room);
    /// Returns the file's path.
    [[nodiscard]] Result<std::string, Diagnostics> write(const std::string& stem, const std::string& room,
                                                         const std::string& name, ByteView replay);

    using StaleTest = std::function<bool(const std::string& name, const std::filesystem::path& path)>;
    /// Removes the room's replays that an earlier run left, that this run has not rewritten, and for which
    /// `is_stale` is true. It names each on the console. Left there, they would show faults that have been
    /// fixed.
    [[nodiscard]] Result<void, Diagnostics> remove_stale(const std::string& stem, const std::string& room,
                                                         const StaleTest& is_stale);

private:
    [[nodiscard]] std::filesystem::path path_of(const std::string& stem, const std::string& name) const;
    /// The NAME of each of a stem's files that is left over.
    [[nodiscard]] std::vector<std::string> left_over_of(const std::string& stem) const;
    /// The name of the room in a replay file, cached on first use. It is empty if the file is no readable
    /// replay.
    [[nodiscard]] const std::optional<std::string>& room_in(const std::filesystem::path& path);
    /// Whether a stem has replays, and none of them is this room's.
    [[nodiscard]] bool is_of_others(const std::string& stem, const std::string& room);

    Outputs& outputs_;
    const Console& console_;
    std::filesystem::path directory_;
    NameTest is_ours_;
    std::set<std::string> stems_;
    /// `STEM.NAME` of each replay that was there at the start and has not been written since.
    std::set<std::string> left_over_;
    std::map<std::filesystem::path, std::optional<std::string>> rooms_;
};

/// Removes a word, and a number of 1 to `most` digits after it, from the front of a text. It is false if they
/// are not there.
[[nodiscard]] bool take_numbered(std::string_view& text, std::string_view word, std::size_t most);

}  // namespace steelyard::cli
