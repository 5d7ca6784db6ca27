#include "report/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/text.hpp"

namespace steelyard::report {

std::string large_number(std::string_view digits) {
    constexpr std::size_t most_exact = 15;
    if (digits.size() <= most_exact) return grouped(std::stoull(std::string(digits)));
    const int tenths = (std::stoi(std::string(digits.substr(0, 3))) + 5) / 10;
    if (tenths == 100) return fmt::format("about 1.0 × 10^{}", digits.size());
    return fmt::format("about {}.{} × 10^{}", tenths / 10, tenths % 10, digits.size() - 1);
}

std::string printable_line(std::string_view text) {
    return content::printable(text) + "\n";
}

std::string percent(Fraction fraction) {
    return fmt::format("{}", static_cast<double>(fraction.parts) / Fraction::parts_in_percent);
}

std::string wrapped(std::string text) {
    constexpr std::size_t width = 79;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = std::min(text.find('\n', start), text.size());
        if (const std::size_t space = text.rfind(' ', start + width);
            end - start > width && space != std::string::npos && space > start) {
            end = space;
            text[space] = '\n';
        }
        start = end + 1;
    }
    return text;
}

std::string hexadecimal(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::string first_lines(std::span<const std::string> lines, std::string_view indent) {
    constexpr std::size_t most = lines_on_a_screen;
    std::string text;
    for (const std::string& line : lines.first(std::min(most, lines.size()))) {
        text += fmt::format("{}{}\n", indent, content::printable(line));
    }
    return lines.size() > most ? fmt::format("{}{}and {} more\n", text, indent, grouped(lines.size() - most))
                               : text;
}

}  // namespace steelyard::report
