#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <iosfwd>

// What the program needs of the system beyond standard C++. Without POSIX, no stream is a terminal, so
// nothing is redrawn and keys count once Enter is pressed.
namespace steelyard::cli::platform {

enum class Stream : std::uint8_t { in, out, err };

[[nodiscard]] bool is_terminal(Stream stream);

/// Input ends when the program `is_interrupted` or the output has failed, even in the middle of a read.
[[nodiscard]] std::istream& standard_input();
/// Once the program `is_interrupted`, these two fail rather than wait long for a reader.
[[nodiscard]] std::ostream& standard_output();
[[nodiscard]] std::ostream& standard_error();

/// Whether more input is here, or comes within the time between the bytes of one key.
[[nodiscard]] bool has_input_soon();

/// Calls `read` with no echo and no line editing, and with Ctrl-C as an ordinary key. Defer interrupts
/// meanwhile, or one would leave the terminal so.
void with_raw_terminal(const std::function<void()>& read);

using SignalHandler = void (*)(int);
/// Returns the previous handler. The signal interrupts a waiting call, and does not restart it.
SignalHandler set_signal_handler(int signal, SignalHandler handler);

/// The memory limit in bytes, as `ulimit` sets it, or the largest number if there is none.
[[nodiscard]] std::uint64_t memory_limit();

/// Flushes a file all the way to the disk. False, with `errno` set, on failure.
[[nodiscard]] bool sync(std::FILE* file);

}  // namespace steelyard::cli::platform
