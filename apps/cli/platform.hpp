#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// What the program needs of the system beyond standard C++. The folder platform/ has it for POSIX and
// for Windows. All text is UTF-8, and lines end in a plain line feed.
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
/// Does what the signal would do if it came now.
void raise_signal(int signal);

/// The memory limit in bytes, as `ulimit` or a Windows job sets it, or the largest number if there is none.
[[nodiscard]] std::uint64_t memory_limit();

/// Returns a path that is the same for every path to one file, which need not exist. If it cannot be
/// resolved, returns the path as it is.
[[nodiscard]] std::filesystem::path canonical_path(const std::filesystem::path& path);

/// A number that changes when the file is saved, even twice in a second. The file need not exist.
[[nodiscard]] std::int64_t modification_time(const std::filesystem::path& path);

/// As `std::fopen`.
[[nodiscard]] std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// Renames a file, and in the same step replaces any that has the new name.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& from,
                                           const std::filesystem::path& to);

/// Flushes a file all the way to the disk. False, with `errno` set, on failure.
[[nodiscard]] bool sync(std::FILE* file);

#ifdef _WIN32
[[nodiscard]] std::string utf8_of(std::wstring_view text);

/// Converts arguments to UTF-8, and expands `*` and `?` in the last part of a path, which Windows' shells
/// leave to the program. One that matches nothing is kept.
[[nodiscard]] std::vector<std::string> expanded_arguments(const std::vector<std::wstring>& arguments);
#endif

}  // namespace steelyard::cli::platform
