#include "report/trace_text.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace steelyard::report {

std::vector<std::string> trace_lines(const Room& room, const Trace& trace) {
    std::vector<std::string> lines;
    bool was_walking = false;
    for (auto next = trace.commands.begin(); next != trace.commands.end();) {
        const Command& command = *next;
        const auto others =
            std::find_if(next, trace.commands.end(), [&](const Command& other) { return other != command; });
        const std::string text =
            to_string(room, command) + (others - next > 1 ? fmt::format(" x{}", others - next) : "");
        const bool is_walking = command.verb == Command::Verb::walk;
        if (is_walking && was_walking) {
            lines.back() += "," + text.substr(text.find(' '));
        } else {
            lines.push_back(text);
        }
        was_walking = is_walking;
        next = others;
    }
    return lines;
}

}  // namespace steelyard::report
