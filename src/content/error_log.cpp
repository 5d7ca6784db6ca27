#include "content/error_log.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "content/limits.hpp"

namespace steelyard::content {

void ErrorLog::report(Position position, std::string message) {
    if (errors_.size() == limits::errors) {
        stop(position, fmt::format("more than {} errors; the rest are not shown", limits::errors));
    }
    errors_.push_back({file_, position.line, position.column, std::move(message)});
}

void ErrorLog::stop(Position position, std::string message) {
    errors_.push_back({file_, position.line, position.column, std::move(message)});
    throw Stopped{};
}

Diagnostics ErrorLog::sorted() const {
    Diagnostics errors = errors_;
    std::ranges::stable_sort(errors, {},
                             [](const Diagnostic& error) { return Position{error.line, error.column}; });
    return errors;
}

}  // namespace steelyard::content
