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
namespace {

std::string extension_of(const std::filesystem::path& path) {
    return content::lower_case(path.extension().string());
}

bool is_sokoban(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".xsb" || extension == ".sok" || extension == ".txt";
}

bool is_tiled(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

std::size_t size_limit(const std::filesystem::path& path) {
    if (is_tiled(path)) return content::limits::tiled_bytes;
    return is_sokoban(path) ? content::limits::collection_bytes : content::limits::room_file_bytes;
}

}  // namespace

struct RoomFile::Contents {
    [[nodiscard]] Result<Room, Diagnostics> build(std::size_t level, bool may_be_zone) const;
    [[nodiscard]] static Result<Room, Diagnostics> load_member(const std::filesystem::path& member);

    std::filesystem::path path;
    std::string text{};
    std::vector<content::SokobanLevel> levels{};  ///< Views into the text. None in a TOML file.
    std::optional<Room> cooked{};
};

Result<Room, Diagnostics> RoomFile::Contents::build(std::size_t level, bool may_be_zone) const {
    if (cooked) return *cooked;
    const std::string_view source = content::without_byte_order_mark(text);
    if (is_tiled(path)) return content::read_tiled(source, path);
    const std::string stem = path.stem().string();
    return content::ErrorLog::build(path.string(), [&](content::ErrorLog& log) {
        if (!levels.empty()) {
            return content::read_level(levels[level - 1], fmt::format("{} {}", stem, level), log);
        }
        const content::Node root = content::parse_toml(source, log);
        if (!content::is_zone(root)) return content::read_room(root, source, stem, log);
        if (!may_be_zone) log.stop({}, "this is a zone, and so cannot be one of a zone's rooms");
        return content::read_zone(root, source, path, load_member, log);
    });
}

Result<Room, Diagnostics> RoomFile::Contents::load_member(const std::filesystem::path& member) {
    std::error_code ignored;
    if (is_other(member, ignored)) return content::fault_of(member, "this is not a regular file");
    const auto file = RoomFile::open(member);
    if (!file) return failure(file.error());
    if (file->levels() > 1) {
        return content::fault_of(member, "this has several levels, and so cannot be one of a zone's rooms");
    }
    return file->contents_->build(1, false);
}

RoomFile::RoomFile(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Result<RoomFile, Diagnostics> RoomFile::open(const std::filesystem::path& path) {
    auto file = content::read_file(path, std::max(size_limit(path), content::limits::cooked_bytes) + 1);
    if (!file) return content::fault_of(path, std::move(file.error()));
    const ByteView bytes = content::bytes_of(*file);
    const std::optional<Format> format = format_of(bytes);
    if (!format) return from_text(std::move(*file), path);
    if (format != Format::cooked) {
        return content::fault_of(path, fmt::format("this is {}, not a room", name_of(*format)));
    }

    if (const auto objection = content::objection_to_size(*file, content::limits::cooked_bytes)) {
        return content::fault_of(path, *objection);
    }
    const auto room = read_cooked_room(bytes);
    if (!room) return content::fault_of(path, room.error().message);
    return RoomFile(std::make_shared<Contents>(Contents{.path = path, .cooked = *room}));
}

Result<RoomFile, Diagnostics> RoomFile::from_text(std::string text, const std::filesystem::path& path) {
    if (const auto objection = content::objection_to_text(text, size_limit(path))) {
        return content::fault_of(path, *objection);
    }
    auto contents = std::make_shared<Contents>(Contents{path, std::move(text), {}});
    if (is_sokoban(path)) {
        contents->levels = content::split_collection(content::without_byte_order_mark(contents->text));
        if (contents->levels.empty()) {
            return content::fault_of(path, "there is no Sokoban level in this file");
        }
    }
    return RoomFile(std::move(contents));
}

bool RoomFile::is_room_file(const std::filesystem::path& path) {
    const std::string extension = extension_of(path);
    return (extension == ".toml" || is_sokoban(path) || is_tiled(path)) && extension != ".txt" &&
           extension != ".json";
}

bool RoomFile::is_collection() const {
    return !contents_->levels.empty();
}

std::size_t RoomFile::levels() const {
    return is_collection() ? contents_->levels.size() : 1;
}

Result<Room, Diagnostics> RoomFile::room(std::size_t level) const {
    const std::filesystem::path& path = contents_->path;
    if (level < 1 || level > levels()) {
        return content::fault_of(
            path, fmt::format("there is no level {}; this file has {}, counted from 1", level, levels()));
    }
    return contents_->build(level, true);
}

Result<Room, Diagnostics> load_room(const std::filesystem::path& path, std::size_t level) {
    const auto file = RoomFile::open(path);
    if (!file) return failure(file.error());
    return file->room(level);
}

Result<Cast, Diagnostics> load_cast(const std::filesystem::path& path) {
    const auto text = content::read_text(path, content::limits::room_file_bytes);
    if (!text) return content::fault_of(path, text.error());
    const std::string_view source = content::without_byte_order_mark(*text);
    const auto read = [&](content::ErrorLog& log) {
        return content::read_cast(content::parse_toml(source, log), source, log);
    };
    return content::ErrorLog::run<minds::CastDefinition>(path.string(), read).map(CastData::make);
}

}  // namespace steelyard
