#include "steelyard/content/builder.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/room/read_room.hpp"
#include "content/text.hpp"
#include "content/toml/table_writer.hpp"
#include "content/zone/read_zone.hpp"

namespace steelyard {
namespace content {
namespace {

/// A key of a table, or an index into a list.
using KeyPart = std::variant<std::string, std::size_t>;

/// Takes a part off the front of a key: `name`, `'name'`, `"name"` or `[index]`.
KeyPart take_key_part(std::string_view& key, bool is_first) {
    const auto require = [](bool holds) {
        if (!holds) throw TableError("this is not a key; write one like things.gem.weight or areas[0]");
    };
    if (!is_first && key.starts_with('[')) {
        std::size_t index = 0;
        const auto [end, error] = std::from_chars(key.data() + 1, key.data() + key.size(), index);
        key.remove_prefix(static_cast<std::size_t>(end - key.data()));
        require(error == std::errc{} && key.starts_with(']'));
        key.remove_prefix(1);
        return index;
    }
    require(is_first || key.starts_with('.'));
    key.remove_prefix(is_first ? 0 : 1);
    const bool is_quoted = key.starts_with('"') || key.starts_with('\'');
    const std::size_t end =
        is_quoted ? key.find(key.front(), 1) : std::min(key.find_first_of(".["), key.size());
    require(end != 0 && end != std::string_view::npos);
    std::string name(is_quoted ? key.substr(1, end - 1) : key.substr(0, end));
    key.remove_prefix(is_quoted ? end + 1 : end);
    return name;
}

/// Adds one call's value to the tree, along with the tables and lists that lead to it.
void write_call(TableWriter writer, std::string_view key, const RoomBuilder::Value& value,
                TextPosition position) {
    using Kind = Node::Kind;
    static constexpr std::array kinds{Kind::table, Kind::boolean, Kind::whole, Kind::text, Kind::array};
    const auto checked = [](std::string_view text) {
        if (!is_utf8(text)) throw TableError("this text is not UTF-8");
        return std::string(text);
    };
    checked(key);
    for (std::size_t parts = 0; parts == 0 || !key.empty(); ++parts) {
        if (parts == limits::key_parts) {
            throw TableError(fmt::format("a key may have at most {} parts", parts));
        }
        const KeyPart part = take_key_part(key, parts == 0);
        const Kind holder = key.starts_with('[') ? Kind::array : Kind::table;
        const Kind kind = key.empty() ? kinds.at(value.index()) : holder;
        const auto* const name = std::get_if<std::string>(&part);
        writer = name != nullptr ? writer.entry(*name, position, kind)
                                 : writer.element(std::get<std::size_t>(part), position, kind);
    }
    Node& node = writer.node();
    if (node.position != position && node.kind != Kind::table) {
        throw TableError(fmt::format("this key is already set, on line {}", node.position.line));
    }
    if (const auto* flag = std::get_if<bool>(&value)) node.number = *flag ? 1 : 0;
    if (const auto* number = std::get_if<std::int64_t>(&value)) node.number = *number;
    if (const auto* text = std::get_if<std::string>(&value)) node.text = checked(*text);
    if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& text : *texts) writer.append(text_node(checked(text), position));
    }
}

/// The bytes that a call would take in a file, near enough: its key, its texts, and a separator after each.
std::size_t size_in_file(const std::string& key, const RoomBuilder::Value& value) {
    std::size_t size = key.size() + 1;
    if (const auto* text = std::get_if<std::string>(&value)) size += text->size() + 1;
    if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& text : *texts) size += text.size() + 1;
    }
    return size;
}

}  // namespace
}  // namespace content

RoomBuilder& RoomBuilder::set(std::string key, Value value, CallSite site) {
    calls_.push_back({std::move(key), std::move(value), std::move(site)});
    return *this;
}

RoomBuilder& RoomBuilder::set(std::string key, std::initializer_list<std::string> texts, CallSite site) {
    return set(std::move(key), Value(std::vector(texts)), std::move(site));
}

RoomBuilder& RoomBuilder::add_room(const std::string& name, Room room, CallSite site) {
    rooms_.emplace(content::folder_of(path_) / content::utf8_path(name), std::move(room));
    return set("rooms.'" + name + "'", name, std::move(site));
}

Result<Room, Diagnostics> RoomBuilder::build(const Files& files) const {
    using namespace content;
    // A node's position has its call's line, for messages that cite one. Its column identifies the call, from
    // 2 up, since column 1 is where errors about the room as a whole are reported.
    constexpr std::size_t first_call = 2;
    const auto origin_of = [&](TextPosition position) {
        const CallSite& site =
            position.column < first_call ? site_ : calls_.at(position.column - first_call).site;
        return Origin{site.file, site.line};
    };
    const auto load = [&](const std::filesystem::path& member, const ZoneScope& scope) {
        return rooms_.contains(member) ? rooms_.at(member) : load_zone_member(member, files, scope);
    };
    // This tells the builder's errors from those of a file that has the same path.
    const std::string file = content::utf8_text(path_) + " (built in code)";
    auto room = ErrorLog::build(file, [&](ErrorLog& log) {
        Node root;
        const TableWriter top(root);
        std::size_t size = 0;
        for (std::size_t column = first_call; const auto& [key, value, site] : calls_) {
            const TextPosition position{site.line, column++};
            size += size_in_file(key, value);
            if (size > limits::room_file_bytes) log.stop(position, larger_than(limits::room_file_bytes));
            try {
                write_call(top, key, value, position);
            } catch (const TableError& error) {
                log.report(position, error.what());
            }
        }
        log.stop_if_any();
        if (root.find("format") == nullptr) top.set("format", number_node(1));
        RoomContent read = is_zone(root) ? read_zone(root, {}, path_, load, log)
                                         : read_room(root, {}, content::utf8_text(path_.stem()), files, log);
        relocate_origins(read, file, origin_of);
        return read;
    });
    if (room) return room;
    for (Diagnostic& error : room.error()) {
        if (error.file != file) continue;
        if (error.column >= first_call) {
            error.message.insert(0, shortened(calls_.at(error.column - first_call).key, 200) + ": ");
        }
        const Origin origin = origin_of({error.line, error.column});
        error = {origin.file, origin.line, 1, error.message};
    }
    return room;
}

}  // namespace steelyard
