#include "content/items/mass.hpp"

#include <algorithm>
#include <map>

#include "base/wide.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::int64_t gram = 8'000'000;
/// 453.59237 grams, by definition.
constexpr std::int64_t pound = 3'628'738'960;
/// This bounds each part of a game's unit, so that it can be multiplied by a tonne.
constexpr std::int64_t largest_multiple = 1'000'000;

}  // namespace

std::optional<MassUnit> unit_named(std::string_view word) {
    static const std::map<std::string_view, std::int64_t> sizes{{"mg", gram / 1000},
                                                                {"milligram", gram / 1000},
                                                                {"g", gram},
                                                                {"gram", gram},
                                                                {"gramme", gram},
                                                                {"kg", 1000 * gram},
                                                                {"kilo", 1000 * gram},
                                                                {"kilogram", 1000 * gram},
                                                                {"kilogramme", 1000 * gram},
                                                                {"t", 1'000'000 * gram},
                                                                {"tonne", 1'000'000 * gram},
                                                                {"oz", pound / 16},
                                                                {"ounce", pound / 16},
                                                                {"lb", pound},
                                                                {"pound", pound}};
    std::string name = lower_case(word);
    if (name.ends_with('.')) name.pop_back();
    if (name.size() > 2 && name.ends_with('s')) name.pop_back();
    const auto found = sizes.find(name);
    return found != sizes.end() ? std::optional(MassUnit{found->second}) : std::nullopt;
}

WrittenWeight::WrittenWeight(std::string_view text) : number(text) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    std::size_t start = text.size() - (text.ends_with('.') ? 1 : 0);
    while (start > 0 && is_letter(text[start - 1])) --start;
    unit = unit_named(text.substr(start));
    if (unit) number = trimmed_of_all_spaces(text.substr(0, start));
}

std::optional<GameUnit> GameUnit::read(std::string_view text) {
    const WrittenWeight written(trimmed(text));
    const auto multiple = written.number.empty()
                              ? Ratio{1}
                              : read_amount(written.number, DecimalMark::unknown).value_or(Ratio{});
    if (!written.unit || multiple.numerator == 0 ||
        std::max(multiple.numerator, multiple.denominator) > largest_multiple) {
        return std::nullopt;
    }
    return GameUnit{multiple, *written.unit};
}

GameUnit::Converted GameUnit::convert(Ratio amount, MassUnit from) const {
    const auto [halves, rest] =
        divide(Wide::product(2 * amount.numerator, static_cast<std::int64_t>(from) * multiple.denominator),
               Wide::product(amount.denominator, static_cast<std::int64_t>(unit) * multiple.numerator));
    const std::int64_t count = halves.clamped();
    return {(count / 2) + (count % 2), rest == Wide{} && count % 2 == 0};
}

}  // namespace steelyard::content
