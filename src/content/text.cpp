#include "content/text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

namespace steelyard::content {
namespace {

bool continues_code_point(char byte) {
    return (static_cast<std::uint8_t>(byte) & 0xC0U) == 0x80U;
}

/// Whether bytes beyond ASCII are the UTF-8 of a character that XML allows: in the shortest form, and no
/// surrogate.
bool is_character(std::string_view glyph) {
    const auto is_between = [&](std::size_t size, std::string_view first, std::string_view last) {
        return glyph.size() == size && glyph >= first && glyph <= last;
    };
    return is_between(2, "\u0080", "\u07FF") || is_between(3, "\u0800", "\uD7FF") ||
           is_between(3, "\uE000", "\uFFFD") || is_between(4, "\U00010000", "\U0010FFFF");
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

std::string_view trimmed_of_all_spaces(std::string_view text) {
    for (std::size_t size = SIZE_MAX; text.size() < std::exchange(size, text.size());) {
        text = trimmed(text);
        for (const std::string_view space : {"\u00A0", "\u202F"}) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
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
    while (!text.empty()) {
        const auto lead = static_cast<std::uint8_t>(text.front());
        const std::string_view glyph = lead <= 0x7FU ? text.substr(0, 1) : first_code_point(text);
        const auto last = static_cast<std::uint8_t>(glyph.back());
        text.remove_prefix(glyph.size());
        if (lead > 0x7FU && !is_character(glyph)) {
            shown += "\uFFFD";
        } else if (lead < ' ' || lead == 0x7FU || (lead == 0xC2U && last <= 0xA0U)) {
            // Both blocks of controls, and the no-break space, which passes for a plain one.
            shown += fmt::format("\\u{:04X}", last);
        } else {
            shown += glyph;
        }
    }
    return shown;
}

std::string shortened(std::string_view text, std::size_t longest) {
    if (text.size() <= longest) return std::string(text);
    while (longest > 0 && continues_code_point(text[longest])) --longest;
    return fmt::format("{}...", text.substr(0, longest));
}

std::string quote(std::string_view text) {
    return fmt::format("'{}'", shortened(text, 80));
}

}  // namespace steelyard::content
