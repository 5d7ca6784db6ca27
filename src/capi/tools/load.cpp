#include "steelyard/content/load.hpp"

#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"
#include "capi/tools/load.hpp"
#include "content/file.hpp"
#include "content/text.hpp"
#include "steelyard/content/builder.hpp"

namespace steelyard::capi {
namespace {

/// What errors call a room that is built from entries.
constexpr const char* built_room = "room";

/// Gives the key of the entry that caused an error, or null. An error about the whole room has the first
/// entry's line too, but does not start with its key.
const char* key_at_fault(const Diagnostic& error, std::span<const sy_room_entry* const> entries) {
    if (error.file != built_room || error.line > entries.size()) return nullptr;
    const char* const key = entries[error.line - 1]->key;
    return error.line > 1 || error.message.starts_with(content::shortened(key, 200) + ": ") ? key : nullptr;
}

template <class T>
bool is_read(Request& request, const Result<T, Diagnostics>& result,
             std::span<const sy_room_entry* const> entries = {}) {
    if (result || !request) return static_cast<bool>(request);
    std::string message;
    std::vector<sy_diagnostic> diagnostics;
    for (const Diagnostic& error : result.error()) {
        message += (message.empty() ? "" : "\n") + error.text();
        diagnostics.push_back({.file = error.file.c_str(),
                               .line = static_cast<std::int32_t>(error.line),
                               .column = static_cast<std::int32_t>(error.column),
                               .message = error.message.c_str(),
                               .key = key_at_fault(error, entries)});
    }
    request.fail(SY_BAD_CONTENT, message, {}, diagnostics);
    return false;
}

std::shared_ptr<Held<sy_room>> room_in(Request& request, std::string_view path, std::int32_t level,
                                       const auto& open) {
    if (level != SY_NO_ID && !request.is_in_range(level, 1, INT32_MAX, "the level")) return nullptr;
    const auto number = static_cast<std::size_t>(level != SY_NO_ID ? level : 1);
    const Result<RoomFile, Diagnostics> file = open(content::utf8_path(path));
    if (!is_read(request, file)) return nullptr;
    const auto built = file->room(number);
    if (!is_read(request, built)) return nullptr;
    return hold<sy_room>({}, *built, std::string(path),
                         file->is_collection() ? std::optional(number) : std::nullopt);
}

/// Never returns null, which would mean the disk. It copies the files, so call it only within `guarded`.
Files files_from(Request& request, sy_content_file_list list) {
    const auto files = files_in_memory(request.each(list, "a file", [&](const sy_content_file& file) {
        const ByteView bytes = request.items(file.contents, "the address of a file's contents");
        return std::pair(std::string(request.text(file.path, "a file's path")),
                         std::string(bytes.begin(), bytes.end()));
    }));
    return request.accept(files) ? *files : *files_in_memory({});
}

RoomBuilder::Value value_of_entry(Request& request, const sy_room_entry& entry) {
    std::vector<RoomBuilder::Value> values;
    if (entry.text != nullptr) values.emplace_back(entry.text);
    if (entry.number != SY_NONE) values.emplace_back(entry.number);
    if (entry.flag != SY_NO_ID) values.emplace_back(entry.flag != 0);
    if (entry.texts.count > 0) values.emplace_back(request.texts(entry.texts, "an entry's text"));
    if (entry.is_empty_list != 0) values.emplace_back(std::vector<std::string>{});
    request.require(values.size() <= 1, "the entry '" + given(entry.key) + "' has more than one value");
    return values.empty() ? RoomBuilder::Value{} : std::move(values.front());
}

}  // namespace

std::shared_ptr<Held<sy_room>> loaded_room(Request& request, std::string_view path, std::int32_t level,
                                           const Files& files) {
    return room_in(request, path, level, [&](const auto& name) { return RoomFile::open(name, files); });
}

std::shared_ptr<Held<sy_cast>> loaded_cast(Request& request, std::string_view path, const Files& files) {
    const auto read = load_cast(content::utf8_path(path), files);
    return is_read(request, read) ? hold<sy_cast>({}, *read) : nullptr;
}

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

sy_status sy_content_file_init(sy_content_file* file, uint32_t struct_size) {
    return Request::init(file, struct_size, {});
}

sy_status sy_room_entry_init(sy_room_entry* entry, uint32_t struct_size) {
    return Request::init(entry, struct_size, {.number = SY_NONE, .flag = SY_NO_ID});
}

sy_status sy_load_room(const char* path, int32_t level, sy_room** room) {
    Request request;
    const std::string_view file = request.text(path, "the path");
    const auto load = [&] { return loaded_room(request, file, level, nullptr); };
    return request.make(room, guarded(request, load));
}

sy_status sy_load_room_from(sy_content_file_list files, const char* path, int32_t level, sy_room** room) {
    Request request;
    const std::string_view file = request.text(path, "the path");
    const auto load = [&] { return loaded_room(request, file, level, files_from(request, files)); };
    return request.make(room, guarded(request, load));
}

sy_status sy_parse_room(const char* text, const char* path, int32_t level, sy_room** room) {
    Request request;
    const std::string_view source = request.text(text, "the text");
    const auto parse = [&] {
        return room_in(request, path != nullptr ? path : "room.toml", level,
                       [&](const auto& name) { return RoomFile::from_text(std::string(source), name); });
    };
    return request.make(room, guarded(request, parse));
}

sy_status sy_load_cast(const char* path, sy_cast** cast) {
    Request request;
    const std::string_view file = request.text(path, "the path");
    const auto load = [&] { return loaded_cast(request, file, nullptr); };
    return request.make(cast, guarded(request, load));
}

sy_status sy_load_cast_from(sy_content_file_list files, const char* path, sy_cast** cast) {
    Request request;
    const std::string_view file = request.text(path, "the path");
    const auto load = [&] { return loaded_cast(request, file, files_from(request, files)); };
    return request.make(cast, guarded(request, load));
}

sy_status sy_build_room(sy_room_entry_list entries, sy_content_file_list files, sy_room** room) {
    Request request;
    const auto inputs = request.items(entries, "an entry");
    const auto build = [&] {
        RoomBuilder builder(built_room, {built_room, 1});
        std::size_t number = 0;
        for (const sy_room_entry* const entry : inputs) {
            if (!request.has(entry, "an entry")) break;
            builder.set(std::string(request.text(entry->key, "an entry's key")),
                        value_of_entry(request, *entry), {built_room, ++number});
        }
        const auto built = builder.build(files_from(request, files));
        return is_read(request, built, inputs) ? hold<sy_room>({}, *built, built_room) : nullptr;
    };
    return request.make(room, guarded(request, build));
}
