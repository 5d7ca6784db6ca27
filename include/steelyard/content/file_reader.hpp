#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "steelyard/base/result.hpp"

namespace steelyard {

/// Gives the loaders files that are not on the disk, such as those in a zip or in an engine's pack. A load
/// that is given a reader gets every file from it, on the calling thread, and never touches the disk.
///
/// Paths are UTF-8 with '/' between the parts. "." and ".." are resolved where possible, and a prefix such as
/// "res://" is kept. The top folder is "", or just that prefix.
class FileReader {
public:
    virtual ~FileReader() = default;

    /// Returns a file's bytes, or a message that says why it cannot. A file with `most` bytes or more is too
    /// large to load, so the reader may stop there.
    [[nodiscard]] virtual Result<std::string, std::string> read(const std::string& path,
                                                                std::size_t most) const = 0;

    /// Returns the names of the files directly in a folder, in any order, or nothing if the path is not a
    /// folder. This finds the packs in a folder, and the project of a Tiled map.
    [[nodiscard]] virtual std::optional<std::vector<std::string>> list(const std::string& folder) const = 0;

protected:
    FileReader() = default;
    FileReader(const FileReader&) = default;
    FileReader& operator=(const FileReader&) = default;
    FileReader(FileReader&&) = default;
    FileReader& operator=(FileReader&&) = default;
};

/// Where a load gets its files. Null means the disk.
using Files = std::shared_ptr<const FileReader>;

/// Makes a reader of files that are in memory, from each one's path and bytes. It fails if two paths name the
/// same file, as "a.toml" and "./a.toml" do.
[[nodiscard]] Result<Files, std::string> files_in_memory(
    std::vector<std::pair<std::string, std::string>> files);

}  // namespace steelyard
