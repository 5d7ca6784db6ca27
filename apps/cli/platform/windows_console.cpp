// The standard streams and Ctrl-C on Windows. A console is read and written in UTF-16, so its code page does
// not matter. A file or a pipe gets the same bytes as on any other system.
#ifdef _WIN32

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <istream>
#include <optional>
#include <ostream>
#include <thread>
#include <utility>

#include <windows.h>

#include "cli/platform.hpp"
#include "cli/signals.hpp"
#include "content/text.hpp"

namespace steelyard::cli::platform {
namespace {

using namespace std::chrono_literals;

constexpr DWORD poll_milliseconds = 100;

/// Ctrl-C does not interrupt a call that waits, so this makes one on another thread. Once the program
/// `is_interrupted`, it waits just so much longer, and then abandons the call and returns false or nothing.
template <class Call>
std::invoke_result_t<Call> unless_interrupted(std::chrono::milliseconds patience, Call call) {
    std::packaged_task<std::invoke_result_t<Call>()> task(std::move(call));
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    for (bool is_last_wait = false; !is_last_wait;) {
        is_last_wait = is_interrupted();
        const auto wait = is_last_wait ? patience : std::chrono::milliseconds(poll_milliseconds);
        if (result.wait_for(wait) == std::future_status::ready) return result.get();
    }
    return {};
}

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

/// The length of the text without the start of a code point that the next write will finish.
std::size_t whole_code_points_in(std::string_view text) {
    for (std::size_t back = 1; back <= 3 && back <= text.size(); ++back) {
        const std::string_view end = text.substr(text.size() - back);
        if (static_cast<unsigned char>(end.front()) < 0xC0) continue;
        return content::decode_utf8(end).value ? text.size() : text.size() - back;
    }
    return text.size();
}

/// Returns what a POSIX terminal would send for a key.
std::string bytes_of_key(const KEY_EVENT_RECORD& key) {
    if (key.bKeyDown == 0) return "";
    switch (key.wVirtualKeyCode) {
        case VK_UP: return "\x1B[A";
        case VK_DOWN: return "\x1B[B";
        case VK_RIGHT: return "\x1B[C";
        case VK_LEFT: return "\x1B[D";
        default: return key.uChar.UnicodeChar == 0 ? "" : utf8_of({&key.uChar.UnicodeChar, 1});
    }
}

/// What one read gave, which may be empty. It is nothing at the end of the input.
using Input = std::optional<std::string>;

Input read_bytes(HANDLE file) {
    std::array<char, 4096> bytes{};
    DWORD count = 0;
    const BOOL is_read = ReadFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    if (is_read == 0 || count == 0) return std::nullopt;
    return std::string(bytes.data(), count);
}

Input read_line(HANDLE console) {
    constexpr wchar_t control_z = 26;
    std::array<wchar_t, 4096> text{};
    DWORD count = 0;
    const BOOL is_read = ReadConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
    if (is_read == 0 || text.front() == control_z) return std::nullopt;
    return utf8_of({text.data(), count});
}

Input read_key(HANDLE console) {
    if (WaitForSingleObject(console, poll_milliseconds) == WAIT_TIMEOUT) return "";
    INPUT_RECORD record{};
    DWORD count = 0;
    if (ReadConsoleInputW(console, &record, 1, &count) == 0) return std::nullopt;
    return count == 1 && record.EventType == KEY_EVENT ? bytes_of_key(record.Event.KeyEvent) : "";
}

Input read_input() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    const bool is_typed = GetConsoleMode(input, &mode) != 0;
    if (is_typed && (mode & ENABLE_LINE_INPUT) == 0) return read_key(input);
    return unless_interrupted(0ms, [=] { return is_typed ? read_line(input) : read_bytes(input); });
}

bool write_bytes(HANDLE file, std::string_view bytes) {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == 0)
            return false;
    }
    return true;
}

bool write_text(HANDLE console, std::string_view bytes) {
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, bytes.data(), size, wide.data(), size);
    std::wstring_view text(wide.data(), static_cast<std::size_t>(length));
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
        if (WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) == 0)
            return false;
    }
    return true;
}

class InputBuffer final : public std::streambuf {
public:
    [[nodiscard]] bool has_unread() const { return gptr() != egptr(); }

protected:
    int_type underflow() override {
        while (!is_interrupted() && standard_output()) {
            Input input = read_input();
            if (!input) break;
            if (input->empty()) continue;
            bytes_ = std::move(*input);
            setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
            return traits_type::to_int_type(bytes_.front());
        }
        return traits_type::eof();
    }

private:
    std::string bytes_;
};

class OutputBuffer final : public std::streambuf {
public:
    explicit OutputBuffer(DWORD stream)
        : handle_(GetStdHandle(stream)), is_console_(GetConsoleMode(handle_, &usual_mode_) != 0) {
        setp(bytes_.data(), bytes_.data() + bytes_.size());
        constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
        takes_escapes_ = is_console_ && SetConsoleMode(handle_, usual_mode_ | escapes) != 0;
    }

    OutputBuffer(const OutputBuffer&) = delete;
    OutputBuffer& operator=(const OutputBuffer&) = delete;
    OutputBuffer(OutputBuffer&&) = delete;
    OutputBuffer& operator=(OutputBuffer&&) = delete;
    ~OutputBuffer() override {
        if (is_console_) SetConsoleMode(handle_, usual_mode_);
    }

    /// False for a legacy console, on which nothing is then redrawn.
    [[nodiscard]] bool takes_escapes() const { return takes_escapes_; }

protected:
    int_type overflow(int_type byte) override {
        if (sync() != 0) return traits_type::eof();
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    int sync() override {
        const std::string_view all(pbase(), pptr());
        const std::string_view ready = is_console_ ? all.substr(0, whole_code_points_in(all)) : all;
        const bool is_written = ready.empty() || write(ready);
        const std::string rest(all.substr(ready.size()));
        setp(pbase(), epptr());
        for (const char byte : rest) sputc(byte);
        return is_written ? 0 : -1;
    }

private:
    [[nodiscard]] bool write(std::string_view bytes) const {
        if (is_console_) return write_text(handle_, bytes);
        if (GetFileType(handle_) != FILE_TYPE_PIPE) return write_bytes(handle_, bytes);
        return unless_interrupted(
            1s, [pipe = handle_, copy = std::string(bytes)] { return write_bytes(pipe, copy); });
    }

    HANDLE handle_;
    DWORD usual_mode_ = 0;
    bool is_console_;
    bool takes_escapes_ = false;
    std::array<char, 4096> bytes_{};
};

struct StandardStreams {
    InputBuffer in_buffer;
    OutputBuffer out_buffer{STD_OUTPUT_HANDLE};
    OutputBuffer err_buffer{STD_ERROR_HANDLE};
    std::istream in{&in_buffer};
    std::ostream out{&out_buffer};
    std::ostream err{&err_buffer};

    StandardStreams() {
        in.tie(&out);
        err.tie(&out);
        err << std::unitbuf;
    }
};

StandardStreams& standard_streams() {
    static StandardStreams streams;
    return streams;
}

/// The C library's own handlers are forgotten after one signal, and end the program with the status 3, which
/// means "undecided" here.
std::atomic<SignalHandler>& handler_of(int signal) {
    static std::atomic<SignalHandler> of_interrupt = SIG_DFL;
    static std::atomic<SignalHandler> of_termination = SIG_DFL;
    return signal == SIGINT ? of_interrupt : of_termination;
}

/// Runs on a thread of its own. Ctrl-C and Ctrl-Break are SIGINT, and closing the window is SIGTERM.
BOOL WINAPI handle_console_event(DWORD event) {
    const int signal = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT ? SIGINT : SIGTERM;
    raise_signal(signal);
    // Windows ends the process when this returns, and otherwise gives it a few seconds to save.
    if (signal == SIGTERM) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

// clang-format off
std::istream& standard_input() { return standard_streams().in; }
std::ostream& standard_output() { return standard_streams().out; }
std::ostream& standard_error() { return standard_streams().err; }
bool has_input_soon() { return standard_streams().in_buffer.has_unread(); }
// clang-format on

bool is_terminal(Stream stream) {
    if (stream == Stream::in) return is_console(GetStdHandle(STD_INPUT_HANDLE));
    return (stream == Stream::out ? standard_streams().out_buffer : standard_streams().err_buffer)
        .takes_escapes();
}

void with_raw_terminal(const std::function<void()>& read) {
    constexpr DWORD cooked =
        ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD usual = 0;
    const bool can_be_raw = GetConsoleMode(input, &usual) != 0;
    if (can_be_raw) SetConsoleMode(input, usual & ~cooked);
    read();
    if (can_be_raw) SetConsoleMode(input, usual);
}

SignalHandler set_signal_handler(int signal, SignalHandler handler) {
    [[maybe_unused]] static const BOOL is_installed = SetConsoleCtrlHandler(handle_console_event, TRUE);
    return handler_of(signal).exchange(handler);
}

void raise_signal(int signal) {
    const SignalHandler handler = handler_of(signal);
    if (handler == SIG_DFL) ExitProcess(STATUS_CONTROL_C_EXIT);
    if (handler != SIG_IGN) handler(signal);
}

std::string utf8_of(std::wstring_view text) {
    // One unit of UTF-16 takes at most three bytes.
    std::string bytes(3 * text.size(), '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                         static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
}

}  // namespace steelyard::cli::platform

#endif
