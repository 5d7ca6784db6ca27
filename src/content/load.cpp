#include "steelyard/content/load.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/envelope.hpp"
#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/minds/cast_draft.hpp"
#include "content/room/read_room.hpp"
#include "content/sokoban/collection.hpp"
#include "content/text.hpp"
#include "content/tiled/read_tiled.hpp"
#include "content/zone/read_zone.hpp"
#include "steelyard/world/cooked.hpp"

namespace steelyard {
namespace content {

/// A file that has been read, from which no room has been built yet.
struct RoomSource {
    std::filesystem::path path;
    Files files{};
    std::string text{};
    std::vector<SokobanLevel> levels{};  ///< These point into the text. Only a collection has any.
    std::optional<Room> cooked{};
};

namespace {

using OpenedSource = Result<std::shared_ptr<const RoomSource>, Diagnostics>;

bool is_sokoban(const std::filesystem::path& path) {
    return is_among(extension_of(path), {".xsb", ".sok", ".txt"});
}

bool is_tiled(const std::filesystem::path& path) {
    return is_among(extension_of(path), {".tmx", ".tmj", ".json"});
}

std::size_t size_limit(const std::filesystem::path& path) {
    if (is_tiled(path)) return limits::tiled_bytes;
    return is_sokoban(path) ? limits::collection_bytes : limits::room_file_bytes;
}

OpenedSource source_from_text(std::string text, const std::filesystem::path& path, Files files) {
    if (const auto objection = objection_to_text(text, size_limit(path))) return fault_of(path, *objection);
    auto source = std::make_shared<RoomSource>(RoomSource{path, std::move(files), std::move(text)});
    if (is_sokoban(path)) {
        source->levels = split_collection(without_byte_order_mark(source->text));
        if (source->levels.empty()) return fault_of(path, "there is no Sokoban level in this file");
    }
    return source;
}

OpenedSource open_source(const std::filesystem::path& path, Files files) {
    auto file = read_file(path, std::max(size_limit(path), limits::cooked_bytes) + 1, files);
    if (!file) return fault_of(path, std::move(file.error()));
    const std::optional<Format> format = format_of(bytes_of(*file));
    if (!format) return source_from_text(std::move(*file), path, std::move(files));
    if (format != Format::cooked) {
        return fault_of(path, fmt::format("this is {}, not a room", name_of(*format)));
    }
    if (file->size() > limits::cooked_bytes) return fault_of(path, larger_than(limits::cooked_bytes));
    const auto room = read_cooked_room(bytes_of(*file));
    if (!room) return fault_of(path, room.error().message);
    return std::make_shared<RoomSource>(RoomSource{.path = path, .cooked = *room});
}

/// `zone` is null unless the room is read as part of one.
Result<Room, Diagnostics> build_level(const RoomSource& file, std::size_t level, const ZoneScope* zone) {
    if (file.cooked) return *file.cooked;
    const std::string_view source = without_byte_order_mark(file.text);
    if (is_tiled(file.path)) return read_tiled(source, file.path, file.files, zone);
    const std::string stem = content::utf8_text(file.path.stem());
    return ErrorLog::build(content::utf8_text(file.path), [&](ErrorLog& log) {
        if (!file.levels.empty()) {
            return read_level(file.levels[level - 1], fmt::format("{} {}", stem, level), log);
        }
        const Node root = parse_toml(source, log);
        if (!is_zone(root)) return read_room(root, source, stem, file.files, log, zone);
        if (zone != nullptr) log.stop({}, "this is a zone, and so cannot be one of a zone's rooms");
        const auto load = [&](const auto& member, const ZoneScope& scope) {
            return load_zone_member(member, file.files, scope);
        };
        return read_zone(root, source, file.path, load, log);
    });
}

}  // namespace

Result<Room, Diagnostics> load_zone_member(const std::filesystem::path& path, const Files& files,
                                           const ZoneScope& zone) {
    if (is_special_file(path, files)) return fault_of(path, "this is not a regular file");
    const OpenedSource source = open_source(path, files);
    if (!source) return failure(source.error());
    if ((*source)->levels.size() > 1) {
        return fault_of(path, "this has several levels, and so cannot be one of a zone's rooms");
    }
    return build_level(**source, 1, &zone);
}

}  // namespace content

Result<RoomFile, Diagnostics> RoomFile::open(const std::filesystem::path& path, Files files) {
    return content::open_source(path, std::move(files)).map([](const auto& source) {
        return RoomFile(source);
    });
}

Result<RoomFile, Diagnostics> RoomFile::from_text(std::string text, const std::filesystem::path& path,
                                                  Files files) {
    return content::source_from_text(std::move(text), path, std::move(files)).map([](const auto& source) {
        return RoomFile(source);
    });
}

bool RoomFile::is_room_file(const std::filesystem::path& path) {
    return content::is_among(content::extension_of(path), {".toml", ".tmx", ".tmj", ".xsb", ".sok"});
}

bool RoomFile::is_collection() const {
    return !source_->levels.empty();
}

std::size_t RoomFile::levels() const {
    return is_collection() ? source_->levels.size() : 1;
}

Result<Room, Diagnostics> RoomFile::room(std::size_t level) const {
    if (level >= 1 && level <= levels()) return content::build_level(*source_, level, nullptr);
    return content::fault_of(
        source_->path,
        fmt::format("there is no level {}; this file has {}, counted from 1", level, levels()));
}

Result<Room, Diagnostics> load_room(const std::filesystem::path& path, std::size_t level,
                                    const Files& files) {
    return RoomFile::open(path, files).and_then([&](const RoomFile& file) { return file.room(level); });
}

Result<Cast, Diagnostics> load_cast(const std::filesystem::path& path, const Files& files) {
    const auto text = content::read_text(path, content::limits::pack_bytes, files);
    if (!text) return content::fault_of(path, text.error());
    const std::string_view source = content::without_byte_order_mark(*text);
    const auto read = [&](content::ErrorLog& log) {
        return content::read_cast(content::parse_toml(source, log), source, files, log);
    };
    return content::ErrorLog::run<minds::CastDefinition>(content::utf8_text(path), read).map(CastData::make);
}

}  // namespace steelyard
