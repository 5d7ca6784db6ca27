#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "steelyard/base/result.hpp"

namespace steelyard::cli {

/// Reads the files of a zip archive that is in memory.
class ZipArchive {
public:
    /// Tests the archive's first bytes.
    [[nodiscard]] static bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

    /// The bytes must outlive it. If they are damaged, each `read` says so.
    explicit ZipArchive(std::string_view bytes);

    /// Reads up to `most` bytes of the file with that name, ignoring case. Fails with a message.
    [[nodiscard]] Result<std::string, std::string> read(const std::string& name, std::size_t most);

    /// What minizip reads from.
    struct Stream {
        std::string_view bytes;
        std::size_t offset = 0;
    };

private:
    std::unique_ptr<Stream> stream_;
    std::unique_ptr<void, int (*)(void*)> archive_;
    /// Where each file is listed, by its name in lower case.
    std::map<std::string, std::uint64_t> entries_;
};

}  // namespace steelyard::cli
