#include "content/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <utf8proc.h>

namespace steelyard::content {

CodePoint decode_utf8(std::string_view text) {
    utf8proc_int32_t value = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
    if (size <= 0) return {text.substr(0, 1), std::nullopt};
    return {text.substr(0, static_cast<std::size_t>(size)), static_cast<char32_t>(value)};
}

std::string encode_utf8(char32_t value) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(value), bytes.data());
    return {bytes.begin(), bytes.begin() + size};
}

bool is_utf8(std::string_view text) {
    for (CodePoint next = decode_utf8(text); next.value; next = decode_utf8(text)) {
        text.remove_prefix(next.bytes.size());
    }
    return text.empty();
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

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        at += pieces.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
    }
    return pieces;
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
        const auto [glyph, value] = decode_utf8(text);
        text.remove_prefix(glyph.size());
        // XML does not allow U+FFFE and U+FFFF.
        if (!value || *value == 0xFFFE || *value == 0xFFFF) {
            shown += "\uFFFD";
        } else if (*value < ' ' || (*value >= 0x7F && *value <= 0xA0)) {
            // These are the control characters and the no-break space, which looks like a plain space.
            shown += fmt::format("\\u{:04X}", std::uint32_t{*value});
        } else {
            shown += glyph;
        }
    }
    return shown;
}

std::string shortened(std::string_view text, std::size_t longest) {
    if (text.size() <= longest) return std::string(text);
    std::size_t kept = 0;
    for (std::size_t end = 0; end <= longest; end += first_code_point(text.substr(end)).size()) kept = end;
    return fmt::format("{}...", text.substr(0, kept));
}

std::string quote(std::string_view text) {
    return fmt::format("'{}'", shortened(text, 80));
}

}  // namespace steelyard::content
