#include "content/items/thing_names.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "base/checksum.hpp"
#include "content/room/names.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

/// The letter under each of U+00C0 to U+017F. A capital stands for a pair.
constexpr std::string_view latin_letters =
    "aaaaaaAceeeeiiiidnooooo_ouuuuyTSaaaaaaAceeeeiiiidnooooo_ouuuuyTyaaaaaaccccccccddddeeeeeeeeeegggg"
    "gggghhhhiiiiiiiiiiIIjjkkkllllllllllnnnnnnnnnooooooOOrrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// A glyph as part of a name: letters, nothing, or "_" for a gap.
std::string in_name(std::string_view glyph) {
    if (glyph == "'" || glyph == "\u2019") return "";
    if (glyph.size() == 1) return is_name(lower_case(glyph).insert(0, "a")) ? lower_case(glyph) : "_";
    if (glyph.size() > 2) return "_";
    const unsigned code =
        ((static_cast<std::uint8_t>(glyph[0]) & 0x1FU) << 6U) | (static_cast<std::uint8_t>(glyph[1]) & 0x3FU);
    const bool is_accent = code >= 0x300 && code < 0x370;
    if (code < 0xC0 || code >= 0x180) return is_accent ? "" : "_";
    switch (const char letter = latin_letters[code - 0xC0]) {
        case 'A': return "ae";
        case 'I': return "ij";
        case 'O': return "oe";
        case 'S': return "ss";
        case 'T': return "th";
        default: return {letter};
    }
}

std::string name_from(std::string_view label) {
    std::string name;
    for (std::string_view rest = label; !rest.empty(); rest.remove_prefix(first_code_point(rest).size())) {
        const std::string part = in_name(first_code_point(rest));
        if (part != "_" || (!name.empty() && !name.ends_with('_'))) name += part;
    }
    if (name.ends_with('_')) name.pop_back();
    if (std::ranges::none_of(name, [](char c) { return c >= 'a'; }) && name.size() < label.size()) {
        return fmt::format("item_{:08x}", static_cast<std::uint32_t>(checksum(label)));
    }
    return is_name(name) ? name : "item_" + name;
}

std::string unreserved(const std::string& name) {
    return is_reserved(name) ? "item_" + name : name;
}

}  // namespace

void ThingNames::reserve(std::string_view id) {
    if (is_name(id)) used_.insert(unreserved(std::string(id)));
}

std::optional<std::string> ThingNames::add(std::string_view id, std::string_view label) {
    const std::string plain = unreserved(is_name(id) ? std::string(id) : name_from(label));
    if (is_name(id)) return ids_.insert(plain).second ? std::optional(plain) : std::nullopt;
    std::string name = plain;
    while (!used_.insert(name).second) name = fmt::format("{}_{}", plain, ++copies_[plain] + 1);
    return name;
}

}  // namespace steelyard::content
