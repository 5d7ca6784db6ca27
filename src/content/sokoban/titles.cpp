#include "content/sokoban/titles.hpp"

#include <algorithm>
#include <vector>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// A line that could name a level, without its ornaments: not a key's value, a solution or a rule.
std::string_view heading_in(std::string_view line) {
    constexpr std::string_view ornaments = ";#'*-=_ \t";
    line.remove_prefix(std::min(line.find_first_not_of(ornaments), line.size()));
    line = line.substr(0, line.find_last_not_of(ornaments) + 1);
    const bool is_solution =
        value_of("solution", line) || line.find_first_not_of("lurdLURD") == std::string_view::npos;
    return is_solution || line.find(':') != std::string_view::npos ? std::string_view{} : line;
}

struct TitleCandidates {
    std::string_view title;
    std::string_view heading;
    std::string_view comment_after;
};

/// Shares out the lines between two levels. At either end of the file one of them is a dummy.
void read_gap(Lines gap, TitleCandidates& before, TitleCandidates& after, bool titles_follow) {
    const auto first_blank = std::ranges::find(gap, "", trimmed);
    const auto last_paragraph = std::ranges::find(gap.rbegin(), gap.rend(), "", trimmed).base();
    for (auto line = gap.begin(); line != gap.end(); ++line) {
        const bool touches_before = line < first_blank;
        const bool is_clear = touches_before != (line >= last_paragraph);
        const std::string_view heading = heading_in(*line);
        if (const auto title = value_of("title:", *line)) {
            const bool is_for_before = is_clear ? touches_before : titles_follow;
            (is_for_before ? before : after).title = *title;
        } else if (!heading.empty() && !(is_clear && touches_before)) {
            after.heading = heading;
        } else if (!heading.empty() && line->starts_with(';')) {
            before.comment_after = heading;
        }
    }
}

}  // namespace

std::optional<std::string_view> value_of(std::string_view key, std::string_view line) {
    line = trimmed(line);
    if (lower_case(line.substr(0, key.size())) != key) return std::nullopt;
    return trimmed(line.substr(key.size()));
}

void name_levels(std::span<SokobanLevel> levels, std::span<const Lines> gaps) {
    const bool titles_follow = std::ranges::any_of(
        gaps.back(), [](std::string_view line) { return value_of("title:", line).has_value(); });
    std::vector<TitleCandidates> candidates(levels.size() + 2);
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        // Blank lines at the two ends keep the dummies from being touched.
        std::vector<std::string_view> lines(gaps[gap].begin(), gaps[gap].end());
        if (gap == 0) lines.emplace(lines.begin());
        if (gap + 1 == gaps.size()) lines.emplace_back();
        read_gap(lines, candidates[gap], candidates[gap + 1], titles_follow);
    }
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto [title, heading, comment_after] = candidates[level + 1];
        for (const std::string_view name : {title, heading, comment_after}) {
            if (levels[level].title.empty()) levels[level].title = name;
        }
    }
}

}  // namespace steelyard::content
