#include "paths/regions.hpp"

#include <algorithm>
#include <span>

namespace steelyard::paths {

std::uint32_t Regions::root_of(std::uint32_t run) {
    while (runs_[run].link != run) {
        std::uint32_t& link = runs_[run].link;
        link = runs_[link].link;
        run = link;
    }
    return run;
}

void Regions::rebuild(const Ground& ground, const BitLine& stops) {
    runs_.clear();
    rows_.assign(1, 0);
    // The first run of the row above that the next run could touch.
    std::uint32_t above = 0;
    for (int y = 0; y < ground.height; ++y) {
        for (int x = 0; x < ground.width; ++x) {
            if (!ground.is_open({x, y})) continue;
            const int first_x = x;
            while (ground.is_open({x, y})) x += stops.to_next(ground.index_of({x, y}));
            const auto added = static_cast<std::uint32_t>(runs_.size());
            runs_.push_back({first_x, x, added});

            while (above < rows_.back() && runs_[above].end_x <= first_x) ++above;
            for (std::uint32_t other = above; other < rows_.back() && runs_[other].first_x < x; ++other) {
                const std::uint32_t ours = root_of(added);
                const std::uint32_t theirs = root_of(other);
                runs_[std::max(ours, theirs)].link = std::min(ours, theirs);
            }
        }
        above = rows_.back();
        rows_.push_back(static_cast<std::uint32_t>(runs_.size()));
    }
    for (Run& run : runs_) run.link = runs_[run.link].link;
}

std::uint32_t Regions::of(Cell cell) const {
    const auto y = static_cast<std::size_t>(cell.y);
    const auto row = std::span(runs_).subspan(rows_[y], rows_[y + 1] - rows_[y]);
    return std::ranges::upper_bound(row, cell.x, {}, &Run::end_x)->link;
}

}  // namespace steelyard::paths
