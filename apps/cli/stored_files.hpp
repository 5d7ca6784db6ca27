#pragma once

#include <filesystem>
#include <string>

#include "base/envelope.hpp"
#include "content/file.hpp"
#include "steelyard/session/replay.hpp"

// Saves, replays, cooked rooms and reports on disk.
namespace steelyard::cli {

using content::fault_of;

/// The file's error, if its bytes could not be used.
template <class T>
[[nodiscard]] Result<T, Diagnostics> of_file(const std::filesystem::path& path, Result<T, ReadError> result) {
    return std::move(result).map_error(
        [&](const ReadError& error) { return fault_of(path, error.message).value(); });
}

[[nodiscard]] Result<Bytes, Diagnostics> read_stored(const std::filesystem::path& path);
/// It fails too if a tick is given that the replay does not have.
[[nodiscard]] Result<Replay, Diagnostics> read_replay(const std::filesystem::path& path,
                                                      std::optional<Tick> tick);

/// Whether `write_stored` would work now, so that nobody plays for an hour and then finds that it does not.
[[nodiscard]] Result<void, Diagnostics> can_write_stored(const std::filesystem::path& path, Format format);

/// Leaves either the old file or the whole new one, even if the power fails. It replaces only an empty file
/// or one of the same format, so a slip in the arguments cannot destroy a room or a script.
[[nodiscard]] Result<void, Diagnostics> write_stored(const std::filesystem::path& path, Format format,
                                                     ByteView bytes);

/// It fails if there is such a file already.
[[nodiscard]] Result<void, Diagnostics> write_new(const std::filesystem::path& path, std::string_view text);

[[nodiscard]] bool are_one_file(const std::filesystem::path& first, const std::filesystem::path& second);

/// What tells a report from other files: the ending of its name, or text near its start.
struct ReportKind {
    std::string_view name;
    std::string_view extension;
    std::string_view mark;
};

inline constexpr ReportKind web_page{"a web page", ".html", "<!doctype html"};

/// The same for a report, which replaces only one of its kind.
[[nodiscard]] Result<void, Diagnostics> can_write_report(const std::filesystem::path& path, ReportKind kind);
[[nodiscard]] Result<void, Diagnostics> write_report(const std::filesystem::path& path, ReportKind kind,
                                                     std::string_view text);

}  // namespace steelyard::cli
