#include "cli/console.hpp"

#include <array>
#include <chrono>
#include <iostream>
#include <thread>

#if __has_include(<termios.h>)
#include <termios.h>
#include <unistd.h>
#define STEELYARD_HAS_TERMIOS
#endif

#include "content/text.hpp"

namespace steelyard::cli {
namespace {

#ifdef STEELYARD_HAS_TERMIOS

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

/// The terminal is as it was whenever the program is not waiting here, so no way of ending can leave it raw.
int get_unbuffered(std::istream& in) {
    termios usual{};
    if (tcgetattr(STDIN_FILENO, &usual) != 0) return in.get();
    termios raw = usual;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    const int byte = in.get();
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    return byte;
}

#else

// Without termios the streams are treated as files: no redrawing, and keys count once Enter is pressed.
bool is_terminal(int /*descriptor*/) {
    return false;
}

int get_unbuffered(std::istream& in) {
    return in.get();
}

#endif

/// Reads what follows an escape character. An arrow key's bytes arrive together; Escape itself comes alone.
Key read_escape_sequence(std::istream& in) {
    if (in.rdbuf()->in_avail() <= 0 || (in.peek() != '[' && in.peek() != 'O')) return Key::other;
    in.get();
    int last = 0;
    while (last < '@' && in.rdbuf()->in_avail() > 0) last = in.get();
    constexpr std::array arrows{Key::up, Key::down, Key::right, Key::left};
    return last >= 'A' && last <= 'D' ? arrows[static_cast<std::size_t>(last - 'A')] : Key::other;
}

}  // namespace

std::optional<Line> read_line(std::istream& in) {
    if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
    Line line;
    char byte = 0;
    while (in.get(byte) && byte != '\n' && byte != '\r') {
        line.is_cut_short = line.text.size() == longest_line;
        if (!line.is_cut_short) line.text += byte;
    }
    if (byte == '\r' && in.rdbuf()->in_avail() > 0 && in.peek() == '\n') in.get();
    line.text = std::string(content::trimmed(content::without_byte_order_mark(line.text)));
    return line;
}

Console Console::standard() {
    const auto pause = [] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        return true;
    };
    return {std::cin, std::cout, std::cerr, is_terminal(0), is_terminal(1), is_terminal(2), pause};
}

void Console::show(const Diagnostics& errors) const {
    out.flush();
    for (const Diagnostic& error : errors) err << error.text() + "\n";
}

void Console::turn_page() const {
    out << (out_is_terminal ? "\x1B[H\x1B[J" : "\n");
}

Key Console::read_key() const {
    constexpr int control_c = 3;
    constexpr int control_d = 4;
    constexpr int control_z = 26;
    constexpr int escape = 27;
    out.flush();
    int byte = '\n';
    while (byte == '\n' || byte == '\r') byte = in_is_terminal ? get_unbuffered(in) : in.get();
    if (!in || byte == control_c || byte == control_d) return Key::quit;
    if (byte == control_z) return Key::undo;
    return byte == escape ? read_escape_sequence(in) : static_cast<Key>(byte);
}

}  // namespace steelyard::cli
