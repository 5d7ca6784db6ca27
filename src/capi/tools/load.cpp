#include "steelyard/content/load.hpp"

#include "capi/held.hpp"
#include "capi/tools/guarded.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// As UTF-8, on Windows too.
std::filesystem::path path_of(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

template <class T>
bool is_read(Request& request, const Result<T, Diagnostics>& result) {
    if (result) return true;
    std::string message;
    std::vector<sy_diagnostic> diagnostics;
    for (const Diagnostic& error : result.error()) {
        message += (message.empty() ? "" : "\n") + error.text();
        diagnostics.push_back({.file = error.file.c_str(),
                               .line = static_cast<std::int32_t>(error.line),
                               .column = static_cast<std::int32_t>(error.column),
                               .message = error.message.c_str()});
    }
    request.fail(SY_BAD_CONTENT, message, {}, diagnostics);
    return false;
}

sy_status make_room(Request& request, std::string_view path, std::int32_t level, sy_room** room,
                    const auto& open) {
    if (level != SY_NO_ID) request.is_in_range(level, 1, INT32_MAX, "the level");
    const auto number = static_cast<std::size_t>(level != SY_NO_ID ? level : 1);
    const auto load = [&]() -> std::shared_ptr<Held<sy_room>> {
        const Result<RoomFile, Diagnostics> file = open(path_of(path));
        if (!is_read(request, file)) return nullptr;
        const auto built = file->room(number);
        if (!is_read(request, built)) return nullptr;
        return hold<sy_room>({}, *built, std::string(path),
                             file->is_collection() ? std::optional(number) : std::nullopt);
    };
    return request.make(room, guarded(request, load));
}

}  // namespace

sy_status sy_load_room(const char* path, int32_t level, sy_room** room) {
    Request request;
    return make_room(request, request.text(path, "the path"), level, room, RoomFile::open);
}

sy_status sy_parse_room(const char* text, const char* path, int32_t level, sy_room** room) {
    Request request;
    const std::string_view source = request.text(text, "the text");
    return make_room(
        request, path != nullptr ? path : "room.toml", level, room,
        [&](const std::filesystem::path& name) { return RoomFile::from_text(std::string(source), name); });
}

sy_status sy_load_cast(const char* path, sy_cast** cast) {
    Request request;
    const std::string_view file = request.text(path, "the path");
    const auto load = [&] {
        const auto read = load_cast(path_of(file));
        return is_read(request, read) ? hold<sy_cast>({}, *read) : nullptr;
    };
    return request.make(cast, guarded(request, load));
}
