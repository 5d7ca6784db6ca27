#include "content/items/workbook/cells.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

constexpr std::string_view shown_as_date =
    "is a date or a time, which a spreadsheet makes of 1/4 or 1.5; format the cell as text and type it again";
constexpr std::string_view shown_as_percentage = "is formatted as a percentage";

/// The part of a code that is for positive numbers.
struct FormatSection {
    std::string literals;
    std::string symbols;  ///< In lower case.
    bool has_condition = false;
};

FormatSection first_section(std::string_view code) {
    FormatSection section;
    const auto take = [&](std::size_t count) {
        const std::string_view taken = code.substr(0, count);
        code.remove_prefix(taken.size());
        return taken;
    };
    const auto take_until = [&](char end) {
        const std::string_view inside = take(code.find(end));
        take(1);
        return inside;
    };
    while (!code.empty() && code.front() != ';') {
        switch (const char c = take(1).front()) {
            case '"': section.literals += take_until('"'); break;
            case '\\': section.literals += take(first_code_point(code).size()); break;
            // These pad with the next character.
            case '_':
            case '*': take(first_code_point(code).size()); break;
            case '[': {
                const std::string_view inside = take_until(']');
                section.has_condition = section.has_condition || inside.find_first_of("<=>") == 0;
                // A currency's symbol may be any text, as in [$kg-409].
                if (inside.starts_with('$')) section.literals += inside.substr(1, inside.find('-') - 1);
                break;
            }
            default: section.symbols += lower_case({&c, 1});
        }
    }
    return section;
}

}  // namespace

NumberFormat NumberFormat::of_code(std::string_view code) {
    auto [literals, symbols, has_condition] = first_section(code);
    if (const std::size_t at = symbols.find("general"); at != std::string::npos) symbols.replace(at, 7, "0");
    if (has_any(symbols, "ymdhs")) return {.fault = shown_as_date};
    if (has_any(symbols, "%")) return {.fault = shown_as_percentage};
    // Some programs leave a unit unquoted.
    const std::size_t digits_end = symbols.find_last_of("0#?@") + 1;
    const std::string after = symbols.substr(digits_end);
    // A comma after the digits shows thousands.
    if (after.starts_with(',') || (has_condition && has_any(code, "\"\\"))) {
        return {.fault = "has a format that scales it or picks its unit; give the cell a plain format"};
    }
    return {std::string(trimmed_of_all_spaces(after + literals))};
}

NumberFormat NumberFormat::built_in(unsigned id) {
    const auto is_between = [&](unsigned first, unsigned last) { return id >= first && id <= last; };
    // Those from 27 to 36 and from 50 are the dates of East Asian and Thai locales.
    if (is_between(14, 22) || is_between(27, 36) || is_between(45, 47) || is_between(50, 58) ||
        is_between(71, 81)) {
        return {.fault = shown_as_date};
    }
    return {.fault = is_between(9, 10) ? shown_as_percentage : std::string_view{}};
}

}  // namespace steelyard::content
