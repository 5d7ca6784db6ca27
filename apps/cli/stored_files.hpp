#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/envelope.hpp"
#include "content/file.hpp"
#include "steelyard/session/replay.hpp"

// Reading saves and replays.
namespace steelyard::cli {

class Outputs;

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

/// If the bytes are a save that names another room, returns a sentence that says so.
[[nodiscard]] std::optional<std::string> other_room_of(ByteView bytes, const std::string& room);

/// Adds a room's file, and all that was read through it, to the inputs.
void add_sources(Outputs& outputs, const std::filesystem::path& path, const Room& room);

}  // namespace steelyard::cli
