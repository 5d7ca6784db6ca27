#include "content/silence.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {

std::optional<SilenceEntry> silence_in(const Node& entry, std::string_view noun,
                                       std::span<const std::string_view> kinds, ErrorLog& log) {
    const std::string_view text = entry.text;
    const std::size_t colon = text.find(':');
    const std::string_view kind = trimmed(text.substr(0, colon));
    const auto found = std::ranges::find(kinds, kind);
    if (found == kinds.end()) {
        const std::string meant = suggestion(kind, kinds);
        log.report(entry.position,
                   fmt::format("no {} named {}{}", noun, quote(kind),
                               meant.empty() ? fmt::format("; they are {}", fmt::join(kinds, ", ")) : meant));
        return std::nullopt;
    }
    SilenceEntry read{static_cast<std::size_t>(found - kinds.begin())};
    if (colon != std::string_view::npos) read.subject = trimmed(text.substr(colon + 1));
    return read;
}

}  // namespace steelyard::content
