#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace steelyard::cli {

/// All that the program writes.
enum class FileKind : std::uint8_t {
    save,
    replay,
    cooked_room,
    log,
    web_page,
    junit,
    sarif,
    new_file,  ///< It replaces nothing at all.
    directory
};

/// A path that is to be written, and what it is to hold.
struct Output {
    std::filesystem::path path;
    FileKind kind;
    /// With this, a save replaces only one that was made in a room of this name.
    std::optional<std::string> room{};
};

/// Why the regular file at the path is not one of that kind, as some version of Steelyard wrote it. A name's
/// ending proves nothing. An empty file is of every kind.
[[nodiscard]] std::optional<std::string> objection_to_contents(const Output& output);

}  // namespace steelyard::cli
