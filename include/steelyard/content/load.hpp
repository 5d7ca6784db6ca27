#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <utility>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "steelyard/content/file_reader.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

namespace content {
struct RoomSource;
}

/// A file of rooms. It is a Tiled map if its name ends in `.tmx`, `.tmj` or `.json`, a Sokoban collection if
/// it ends in `.xsb`, `.sok` or `.txt`, and otherwise a room, a world or a zone in TOML. `open` also takes a
/// cooked room, under any name. Each room is built on request, so an error in one level leaves the others
/// usable.
class RoomFile {
public:
    /// The file, and every file that it refers to, comes from `files`. By default that is the disk.
    [[nodiscard]] static Result<RoomFile, Diagnostics> open(const std::filesystem::path& path,
                                                            Files files = {});
    /// Takes UTF-8 text that is already in memory. The path is not opened. It gives the kind of file, names
    /// it in errors, and says where to find packs, a zone's rooms, and a map's tilesets and templates.
    [[nodiscard]] static Result<RoomFile, Diagnostics> from_text(std::string text,
                                                                 const std::filesystem::path& path,
                                                                 Files files = {});

    /// Whether a search of a directory should pick this file up. It should for `.toml`, `.tmx`, `.tmj`,
    /// `.xsb` and `.sok`, in upper or lower case.
    [[nodiscard]] static bool is_room_file(const std::filesystem::path& path);

    /// Whether this is a Sokoban collection.
    [[nodiscard]] bool is_collection() const;
    /// The number of levels in a collection. It is 1 for any other file.
    [[nodiscard]] std::size_t levels() const;
    /// Builds a level, counted from 1. It fails with every error that the room has.
    [[nodiscard]] Result<Room, Diagnostics> room(std::size_t level = 1) const;

private:
    explicit RoomFile(std::shared_ptr<const content::RoomSource> source) : source_(std::move(source)) {}

    std::shared_ptr<const content::RoomSource> source_;
};

/// Opens a file and builds one of its rooms.
[[nodiscard]] Result<Room, Diagnostics> load_room(const std::filesystem::path& path, std::size_t level = 1,
                                                  const Files& files = {});

/// Reads needs, characters and objects for `Minds`, from a file that has no map.
[[nodiscard]] Result<Cast, Diagnostics> load_cast(const std::filesystem::path& path, const Files& files = {});

}  // namespace steelyard
