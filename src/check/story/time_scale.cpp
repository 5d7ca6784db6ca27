#include "check/story/time_scale.hpp"

#include <algorithm>

namespace steelyard::search::quest {

TimeScale::TimeScale(const std::set<Tick>& spans, int level) {
    constexpr std::size_t most_candidates = 256;
    if (spans.empty()) return;
    const Tick least = 1 + (*spans.rbegin() / most_periods);
    Tick wanted = *spans.rbegin();
    for (; level > 0 && wanted > least; --level) wanted = std::max(least, wanted / 3);
    is_finest_ = wanted <= least;

    std::set<Tick> candidates{wanted};
    for (auto span = spans.rbegin(); span != spans.rend() && candidates.size() < most_candidates; ++span) {
        for (Tick parts = (*span + wanted - 1) / wanted; *span / parts * 2 > wanted; ++parts) {
            if (*span % parts == 0) candidates.insert(*span / parts);
        }
    }
    period_ = std::ranges::max(candidates, {}, [&](Tick candidate) {
        return std::pair{std::ranges::count_if(spans, [&](Tick span) { return span % candidate == 0; }),
                         candidate};
    });
}

}  // namespace steelyard::search::quest
