#include "content/text.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

namespace steelyard::content {
namespace {

bool continues_code_point(char byte) {
    return (static_cast<std::uint8_t>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

std::string_view first_code_point(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && continues_code_point(text[size])) ++size;
    return text.substr(0, size);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(text[at]);
        const auto next = static_cast<std::uint8_t>(at + 1 < text.size() ? text[at + 1] : '\0');
        if (byte < ' ' || byte == 0x7FU) {
            shown += fmt::format("\\u{:04X}", byte);
        } else if (byte == 0xC2U && next >= 0x80U && next <= 0xA0U) {
            // The second block of controls, and the no-break space, which passes for a plain one.
            shown += fmt::format("\\u{:04X}", next);
            ++at;
        } else {
            shown += text[at];
        }
    }
    return shown;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    if (text.size() <= longest) return fmt::format("'{}'", text);
    std::size_t cut = longest;
    while (cut > 0 && continues_code_point(text[cut])) --cut;
    return fmt::format("'{}...'", text.substr(0, cut));
}

}  // namespace steelyard::content
