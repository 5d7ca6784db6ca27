#include "content/tiled/unread.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

/// So that "minActions" and "min-actions" are both "minactions".
std::string without_case_or_separators(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return letters;
}

/// These are one letter from a word of Steelyard's, and are far more likely to be a game's than a typo.
bool is_ordinary_word(std::string_view word) {
    constexpr std::string_view words =
        " all ball call fall hall mall tall walk well will"
        " bar car jar war van vat ban can fan man pad pen pin paw plan span"
        " bit hit kit lit pet pie pig pot spit thin coal goat foal gaol"
        " layer slayer prayer plate plane palace lace faction section doom moor poor odor"
        " rest preset stale scare shale"
        " close dose hose lore love nose pose rose ever fever lever newer then hen wren beach each peach "
        "teach react ";
    const auto is_listed = [&](std::string_view one) {
        return words.find(fmt::format(" {} ", one)) != std::string_view::npos;
    };
    return is_listed(word) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1)));
}

/// One letter may be added, dropped, changed or swapped, and two in a long word.
bool is_typo_of(std::string_view written, std::string_view word) {
    const std::size_t most = word.size() >= 9 ? 2 : 1;
    return word.size() > 2 && written.size() <= word.size() + most &&
           edit_distance(written, word, most + 1) <= most;
}

}  // namespace

void UnreadNames::declare_from(const Json& properties) {
    for (const Json& property : properties) {
        if (trimmed(text_in(property, "name")) != ignore_property) continue;
        const Json& value = member_in(property, "value");
        if (value.is_array()) {
            for (const Json& item : value) declared_.emplace(trimmed(text_in(item, "value")));
        } else {
            // Brackets and quotes separate names too, so that a TOML list can be given as text.
            const std::string names = value;
            for (const std::string_view name : split_at(names, ",\n[]\"'")) declared_.emplace(trimmed(name));
        }
    }
    declared_.erase("");
}

bool UnreadNames::is_declared(std::string_view name) const {
    const std::size_t dot = name.find('.');
    return declared_.contains(name) ||
           (dot != std::string_view::npos && declared_.contains(fmt::format("{}.*", name.substr(0, dot))));
}

void UnreadNames::refuse_typo(std::string_view noun, std::string_view name,
                              std::span<const std::string_view> words, Location location) const {
    if (std::ranges::find(words, name) != words.end() || is_declared(name)) return;
    const std::string plain = without_case_or_separators(name);
    const auto meant = std::ranges::find_if(
        words, [&](std::string_view word) { return is_typo_of(plain, without_case_or_separators(word)); });
    if (meant == words.end() || is_ordinary_word(plain)) return;
    throw Fault(
        fmt::format("unknown {} {}; did you mean {}?{}", noun, quote(name), quote(*meant), how_to_ignore),
        location);
}

void UnreadNames::note(const std::string& name, Location location) {
    if (is_declared(name)) return;
    Location& first = noted_.emplace(name, location).first->second;
    first = std::min(first, location);
}

std::vector<std::string> UnreadNames::names() const {
    std::vector<std::string> names;
    names.reserve(noted_.size());
    for (const auto& [name, location] : noted_) names.push_back(name);
    std::ranges::stable_sort(names, {}, [this](const std::string& name) { return noted_.at(name); });
    return names;
}

Location UnreadNames::first_location() const {
    return std::ranges::min_element(noted_, {}, [](const auto& noted) { return noted.second; })->second;
}

}  // namespace steelyard::content::tiled
