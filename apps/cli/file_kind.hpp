#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace steelyard::cli {

/// The kinds of file that the program writes.
enum class FileKind : std::uint8_t {
    save,
    replay,
    cooked_room,
    log,
    web_page,
    junit,
    sarif,
    new_file,  ///< It may not replace any existing file.
    directory
};

/// A path that is to be written, and what it is to hold.
struct Output {
    std::filesystem::path path;
    FileKind kind;
    /// If this is set, a save replaces only one that was made in a room of this name.
    std::optional<std::string> room{};
};

/// Says why the existing file at the path is not one of that kind that Steelyard wrote. It goes by the
/// contents, not by the extension. An empty file counts as any kind.
[[nodiscard]] std::optional<std::string> objection_to_contents(const Output& output);

}  // namespace steelyard::cli
