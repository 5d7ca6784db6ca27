#pragma once

#include <chrono>
#include <ostream>
#include <string_view>

#include "cli/console.hpp"

namespace steelyard::cli {

/// A line on the terminal, if there is one, for work that has taken more than a second.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}

    /// Shows the text with the time so far, at most ten times a second.
    void show(std::string_view text) {
        using namespace std::chrono_literals;
        const auto now = Clock::now();
        if (!console_.err_is_terminal || now - start_ < 1s || now - drawn_ < 100ms) return;
        drawn_ = now;
        console_.err << '\r' << text << ", " << (now - start_) / 1s << " s\x1B[K" << std::flush;
    }

    /// Erases the line, ready for the next piece of work.
    void clear() {
        if (drawn_ > start_) console_.err << "\r\x1B[K" << std::flush;
        start_ = Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;

    const Console& console_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point drawn_;
};

}  // namespace steelyard::cli
