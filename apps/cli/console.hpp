#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>

#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::cli {

/// The longest line of a script, or that a player types, in bytes. An `escaped` line may be four times as
/// long.
inline constexpr std::size_t longest_line = 4096;

struct Line {
    std::string text;  ///< Trimmed.
    bool is_cut_short = false;
};

/// Returns nothing at the end of the input.
[[nodiscard]] std::optional<Line> read_line(std::istream& in);

/// A character, or an arrow key.
enum class Key : char {
    up = 'w',
    right = 'd',
    down = 's',
    left = 'a',
    space = ' ',
    undo = 'u',
    quit = 'q',
    other = '\0'
};

/// The program's three streams, and which of them are terminals.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool in_is_terminal = false;
    bool out_is_terminal = false;
    bool err_is_terminal = false;
    /// Lets a moment pass while the program waits for files to change. False ends the waiting.
    std::function<bool()> pause = [] { return false; };
    /// Whether a terminal has more of a key's bytes on the way, which tells an arrow from Escape.
    std::function<bool()> has_input_soon = [] { return true; };

    [[nodiscard]] static Console standard();

    void show(const Diagnostics& errors) const;
    /// Shows the errors of a result that has any.
    template <class T>
    [[nodiscard]] bool accepts(const Result<T, Diagnostics>& result) const {
        if (!result) show(result.error());
        return result.has_value();
    }

    /// Starts a new screen of output.
    void turn_page() const;
    /// Waits for one key, with no echo and no Enter. The end of the input, Ctrl-C and Ctrl-D are `Key::quit`.
    [[nodiscard]] Key read_key() const;
};

}  // namespace steelyard::cli
