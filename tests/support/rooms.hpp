#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/check/check.hpp"
#include "steelyard/content/load.hpp"

namespace steelyard::test {

/// A path within the project.
[[nodiscard]] std::filesystem::path project_path(std::string_view relative);
[[nodiscard]] std::string read_text(const std::filesystem::path& path);

/// Throws with the errors if the text does not load.
[[nodiscard]] Room room_from(const std::string& text, const std::string& file = "room.toml",
                             std::size_t level = 1);
/// A room of `tests/rooms`, by its stem.
[[nodiscard]] Room case_room(const std::string& stem);
/// A file of `tests/fixtures/release-1`.
[[nodiscard]] std::string fixture_text(const std::string& name);
[[nodiscard]] Bytes fixture_bytes(const std::string& name);
[[nodiscard]] Room fixture_room(const std::string& stem);
/// The world of `tests/fixtures/release-1`, which uses every rule of minds.
[[nodiscard]] std::string hamlet_text();
/// Each as "line:column: message".
[[nodiscard]] std::vector<std::string> errors_in(const std::string& text,
                                                 const std::string& file = "room.toml",
                                                 std::size_t level = 1);

/// Throws if the line makes no sense.
[[nodiscard]] Command command_in(const Room& room, std::string_view line);
/// Reads a line and applies it.
Outcome give(World& world, std::string_view line);
/// Gives each line, and throws if one is refused.
void play(World& world, const std::vector<std::string>& lines);
/// The world after a trace, played from its text.
[[nodiscard]] World played(const Room& room, const Trace& trace);

/// The value, which must be there: it throws with the message otherwise.
template <class T>
T must(Result<T, ReadError> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
[[nodiscard]] T must(std::optional<T> value) {
    if (!value) throw std::runtime_error("there is no value");
    return std::move(*value);
}

/// Empty if there is no error.
template <class T>
[[nodiscard]] std::string error_of(const Result<T, ReadError>& result) {
    return result ? "" : result.error().message;
}

/// The text with the first `from` changed, which must be there.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] std::string with_crlf(std::string_view text);
[[nodiscard]] std::string repeated(std::string_view text, std::size_t times);
/// The same, with each '#' as the number of its copy, from 0.
[[nodiscard]] std::string numbered(std::string_view text, std::size_t times);

}  // namespace steelyard::test
