#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

/// A directory that takes the replays of many rooms.
class ReplayFolder {
public:
    explicit ReplayFolder(std::filesystem::path directory) : directory_(std::move(directory)) {}

    [[nodiscard]] Result<void, Diagnostics> make_directory() const;
    /// Rooms from different directories may share a stem, and one must not replace the other's files.
    [[nodiscard]] std::string unused_stem(const std::string& plain);
    /// Returns the path of `NAME.replay`.
    [[nodiscard]] Result<std::string, Diagnostics> write(const std::string& name, ByteView replay) const;

private:
    std::filesystem::path directory_;
    std::set<std::string> stems_;
};

}  // namespace steelyard::cli
