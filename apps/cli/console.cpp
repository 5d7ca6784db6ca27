#include "cli/console.hpp"

#include <array>
#include <chrono>
#include <istream>
#include <ostream>
#include <thread>
#include <utility>

#include "cli/platform.hpp"
#include "cli/script.hpp"
#include "content/text.hpp"

namespace steelyard::cli {
namespace {

/// Reads what follows an escape character. An arrow key's bytes arrive together; Escape itself comes alone.
Key read_escape_sequence(const Console& console) {
    std::istream& in = console.in;
    const auto has_more = [&] { return in && (!console.in_is_terminal || console.has_input_soon()); };
    if (!has_more() || (in.peek() != '[' && in.peek() != 'O')) return Key::other;
    in.get();
    int last = 0;
    while (last < '@' && has_more()) last = in.get();
    constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
    return last >= 'A' && last <= 'D' ? arrows[static_cast<std::size_t>(last - 'A')] : Key::other;
}

Key next_key(const Console& console) {
    constexpr int control_c = 3;
    constexpr int control_d = 4;
    constexpr int control_z = 26;
    constexpr int escape = 27;
    int byte = '\n';
    while (byte == '\n' || byte == '\r') byte = console.in.get();
    if (!console.in || byte == control_c || byte == control_d) return Key::quit;
    if (byte == control_z) return Key::undo;
    return byte == escape ? read_escape_sequence(console) : static_cast<Key>(byte);
}

}  // namespace

std::optional<Line> read_line(std::istream& in) {
    // To look for the second half of "\r\n" at once could wait for ever, so the stream remembers the first.
    static const int ended_in_return = std::ios_base::xalloc();
    if (std::exchange(in.iword(ended_in_return), 0) != 0 && in.peek() == '\n') in.get();
    if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
    Line line;
    char byte = 0;
    while (in.get(byte) && byte != '\n' && byte != '\r') {
        line.is_cut_short = line.text.size() == longest_line * (line.text.starts_with(escaped_mark) ? 4 : 1);
        if (!line.is_cut_short) line.text += byte;
    }
    in.iword(ended_in_return) = byte == '\r' ? 1 : 0;
    line.text = std::string(content::trimmed(content::without_byte_order_mark(line.text)));
    return line;
}

Console Console::standard() {
    using platform::Stream;
    const auto pause = [] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        return true;
    };
    return {platform::standard_input(),
            platform::standard_output(),
            platform::standard_error(),
            is_terminal(Stream::in),
            is_terminal(Stream::out),
            is_terminal(Stream::err),
            pause,
            platform::has_input_soon};
}

void Console::show(const Diagnostics& errors) const {
    out.flush();
    for (const Diagnostic& error : errors) err << error.text() + "\n";
}

void Console::turn_page() const {
    out << (out_is_terminal ? "\x1B[H\x1B[J" : "\n");
}

Key Console::read_key() const {
    out.flush();
    if (!in_is_terminal) return next_key(*this);
    Key key = Key::quit;
    platform::with_raw_terminal([&] { key = next_key(*this); });
    return key;
}

}  // namespace steelyard::cli
