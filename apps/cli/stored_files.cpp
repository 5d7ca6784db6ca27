#include "cli/stored_files.hpp"

#include <fmt/format.h>

#include "cli/outputs.hpp"
#include "content/limits.hpp"
#include "content/text.hpp"
#include "world/design_notes.hpp"
#include "world/saves.hpp"

namespace steelyard::cli {

Result<Bytes, Diagnostics> read_stored(const std::filesystem::path& path) {
    const auto file = content::read_within(path, content::limits::stored_bytes);
    if (!file) return fault_of(path, file.error());
    return Bytes(file->begin(), file->end());
}

Result<Replay, Diagnostics> read_replay(const std::filesystem::path& path, std::optional<Tick> tick) {
    const auto bytes = read_stored(path);
    if (!bytes) return failure(bytes.error());
    auto replay = of_file(path, Replay::read(*bytes));
    if (replay && tick && (*tick < replay->first_tick() || *tick > replay->last_tick())) {
        return fault_of(path, fmt::format("there is no tick {}; this replay runs from {} to {}", *tick,
                                          replay->first_tick(), replay->last_tick()));
    }
    return replay;
}

std::optional<std::string> other_room_of(ByteView bytes, const std::string& room) {
    const auto save = unsealed<Save>(Format::save, bytes);
    if (!save || save->room_name == room) return std::nullopt;
    return fmt::format("this save was made in {}, not in {}", content::quote(save->room_name),
                       content::quote(room));
}

void add_sources(Outputs& outputs, const std::filesystem::path& path, const Room& room) {
    outputs.add_input(path);
    for (const std::string& file : RoomData::of(room).notes->sources.includes) outputs.add_input(file);
}

}  // namespace steelyard::cli
