#include "check/story/value_classes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace steelyard::search::quest {
namespace {

/// How many single values a symbol may have at each level.
constexpr std::array<std::size_t, 4> most_singles{24, 128, 1024, 4096};
constexpr std::size_t most_thresholds = 32;

/// The ways in which a symbol's value moves.
struct Steps {
    std::set<std::int64_t> set_to;
    std::set<std::int64_t> added;
};

Steps steps_of(const Slice& slice, Symbol symbol, Bounds start) {
    Steps steps{{start.low}, {}};
    if (symbol.kind == TermKind::times) steps.added.insert(1);
    bool is_free = !start.is_exact();
    for (const StoryEventId writer : slice.analysis.writers_of(symbol)) {
        if (!slice.analysis.bounds.can_happen(writer)) continue;
        for (const Effect& effect : slice.room.story.events[writer].effects) {
            if (Symbol::of(effect.target) != symbol) continue;
            const Bounds value = slice.analysis.bounds.of(effect.value);
            const bool is_truth = symbol.kind == TermKind::mark || symbol.kind == TermKind::gone;
            is_free = is_free || is_truth || !value.is_exact();
            if (value.is_exact()) (effect.adds() ? steps.added : steps.set_to).insert(value.low);
        }
    }
    if (is_free) steps.added.insert({-1, 1});
    return steps;
}

/// The values that the steps lead to within a window, the nearest first. It stops just past `most`.
std::set<std::int64_t> values_from(const Steps& steps, Bounds bounds, std::int64_t window, std::size_t most) {
    std::set<std::int64_t> found;
    std::vector<std::int64_t> queue;
    const auto visit = [&](std::int64_t value) {
        value = std::clamp(value, bounds.low, bounds.high);
        if (found.size() <= most && std::abs(value) <= window && found.insert(value).second) {
            queue.push_back(value);
        }
    };
    for (const std::int64_t value : steps.set_to) visit(value);
    for (std::size_t head = 0; head < queue.size();) {
        const std::int64_t from = queue[head++];
        for (const std::int64_t step : steps.added) visit(saturating::add(from, step));
    }
    return found;
}

}  // namespace

std::vector<Bounds> classes_of(const Slice& slice, Symbol symbol, Bounds start, int level) {
    const Bounds bounds = slice.analysis.bounds.of(symbol);
    const Steps steps = steps_of(slice, symbol, start);
    const std::size_t most = most_singles[std::min(static_cast<std::size_t>(level), most_singles.size() - 1)];
    std::vector<Bounds> classes;
    if (const auto all = values_from(steps, bounds, INT64_MAX, most); all.size() <= most) {
        for (const std::int64_t value : all) classes.push_back({value, value});
        return classes;
    }

    // Far beyond the numbers that it is compared with, one value of a counter is usually as good as another.
    std::set<std::int64_t> firsts{bounds.low};
    std::int64_t window = std::max(std::abs(start.low), std::abs(start.high));
    if (const auto found = slice.constants.find(symbol); found != slice.constants.end()) {
        for (const std::int64_t constant : found->second) {
            window = std::max(window, std::abs(constant));
            if (firsts.size() < 2 * most_thresholds) firsts.insert({constant, constant + 1});
        }
    }
    for (const std::int64_t value : values_from(steps, bounds, window << std::min(2 * level, 12), most)) {
        firsts.insert({value, value + 1});
    }
    for (const std::int64_t first : firsts) {
        if (first < bounds.low || first > bounds.high) continue;
        if (!classes.empty()) classes.back().high = first - 1;
        classes.push_back({first, bounds.high});
    }
    return classes;
}

std::size_t class_at(std::span<const Bounds> classes, std::int64_t value) {
    const auto after = std::ranges::upper_bound(classes, value, {}, &Bounds::low) - classes.begin();
    return after > 0 ? static_cast<std::size_t>(after - 1) : 0;
}

}  // namespace steelyard::search::quest
