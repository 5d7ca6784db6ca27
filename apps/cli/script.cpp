#include "cli/script.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <ostream>

#include <fmt/format.h>

#include "content/text.hpp"
#include "world/commands/commands.hpp"

namespace steelyard::cli {
namespace {

bool survives_a_line(std::string_view text) {
    return content::printable(text) == text && content::trimmed(text) == text;
}

std::string with_escapes(std::string_view text) {
    std::string written;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view glyph = content::first_code_point(text.substr(at));
        const bool is_at_an_end = at == 0 || at + glyph.size() == text.size();
        at += glyph.size();
        if (glyph == " " ? !is_at_an_end : glyph != "\\" && survives_a_line(glyph)) {
            written += glyph;
            continue;
        }
        for (const char byte : glyph) written += fmt::format("\\x{:02X}", static_cast<std::uint8_t>(byte));
    }
    return written;
}

/// False if a backslash does not begin an escape.
bool undo_escapes(std::string& text) {
    constexpr std::size_t length = 4;
    for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 1)) {
        if (text.size() - at < length || text[at + 1] != 'x') return false;
        std::uint8_t byte = 0;
        const char* const end = text.data() + at + length;
        if (std::from_chars(end - 2, end, byte, 16).ptr != end) return false;
        text.replace(at, length, 1, static_cast<char>(byte));
    }
    return true;
}

void write_waits(const Room& room, Tick ticks, std::ostream& out) {
    const Tick longest = longest_wait_in(RoomData::of(room));
    for (; ticks > 0; ticks -= longest) {
        out << script_line(room, Command::wait(std::min(ticks, longest))) << '\n';
    }
}

/// Plays the ticks again to learn what was refused and how long each command took.
void write_played(const Replay& replay, Tick last, std::ostream& out) {
    World world = replay.world_at(replay.first_tick());
    // Where `run` would be after the lines so far.
    Tick reached = world.tick();
    while (world.tick() < last) {
        const std::span<const Command> commands = replay.commands_of(world.tick() + 1);
        const std::span<const Outcome> outcomes = world.step(commands);
        if (std::ranges::any_of(outcomes, &Outcome::ok)) {
            write_waits(replay.room(), world.tick() - 1 - reached, out);
        }
        for (std::size_t index = 0; index < commands.size(); ++index) {
            const Command& command = commands[index];
            if (index == 0) out << fmt::format("# tick {}\n", world.tick());
            if (outcomes[index].ok) {
                const Tick busy = command.is_hosts() ? 0 : WorldState::of(world).busy_for(command.actor);
                reached = std::max(reached + 1, world.tick() + busy);
            } else {
                out << fmt::format("# refused ({}): ", to_string(outcomes[index].reason));
            }
            out << script_line(replay.room(), command) << '\n';
        }
    }
    // A command that takes time is cut short by the end of the game, and nothing waits after that.
    if (world.status() == Status::playing) write_waits(replay.room(), last - reached, out);
}

}  // namespace

Result<Command, Reason> parse_script_line(const Room& room, std::string_view line) {
    if (!line.starts_with(escaped_mark)) return parse_command(room, line);
    auto command = parse_command(room, line.substr(escaped_mark.size()));
    if (command && !(undo_escapes(command->key) && undo_escapes(command->text))) {
        return failure(Reason::syntax);
    }
    return command;
}

std::string script_line(const Room& room, Command command) {
    const bool is_plain = survives_a_line(command.key) && survives_a_line(command.text);
    if (!is_plain) {
        command.key = with_escapes(command.key);
        command.text = with_escapes(command.text);
    }
    return std::string(is_plain ? "" : escaped_mark) + content::printable(to_string(room, command));
}

void write_script(const Replay& replay, Tick last, std::ostream& out) {
    if (const Seed seed = replay.world_at(replay.first_tick()).seed(); seed != Seed{}) {
        out << fmt::format("# Play this with --seed {}.\n", static_cast<std::uint64_t>(seed));
    }
    const std::optional<Divergence> parted =
        replay.is_from_earlier_version() ? replay.verify() : std::nullopt;
    const Tick known = parted ? std::clamp(parted->tick - 1, replay.first_tick(), last) : last;
    write_played(replay, known, out);
    if (known == last) return;
    out << "# An earlier version played the rest, so it is not known what was refused, or took time.\n";
    for (Tick tick = known + 1; tick <= last; ++tick) {
        const std::span<const Command> commands = replay.commands_of(tick);
        if (!commands.empty()) out << fmt::format("# tick {}\n", tick);
        for (const Command& command : commands) out << script_line(replay.room(), command) << '\n';
    }
}

}  // namespace steelyard::cli
