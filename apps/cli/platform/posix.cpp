#ifndef _WIN32

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <istream>
#include <ostream>
#include <tuple>

#include <sys/resource.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "cli/platform.hpp"
#include "cli/signals.hpp"

namespace steelyard::cli::platform {
namespace {

/// Returns false on a timeout, which must be under 1,000 ms. `poll` does not work on macOS's terminals.
bool becomes_ready(int descriptor, suseconds_t milliseconds) {
    fd_set set{};
    FD_SET(descriptor, &set);
    timeval wait{.tv_sec = 0, .tv_usec = milliseconds * 1000};
    const bool is_input = descriptor == STDIN_FILENO;
    const int ready =
        select(descriptor + 1, is_input ? &set : nullptr, is_input ? nullptr : &set, nullptr, &wait);
    // Any other error is left for the read or the write to find.
    return ready > 0 || (ready < 0 && errno != EINTR);
}

bool is_worth_retrying(ssize_t result) {
    return result < 0 && (errno == EINTR || errno == EAGAIN);
}

/// The standard library's own streams start a call again after a signal, and so could wait for ever.
class DescriptorBuffer final : public std::streambuf {
public:
    explicit DescriptorBuffer(int descriptor) : descriptor_(descriptor) {
        setp(bytes_.data(), bytes_.data() + bytes_.size());
    }

    [[nodiscard]] bool has_unread() const { return gptr() != egptr(); }

protected:
    int_type underflow() override {
        while (!is_interrupted() && standard_output()) {
            if (!becomes_ready(descriptor_, 100)) continue;
            const ssize_t count = read(descriptor_, bytes_.data(), bytes_.size());
            if (is_worth_retrying(count)) continue;
            if (count <= 0) break;
            setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
            return traits_type::to_int_type(bytes_.front());
        }
        return traits_type::eof();
    }

    int_type overflow(int_type byte) override {
        if (sync() != 0) return traits_type::eof();
        return byte == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(byte));
    }

    int sync() override {
        const char* next = pbase();
        const char* const end = pptr();
        setp(pbase(), epptr());
        while (next != end) {
            const bool is_last_wait = is_interrupted();
            if (!becomes_ready(descriptor_, 999)) {
                if (is_last_wait) return -1;
                continue;
            }
            const ssize_t count = write(descriptor_, next, static_cast<std::size_t>(end - next));
            if (is_worth_retrying(count)) continue;
            if (count < 0) return -1;
            next += count;
        }
        return 0;
    }

private:
    int descriptor_;
    /// No more than a pipe that is ready will take without waiting, on Linux.
    std::array<char, 4096> bytes_{};
};

struct StandardStreams {
    DescriptorBuffer in_buffer{STDIN_FILENO};
    DescriptorBuffer out_buffer{STDOUT_FILENO};
    DescriptorBuffer err_buffer{STDERR_FILENO};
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

}  // namespace

// clang-format off
bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }
std::istream& standard_input() { return standard_streams().in; }
std::ostream& standard_output() { return standard_streams().out; }
std::ostream& standard_error() { return standard_streams().err; }
bool has_input_soon() { return standard_streams().in_buffer.has_unread() || becomes_ready(STDIN_FILENO, 100); }
void raise_signal(int signal) { std::ignore = std::raise(signal); }
std::FILE* open_file(const std::filesystem::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }
bool sync(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }
// clang-format on

void with_raw_terminal(const std::function<void()>& read) {
    termios usual{};
    const bool can_be_raw = tcgetattr(STDIN_FILENO, &usual) == 0;
    termios raw = usual;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (can_be_raw) tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    read();
    if (can_be_raw) tcsetattr(STDIN_FILENO, TCSANOW, &usual);
}

std::uint64_t memory_limit() {
    std::uint64_t least = UINT64_MAX;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0) {
            least = std::min<std::uint64_t>(least, limit.rlim_cur);
        }
    }
    return least;
}

SignalHandler set_signal_handler(int signal, SignalHandler handler) {
    struct sigaction action{};
    struct sigaction before{};
    action.sa_handler = handler;
    sigaction(signal, &action, &before);
    return before.sa_handler;
}

std::filesystem::path canonical_path(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path canonical = std::filesystem::weakly_canonical(path, error);
    return error ? path : canonical;
}

std::int64_t modification_time(const std::filesystem::path& path) {
    std::error_code ignored;
    return static_cast<std::int64_t>(
        std::filesystem::last_write_time(path, ignored).time_since_epoch().count());
}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

}  // namespace steelyard::cli::platform

#endif
