#include "content/tiled/read_tiled.hpp"

#include <string>
#include <tuple>
#include <utility>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/room/read_room.hpp"
#include "content/soak_plan.hpp"
#include "content/tiled/properties.hpp"
#include "content/toml/table_writer.hpp"

namespace steelyard::content {
namespace tiled {
namespace {

Diagnostic diagnostic_at(const Documents& documents, Location location, std::string message) {
    Origin origin = documents.origin_of(location);
    return {std::move(origin.file), origin.line, origin.column, std::move(message)};
}

/// Notes the properties that the room's readers had no key for.
void note_passed_over(const ErrorLog& log, const PropertyReader& reader, UnreadNames& unread) {
    for (const auto& passed : log.passed_over()) {
        const std::string& key = passed.second;
        const Provenance& from = reader.provenance_of(passed.first);
        from.subject->blame([&] { unread.refuse_typo("property", key, wall_words, from.location); });
        unread.note(from.property.starts_with(key + ".") ? key + ".*" : from.property, from.location);
    }
}

Result<Room, Diagnostics> read_map(const Json& document, const std::filesystem::path& path,
                                   Documents& documents, const ZoneScope* zone) {
    check_orientation(document);
    Library library(document, folder_of(path), documents);
    const Map map(document, library);
    PropertyReader reader(map, library, documents);
    const Node tables = room_tables(map, library, reader, zone != nullptr);

    const std::string file = utf8_text(path);
    auto room = ErrorLog::build(file, [&](ErrorLog& log) {
        for (const TextPosition position : reader.declared()) log.declare_foreign(position);
        RoomContent read = read_room(tables, {}, utf8_text(path.stem()), documents.reader(), log, zone);
        note_passed_over(log, reader, library.unread());
        relocate_origins(read, file, [&](TextPosition position) {
            Origin origin = documents.origin_of(reader.location_in_map(reader.provenance_of(position)));
            origin.file = file;
            return origin;
        });
        for (std::string& include : documents.includes()) read.sources.includes.push_back(std::move(include));
        if (std::vector<std::string> names = library.unread().names(); !names.empty()) {
            read.sources.unread.push_back({"", std::move(names)});
            read.sources.origins.emplace(Sources::first_unread,
                                         documents.origin_of(library.unread().first_location()));
        }
        return read;
    });
    if (room) return room;
    for (Diagnostic& error : room.error()) {
        if (error.file != file) continue;
        const Provenance& from = reader.provenance_of({error.line, error.column});
        if (error.message.starts_with("unknown key") && error.message.ends_with('?')) {
            error.message += how_to_ignore;
        }
        error = diagnostic_at(documents, from.location, from.subject->text + ": " + error.message);
    }
    return room;
}

Result<Room, Diagnostics> read_text_of_map(std::string_view text, const std::filesystem::path& path,
                                           Documents& documents, const ZoneScope* zone) {
    try {
        return read_map(documents.parse(text, path), path, documents, zone);
    } catch (const Fault& fault) {
        return failure(Diagnostics{diagnostic_at(documents, fault.location.value_or(0), fault.what())});
    } catch (const TableError& error) {
        return fault_of(path, error.what());
    } catch (const Json::exception&) {
        return fault_of(path, "this is not a map as Tiled writes one");
    }
}

}  // namespace
}  // namespace tiled

Result<Room, Diagnostics> read_tiled(std::string_view text, const std::filesystem::path& path,
                                     const Files& files, const ZoneScope* zone) {
    tiled::Documents documents(files);
    return tiled::read_text_of_map(text, path, documents, zone);
}

std::vector<std::string> includes_of_map(const std::filesystem::path& path) {
    tiled::Documents documents;
    if (const auto text = read_text(path, limits::tiled_bytes)) {
        std::ignore = tiled::read_text_of_map(*text, path, documents, nullptr);
    }
    return documents.includes();
}

}  // namespace steelyard::content
