#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// A file of rooms: a room or a zone in TOML; a Tiled map if its name ends in `.tmx`, `.tmj` or `.json`; or a
/// Sokoban collection if its name ends in `.xsb`, `.sok` or `.txt`. `open` also takes a cooked room, under
/// any name. Each room is built when asked for, so a fault in one level leaves the others usable.
class RoomFile {
public:
    [[nodiscard]] static Result<RoomFile, Diagnostics> open(const std::filesystem::path& path);
    /// For UTF-8 text that is already in memory. The path is not opened: it gives the kind, names the file,
    /// and says where a zone's rooms and a map's tilesets and templates are.
    [[nodiscard]] static Result<RoomFile, Diagnostics> from_text(std::string text,
                                                                 const std::filesystem::path& path);

    /// Whether a search of a directory should pick this file up: `.toml`, `.tmx`, `.tmj`, `.xsb` and `.sok`,
    /// in any case.
    [[nodiscard]] static bool is_room_file(const std::filesystem::path& path);

    [[nodiscard]] bool is_collection() const;
    /// At least 1.
    [[nodiscard]] std::size_t levels() const;
    /// Levels count from 1. Fails with every error that the room has.
    [[nodiscard]] Result<Room, Diagnostics> room(std::size_t level = 1) const;

private:
    struct Contents;
    explicit RoomFile(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> contents_;
};

/// Opens a file and builds one of its rooms.
[[nodiscard]] Result<Room, Diagnostics> load_room(const std::filesystem::path& path, std::size_t level = 1);

/// Reads needs, characters and objects for `Minds`, from a file that has no map.
[[nodiscard]] Result<Cast, Diagnostics> load_cast(const std::filesystem::path& path);

}  // namespace steelyard
