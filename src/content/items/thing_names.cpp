#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

#include <fmt/format.h>
#include <utf8proc.h>

#include "base/checksum.hpp"
#include "content/file.hpp"
#include "content/items/sheet.hpp"
#include "content/room/names.hpp"
#include "content/text.hpp"
#include "rules/lexer.hpp"

namespace steelyard::content {
namespace {

/// Spells a small letter or a sign for use in a name. "_" stands for a gap between words.
std::string in_name(char32_t code) {
    // Unicode has no decomposition for these. Apostrophes are dropped.
    static const std::map<char32_t, std::string> spellings{
        {U'\u00E6', "ae"}, {U'\u00F0', "d"}, {U'\u00F8', "o"},  {U'\u00FE', "th"}, {U'\u0111', "d"},
        {U'\u0127', "h"},  {U'\u0131', "i"}, {U'\u0133', "ij"}, {U'\u0138', "k"},  {U'\u0140', "l"},
        {U'\u0142', "l"},  {U'\u014B', "n"}, {U'\u0153', "oe"}, {U'\u0167', "t"},  {U'\'', ""},
        {U'\u2019', ""},   {U'\u02BC', ""}};
    if (const auto found = spellings.find(code); found != spellings.end()) return found->second;
    return is_name("a" + encode_utf8(code)) ? encode_utf8(code) : "_";
}

/// Folds the case of a text and removes its accents.
std::vector<utf8proc_int32_t> folded(std::string_view text) {
    constexpr int flags = UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD;
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
    const auto options = static_cast<utf8proc_option_t>(flags);
    // No code point decomposes into more than four.
    std::vector<utf8proc_int32_t> codes(4 * text.size());
    const auto size =
        utf8proc_decompose(bytes_of(text).data(), std::ssize(text), codes.data(), std::ssize(codes), options);
    codes.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return codes;
}

std::string name_from(std::string_view label) {
    std::string name;
    for (const utf8proc_int32_t code : folded(label)) {
        const std::string part = in_name(static_cast<char32_t>(code));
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

std::vector<std::string> thing_names(std::span<const ItemRow* const> rows) {
    std::vector<std::string> names(rows.size());
    std::set<std::string> used;
    // Ids come first, so that no label takes the name that an id asks for.
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string& id = rows[row]->id.text;
        if (is_name(id) && used.insert(unreserved(id)).second) names[row] = unreserved(id);
    }
    std::map<std::string, int> copies;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (is_name(rows[row]->id.text)) continue;
        const std::string plain = names[row] = unreserved(name_from(rows[row]->name.text));
        while (!used.insert(names[row]).second) names[row] = fmt::format("{}_{}", plain, ++copies[plain] + 1);
    }
    return names;
}

}  // namespace steelyard::content
