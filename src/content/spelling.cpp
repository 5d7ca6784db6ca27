#include "content/spelling.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// A bit for each character of a word. The two cases of a letter share one.
std::uint32_t characters_in(std::string_view word) {
    std::uint32_t bits = 0;
    for (const char byte : word) bits |= 1U << (static_cast<std::uint8_t>(byte) % 32U);
    return bits;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
        if (std::ranges::min(row) >= enough) return enough;
    }
    return row.back();
}

std::optional<std::string_view> nearest_word(std::string_view written,
                                             std::span<const std::string_view> valid) {
    constexpr std::size_t longest_word = 40;
    if (written.empty() || written.size() > longest_word) return std::nullopt;
    const std::string lower = lower_case(written);
    std::size_t too_far = std::min(written.size(), std::max<std::size_t>(2, written.size() / 3) + 1);
    const std::uint32_t ours = characters_in(written);
    std::optional<std::string_view> nearest;
    for (const std::string_view word : valid) {
        if (word.size() >= written.size() + too_far || written.size() >= word.size() + too_far) continue;
        // Each character that only one of them has takes an edit, which rules out most of a long list.
        const std::uint32_t theirs = characters_in(word);
        if (std::cmp_greater_equal(std::max(std::popcount(ours & ~theirs), std::popcount(theirs & ~ours)),
                                   too_far)) {
            continue;
        }
        if (const std::size_t distance = edit_distance(lower, lower_case(word), too_far);
            distance < too_far) {
            too_far = distance;
            nearest = word;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view written, std::span<const std::string_view> valid) {
    const auto nearest = nearest_word(written, valid);
    return nearest ? "; did you mean " + quote(*nearest) + "?" : "";
}

}  // namespace steelyard::content
