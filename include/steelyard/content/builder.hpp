#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <source_location>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "steelyard/content/diagnostic.hpp"
#include "steelyard/content/file_reader.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// The place that an error points to. It is the calling code's by default, and an editor can give its own.
struct CallSite {
    // NOLINTNEXTLINE(google-explicit-constructor,misc-explicit-constructor): it is a default argument.
    CallSite(std::source_location code) : file(code.file_name()), line(code.line()) {}
    CallSite(std::string name, std::size_t number) : file(std::move(name)), line(number) {}

    std::string file;
    std::size_t line;
};

/// Makes a room, a world or a zone from code. It takes the keys of a TOML file, and has the same limits and
/// errors. `format` may be left out. Nothing is checked until `build`.
class RoomBuilder {
public:
    /// `std::monostate` is an empty table. Text is never parsed as TOML, so it needs no escaping.
    using Value = std::variant<std::monostate, bool, std::int64_t, std::string, std::vector<std::string>>;

    /// The path is not opened. It gives the room's default name, and says where packs and a zone's rooms are.
    explicit RoomBuilder(std::filesystem::path path = "room", CallSite site = std::source_location::current())
        : path_(std::move(path)), site_(std::move(site)) {}

    /// Sets a key such as "things.gem.weight" or "areas[0]". A list's elements count from 0 and are added
    /// in order. A part that holds a dot or a bracket goes in single or double quotes. As in a file, a key
    /// can be set only once.
    RoomBuilder& set(std::string key, Value value = {}, CallSite site = std::source_location::current());
    RoomBuilder& set(std::string key, std::initializer_list<std::string> texts,
                     CallSite site = std::source_location::current());

    /// Makes this a zone, and adds a room that is already built or loaded to its `rooms`.
    RoomBuilder& add_room(const std::string& name, Room room,
                          CallSite site = std::source_location::current());

    /// Fails with every error, each at the call that caused it and starting with that call's key. Any packs
    /// and rooms that are named by path come from `files`.
    [[nodiscard]] Result<Room, Diagnostics> build(const Files& files = {}) const;

private:
    struct Call {
        std::string key;
        Value value;
        CallSite site;
    };

    std::filesystem::path path_;
    CallSite site_;
    std::vector<Call> calls_;
    std::map<std::filesystem::path, Room> rooms_;
};

}  // namespace steelyard
