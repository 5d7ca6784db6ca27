#include "content/error_log.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"

std::string steelyard::Diagnostic::text() const {
    return content::printable(fmt::format("{}:{}:{}: error: {}", file, line, column, message));
}

namespace steelyard::content {

void ErrorLog::report(TextPosition position, std::string message) {
    if (message.empty() && !errors_.empty()) return;
    // One table can be read for several variants.
    const auto [first, last] = errors_.equal_range({file_of(position), position});
    if (std::any_of(first, last, [&](const auto& error) { return error.second == message; })) return;
    if (errors_.size() == limits::errors) {
        stop(position, fmt::format("more than {} errors; the rest are not shown", limits::errors));
    }
    errors_.emplace(std::pair{file_of(position), position}, std::move(message));
}

void ErrorLog::stop(TextPosition position, std::string message) {
    errors_.emplace(std::pair{file_of(position), position}, std::move(message));
    throw Stopped{};
}

void ErrorLog::stop_if_any() const {
    if (has_errors()) throw Stopped{};
}

Diagnostics ErrorLog::sorted() const {
    Diagnostics errors = passed_on_;
    for (const auto& [where, message] : errors_) {
        errors.push_back({files_[where.first], where.second.line, where.second.column, message});
    }
    return errors;
}

}  // namespace steelyard::content
