#include "support/rooms.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

namespace steelyard::test {
namespace {

Result<Room, Diagnostics> load_text(const std::string& text, const std::string& file, std::size_t level) {
    return RoomFile::from_text(text, file).and_then([&](const RoomFile& opened) {
        return opened.room(level);
    });
}

}  // namespace

std::filesystem::path project_path(std::string_view relative) {
    return std::filesystem::path(STEELYARD_SOURCE_DIR) / relative;
}

std::string read_text(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

Room room_from(const std::string& text, const std::string& file, std::size_t level) {
    const auto room = load_text(text, file, level);
    if (!room) throw std::runtime_error(room.error().front().text() + "\n" + text);
    return *room;
}

Room case_room(const std::string& stem) {
    return room_from(read_text(project_path("tests/rooms/" + stem + ".toml")), stem + ".toml");
}

std::string fixture_text(const std::string& name) {
    return read_text(project_path("tests/fixtures/release-1/" + name));
}

Bytes fixture_bytes(const std::string& name) {
    const std::string text = fixture_text(name);
    return {text.begin(), text.end()};
}

Room fixture_room(const std::string& stem) {
    return room_from(fixture_text(stem + ".toml"));
}

std::string hamlet_text() {
    return fixture_text("hamlet.toml");
}

std::vector<std::string> errors_in(const std::string& text, const std::string& file, std::size_t level) {
    std::vector<std::string> errors;
    const auto room = load_text(text, file, level);
    if (room) return errors;
    for (const Diagnostic& error : room.error()) {
        errors.push_back(fmt::format("{}:{}: {}", error.line, error.column, error.message));
    }
    return errors;
}

Command command_in(const Room& room, std::string_view line) {
    const auto command = parse_command(room, line);
    if (!command) throw std::runtime_error(fmt::format("'{}' is no command", line));
    return *command;
}

Outcome give(World& world, std::string_view line) {
    const auto command = parse_command(world.room(), line);
    return command ? world.apply(*command) : Outcome{.reason = command.error()};
}

void play(World& world, const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        const Outcome outcome = give(world, line);
        if (!outcome.ok) {
            throw std::runtime_error(fmt::format("'{}' was refused: {}", line, to_string(outcome.reason)));
        }
    }
}

World played(const Room& room, const Trace& trace) {
    World world(room, trace.seed);
    for (const Command& command : trace.commands) play(world, {to_string(room, command)});
    return world;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    if (at == std::string::npos) throw std::runtime_error(fmt::format("'{}' is not in the text", from));
    return text.replace(at, from.size(), to);
}

std::string with_crlf(std::string_view text) {
    std::string changed;
    for (const char c : text) changed += c == '\n' ? "\r\n" : std::string(1, c);
    return changed;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (; times > 0; --times) all += text;
    return all;
}

std::string numbered(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t number = 0; number < times; ++number) {
        std::string_view rest = text;
        for (auto mark = rest.find('#'); mark != std::string_view::npos; mark = rest.find('#')) {
            all.append(rest.substr(0, mark)).append(std::to_string(number));
            rest.remove_prefix(mark + 1);
        }
        all += rest;
    }
    return all;
}

}  // namespace steelyard::test
