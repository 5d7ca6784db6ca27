#include "content/items/sheet.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

using HeaderWords = std::vector<std::string>;
using Vocabulary = std::initializer_list<std::string_view>;

/// Splits a heading into lower-case words. "weightKg", "Weight (kg)" and "weight_kg" give the same two.
HeaderWords words_of(std::string_view heading) {
    HeaderWords words(1);
    bool is_after_lower = false;
    for (const char c : heading) {
        const bool is_lower = c >= 'a' && c <= 'z';
        const bool is_upper = c >= 'A' && c <= 'Z';
        const bool is_in_word = is_lower || is_upper || (c >= '0' && c <= '9');
        if (!is_in_word || (is_upper && is_after_lower)) words.emplace_back();
        if (is_in_word) words.back() += lower_case({&c, 1});
        is_after_lower = is_lower;
    }
    std::erase(words, "");
    return words;
}

/// Whether one word is of the vocabulary and the rest say nothing else, so that "max weight" is no weight.
bool is_heading(std::string_view heading, Vocabulary vocabulary) {
    const HeaderWords words = words_of(heading);
    const auto is_key = [&](const std::string& word) { return is_among(word, vocabulary); };
    const auto is_harmless = [&](const std::string& word) {
        return is_key(word) || unit_named(word) ||
               is_among(word, {"item", "display", "unit", "each", "per", "in"});
    };
    return std::ranges::any_of(words, is_key) && std::ranges::all_of(words, is_harmless);
}

std::vector<std::size_t> columns_of(const std::vector<Cell>& headings,
                                    const std::optional<std::string>& chosen, Vocabulary vocabulary) {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const std::string& heading = headings[column].text;
        if (chosen ? lower_case(heading) == lower_case(trimmed(*chosen)) : is_heading(heading, vocabulary)) {
            found.push_back(column);
        }
    }
    return found;
}

}  // namespace

Columns::Columns(const std::vector<Cell>& headings, const ColumnChoice& choice)
    : ids(columns_of(headings, {}, {"id", "key"})),
      names(columns_of(headings, choice.name, {"name", "nazwa", "nom", "nombre", "nome", "naam", "namn"})),
      weights(columns_of(
          headings, choice.weight,
          {"weight", "wt", "mass", "waga", "masa", "masse", "massa", "gewicht", "poids", "peso", "vikt"})) {
    std::vector<std::size_t> plain_units;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        // "Weight unit" is a column of units, and "Unit weight" one of weights.
        const HeaderWords words = words_of(headings[column].text);
        if (words.empty() || !is_among(words.back(), {"unit", "units", "uom"})) continue;
        if (words.size() == 1) plain_units.push_back(column);
        if (words.size() == 2 && is_among(words.front(), {"weight", "mass"})) units.push_back(column);
    }
    if (!choice.weight) {
        std::erase_if(weights,
                      [this](std::size_t column) { return std::ranges::binary_search(units, column); });
    }
    has_weight_units = !units.empty();
    if (!has_weight_units) units = std::move(plain_units);
    if (names.empty()) names = columns_of(headings, choice.name, {"item", "label", "title", "thing"});
    if (names.empty() && !choice.name) names = ids;
}

SheetError Columns::objection(const std::vector<Cell>& headings, const ColumnChoice& choice) const {
    if (has_one_of_each()) return SheetError("the names and the weights need a column each");
    const auto [found, chosen, kind] = weights.size() != 1 ? std::tuple(weights, choice.weight, "weight")
                                                           : std::tuple(names, choice.name, "name");
    if (found.size() > 1) {
        return SheetError(fmt::format("both {0} and {1} could be the {2}s; choose with --{2}-column",
                                      quote(headings[found[0]].text), quote(headings[found[1]].text), kind),
                          headings[found[1]].position);
    }
    std::vector<std::string> all;
    for (const Cell& heading : std::span(headings).first(std::min<std::size_t>(headings.size(), 20))) {
        all.push_back(quote(heading.text));
    }
    return SheetError(fmt::format("there is no column {}{}{}; name one with --{}-column",
                                  chosen ? quote(*chosen) : fmt::format("of {}s", kind),
                                  all.empty() ? "" : " among ", fmt::join(all, ", "), kind),
                      headings.empty() ? TextPosition{} : headings.front().position);
}

bool looks_like_weight(std::string_view text) {
    const std::string_view number = WrittenWeight(text).number;
    return is_dash(number) || is_numeral(number);
}

std::optional<MassUnit> unit_in(std::string_view heading) {
    const HeaderWords words = words_of(heading);
    // "Weight (0.1 kg)" is not in kilograms.
    if (has_any(heading, "0123456789")) return std::nullopt;
    std::optional<MassUnit> unit;
    for (const std::string& word : words) {
        if (unit && unit_named(word)) return std::nullopt;
        if (!unit) unit = unit_named(word);
    }
    return unit;
}

TextPosition PositionFinder::at(std::size_t offset) {
    for (; offset_ < std::min(offset, text_.size());
         offset_ += first_code_point(text_.substr(offset_)).size()) {
        const bool ends_line =
            text_[offset_] == '\n' || (text_[offset_] == '\r' && text_.substr(offset_ + 1, 1) != "\n");
        position_ = ends_line ? TextPosition{position_.line + 1, 1}
                              : TextPosition{position_.line, position_.column + 1};
    }
    return position_;
}

}  // namespace steelyard::content
