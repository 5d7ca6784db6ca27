#include <algorithm>
#include <charconv>
#include <map>

#include "content/items/mass.hpp"
#include "content/text.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::content {
namespace {

using Amount = Result<Ratio, std::string>;

constexpr std::int64_t largest_part = 1'000'000'000'000'000'000;
constexpr auto none = std::string_view::npos;
constexpr const char* no_number = "is not a number";

/// The spaces that spreadsheets put between thousands become apostrophes, which can mean nothing else.
std::string in_ascii(std::string_view text) {
    static const std::map<std::string_view, std::string_view> spellings{
        {"½", " 1/2"},   {"⅓", " 1/3"},   {"⅔", " 2/3"},   {"¼", " 1/4"},   {"¾", " 3/4"},
        {"⅛", " 1/8"},   {"⅜", " 3/8"},   {"⅝", " 5/8"},   {"⅞", " 7/8"},   {"\u2044", "/"},
        {"\u2212", "-"}, {"\u00A0", "'"}, {"\u202F", "'"}, {"\u2009", "'"}, {"\u2019", "'"}};
    std::string plain;
    for (std::string_view glyph; !text.empty(); text.remove_prefix(glyph.size())) {
        glyph = first_code_point(text);
        const auto known = spellings.find(glyph);
        plain += known != spellings.end() ? known->second : glyph;
    }
    return std::string(trimmed(plain));
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == none;
}

/// Saturates.
std::int64_t value_of_digits(std::string_view digits) {
    std::int64_t value = digits.empty() ? 0 : INT64_MAX;
    const char* const first = digits.data();
    std::from_chars(first, first + digits.size(), value);
    return value;
}

/// The digits of "1250", or of "1,250" with that separator.
std::optional<std::string> ungrouped(std::string_view text, char separator) {
    std::size_t at = text.find(separator);
    if (at != none && (at == 0 || at > 3 || text.front() == '0')) return std::nullopt;
    std::string digits(text.substr(0, at));
    for (; at < text.size(); at += 4) {
        if (text[at] != separator || text.size() - at < 4) return std::nullopt;
        digits += text.substr(at + 1, 3);
    }
    return is_digits(digits) ? std::optional(digits) : std::nullopt;
}

Amount checked(Ratio ratio) {
    if (ratio.numerator > largest_part || ratio.denominator > largest_part) {
        return failure("has too many digits");
    }
    return ratio;
}

/// Reads a number with this decimal mark. The other mark or an apostrophe may separate thousands.
Amount read_decimal(std::string_view text, DecimalMark mark) {
    std::int64_t exponent = 0;
    if (const std::size_t e = text.find_first_of("eE"); e != none) {
        std::string_view power = text.substr(e + 1);
        const bool is_negative = power.starts_with('-');
        if (is_negative || power.starts_with('+')) power.remove_prefix(1);
        if (!is_digits(power)) return failure(no_number);
        exponent = std::min<std::int64_t>(value_of_digits(power), 100) * (is_negative ? -1 : 1);
        text = text.substr(0, e);
    }
    const std::size_t point = text.find(static_cast<char>(mark));
    const std::string_view whole = point == 0 ? "0" : text.substr(0, point);
    std::string_view decimals = point == none ? "0" : text.substr(point + 1);
    std::optional<std::string> digits = ungrouped(whole, mark == DecimalMark::point ? ',' : '.');
    if (!digits) digits = ungrouped(whole, '\'');
    if (!digits || !is_digits(decimals)) return failure(no_number);

    decimals = decimals.substr(0, decimals.find_last_not_of('0') + 1);
    exponent -= std::ssize(decimals);
    Ratio ratio{value_of_digits(*digits += decimals)};
    for (; exponent > 0; --exponent) ratio.numerator = saturating::multiply(ratio.numerator, 10);
    for (; exponent < 0; ++exponent) ratio.denominator = saturating::multiply(ratio.denominator, 10);
    return checked(ratio);
}

Amount read_fraction(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::size_t space = text.find_last_of(" '", slash);
    const std::string_view whole = space == none ? "0" : trimmed(text.substr(0, space));
    const std::string_view above = text.substr(space + 1, slash - space - 1);
    const std::string_view below = text.substr(slash + 1);
    if (!is_digits(whole) || !is_digits(above) || !is_digits(below)) return failure(no_number);
    // "11/2" may be one and a half with its space lost, and "1/1" two values.
    if (value_of_digits(above) >= value_of_digits(below)) {
        return failure("is ambiguous: its fraction is not less than one");
    }
    return checked({saturating::add(saturating::multiply(value_of_digits(whole), value_of_digits(below)),
                                    value_of_digits(above)),
                    value_of_digits(below)});
}

}  // namespace

Amount read_amount(std::string_view text, DecimalMark mark) {
    const std::string plain = in_ascii(text);
    if (plain.starts_with('-')) return failure("is negative");
    if (plain.find('/') != none) return read_fraction(plain);
    if (plain.find(' ') != none && plain.find_first_not_of("0123456789., ") == none) {
        return failure("is ambiguous: it has a space among its digits");
    }
    const auto by = [&](DecimalMark reading) { return read_decimal(plain, reading); };
    if (const DecimalMark shown = mark_shown_by(plain); shown != DecimalMark::unknown) return by(shown);
    if (!by(DecimalMark::point)) {
        return by(by(DecimalMark::point).error() == no_number ? DecimalMark::comma : DecimalMark::point);
    }
    if (plain.find_first_of(".,") == none) return by(DecimalMark::point);
    if (mark != DecimalMark::unknown) return by(mark);
    return failure(
        "is ambiguous: its mark may be for decimals or for thousands; give --decimal point or --decimal "
        "comma");
}

bool is_numeral(std::string_view text) {
    const Amount amount = read_amount(text.substr(text.starts_with('-') ? 1 : 0), DecimalMark::point);
    return amount || (amount.error() != no_number && text.find_first_of("0123456789") != none);
}

bool is_dash(std::string_view text) {
    return is_among(text, {"-", "--", "\u2013", "\u2014", "\u2212"});
}

DecimalMark mark_shown_by(std::string_view text) {
    const std::string plain = in_ascii(text);
    const bool has_point = read_decimal(plain, DecimalMark::point).has_value();
    if (has_point == read_decimal(plain, DecimalMark::comma).has_value()) return DecimalMark::unknown;
    return has_point ? DecimalMark::point : DecimalMark::comma;
}

}  // namespace steelyard::content
