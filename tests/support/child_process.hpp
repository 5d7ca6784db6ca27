#pragma once

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace steelyard::test {

struct ChildOptions {
    /// Otherwise its input is one pipe, and its output and errors are another.
    bool has_terminal = false;
    /// A write past so many bytes of a file fails, as on a full disk.
    rlim_t largest_file = RLIM_INFINITY;
    /// A signal that it is started to ignore.
    int ignored = 0;
};

/// A real process. It is killed with the object, or by an alarm if a test would wait on it for ever.
class ChildProcess {
public:
    explicit ChildProcess(std::vector<std::string> arguments, const ChildOptions& options = {}) {
        const auto [input, output] = options.has_terminal ? open_terminal() : open_pipes();
        std::vector<char*> pointers;
        pointers.reserve(arguments.size() + 1);
        for (std::string& argument : arguments) pointers.push_back(argument.data());
        pointers.push_back(nullptr);
        id_ = fork();
        if (id_ == 0) become(pointers.data(), input, output, options);
        if (id_ < 0) throw std::runtime_error("cannot start a process");
        close(input);
        close(output);
    }
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ChildProcess(ChildProcess&&) = delete;
    ChildProcess& operator=(ChildProcess&&) = delete;
    ~ChildProcess() {
        if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
        close_input();
        close_output();
    }

    void type(std::string_view text) const {
        if (write(to_child_, text.data(), text.size()) != std::ssize(text)) {
            throw std::runtime_error("cannot type");
        }
    }
    void send(int signal) const { kill(id_, signal); }
    void close_input() { close(std::exchange(to_child_, -1)); }
    void close_output() { close(std::exchange(from_child_, -1)); }

    /// Reads on until this text comes. False if the output ends first.
    [[nodiscard]] bool prints(std::string_view text) {
        while (printed_.find(text, seen_) == std::string::npos) {
            if (!read_more()) return false;
        }
        seen_ = printed_.find(text, seen_) + text.size();
        return true;
    }

    [[nodiscard]] const std::string& all_output() {
        while (read_more()) {
        }
        return printed_;
    }

    [[nodiscard]] int unread_bytes() const {
        int bytes = 0;
        ioctl(from_child_, FIONREAD, &bytes);
        return bytes;
    }

    /// The terminal's modes of echoing, line editing and signals.
    [[nodiscard]] tcflag_t terminal_modes() const {
        termios settings{};
        tcgetattr(to_child_, &settings);
        return settings.c_lflag;
    }

    /// Waits for it to end. Returns its exit status, or the negative of the signal that ended it.
    [[nodiscard]] int ending() {
        int status = 0;
        waitpid(std::exchange(id_, 0), &status, 0);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }

private:
    /// These two return the child's ends.
    std::pair<int, int> open_pipes() {
        std::array<int, 2> in{};
        std::array<int, 2> out{};
        if (pipe2(in.data(), O_CLOEXEC) != 0 || pipe2(out.data(), O_CLOEXEC) != 0) {
            throw std::runtime_error("cannot make a pipe");
        }
        to_child_ = in[1];
        from_child_ = out[0];
        return {in[0], out[1]};
    }

    std::pair<int, int> open_terminal() {
        to_child_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        std::array<char, 64> name{};
        if (unlockpt(to_child_) != 0 || ptsname_r(to_child_, name.data(), name.size()) != 0) {
            throw std::runtime_error("cannot make a terminal");
        }
        from_child_ = fcntl(to_child_, F_DUPFD_CLOEXEC, 0);
        const int terminal = open(name.data(), O_RDWR | O_NOCTTY | O_CLOEXEC);
        return {terminal, fcntl(terminal, F_DUPFD_CLOEXEC, 0)};
    }

    [[noreturn]] static void become(char* const* arguments, int input, int output,
                                    const ChildOptions& options) {
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
            static_cast<void>(std::signal(signal, signal == options.ignored ? SIG_IGN : SIG_DFL));
        }
        if (options.has_terminal && setsid() > 0) ioctl(input, TIOCSCTTY, 0);
        if (const rlimit limit{options.largest_file, options.largest_file}; limit.rlim_cur != RLIM_INFINITY) {
            setrlimit(RLIMIT_FSIZE, &limit);
        }
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        alarm(300);
        execv(arguments[0], arguments);
        _exit(127);
    }

    bool read_more() {
        std::array<char, 256> bytes{};
        const ssize_t count = read(from_child_, bytes.data(), bytes.size());
        if (count > 0) printed_.append(bytes.data(), static_cast<std::size_t>(count));
        return count > 0;
    }

    pid_t id_ = 0;
    int to_child_ = -1;
    int from_child_ = -1;
    std::string printed_;
    std::size_t seen_ = 0;
};

}  // namespace steelyard::test
