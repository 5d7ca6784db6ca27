#include "cli/file_kind.hpp"

#include <string_view>
#include <tuple>

#include "cli/stored_files.hpp"
#include "content/limits.hpp"
#include "content/telemetry_log.hpp"
#include "content/text.hpp"

namespace steelyard::cli {
namespace {

/// A game may log its own events too, so any one of ours is enough. So is a first line that a crash cut off.
bool is_telemetry_log(std::string_view start) {
    bool has_an_event = false;
    std::ignore = content::read_telemetry_log(start, "", [&](const content::LoggedEvent& /*event*/) {
        has_an_event = true;
        return std::nullopt;
    });
    return has_an_event || (start.starts_with(R"({"event":")") && start.find('}') == std::string_view::npos);
}

/// If the file is not of that kind, returns a description of what it should be.
std::optional<std::string_view> expected_instead_of(std::string_view start, FileKind kind) {
    const auto unless = [](bool is_so, std::string_view name) {
        return is_so ? std::nullopt : std::optional(name);
    };
    const auto stored = [&](Format format) {
        return unless(format_of(content::bytes_of(start)) == format, name_of(format));
    };
    const auto has = [&](std::string_view mark) { return start.find(mark) != std::string_view::npos; };
    switch (kind) {
        case FileKind::save: return stored(Format::save);
        case FileKind::replay: return stored(Format::replay);
        case FileKind::cooked_room: return stored(Format::cooked);
        case FileKind::log: return unless(is_telemetry_log(start), "a log of telemetry");
        case FileKind::web_page:
            return unless(has("<title>Steelyard check</title>") || has("<title>Steelyard soak</title>"),
                          "a web page that Steelyard wrote");
        case FileKind::junit:
            return unless(has(R"(<testsuites name="steelyard")"), "a JUnit report that Steelyard wrote");
        case FileKind::sarif:
            return unless(has(R"("driver":{"name":"Steelyard")"), "a SARIF report that Steelyard wrote");
        case FileKind::new_file:
        case FileKind::directory: break;
    }
    return "a directory";
}

}  // namespace

std::optional<std::string> objection_to_contents(const Output& output) {
    const auto start =
        content::read_file(output.path, output.kind == FileKind::log ? content::limits::mebibyte : 1024);
    if (!start) return start.error();
    if (start->empty()) return std::nullopt;
    if (const auto expected = expected_instead_of(*start, output.kind)) {
        return "this file is not " + std::string(*expected) +
               ", so it is left alone; remove it or choose another name";
    }
    if (!output.room) return std::nullopt;
    const auto other = other_room_of(read_stored(output.path).value_or(Bytes{}), *output.room);
    return other ? std::optional(*other + ", so it is left alone; save under another name") : std::nullopt;
}

}  // namespace steelyard::cli
