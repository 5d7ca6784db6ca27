#pragma once

#include <atomic>
#include <csignal>

namespace steelyard::cli {

/// While it lasts, the first Ctrl-C only sets a flag. A second ends the program.
class Interrupt {
public:
    Interrupt() {
        has_come = false;
        before_ = std::signal(SIGINT, note);
        if (before_ == SIG_IGN) restore();
    }
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    Interrupt(Interrupt&&) = delete;
    Interrupt& operator=(Interrupt&&) = delete;
    ~Interrupt() { restore(); }

    static inline std::atomic<bool> has_come = false;

private:
    static void note(int /*signal*/) {
        has_come = true;
        static_cast<void>(std::signal(SIGINT, SIG_DFL));
    }

    void restore() const { static_cast<void>(std::signal(SIGINT, before_)); }

    void (*before_)(int);
};

}  // namespace steelyard::cli
