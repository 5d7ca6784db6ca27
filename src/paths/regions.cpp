#include "paths/regions.hpp"

#include <algorithm>
#include <span>

namespace steelyard::paths {

void Regions::clear() {
    stretches_.clear();
    rows_.assign(1, 0);
    above_ = 0;
}

std::uint32_t Regions::first_of(std::uint32_t stretch) {
    while (stretches_[stretch].link != stretch) {
        std::uint32_t& link = stretches_[stretch].link;
        link = stretches_[link].link;
        stretch = link;
    }
    return stretch;
}

void Regions::add_stretch(int first_x, int end_x) {
    const auto added = static_cast<std::uint32_t>(stretches_.size());
    stretches_.push_back({first_x, end_x, added});
    while (above_ < rows_.back() && stretches_[above_].end_x <= first_x) ++above_;
    for (std::uint32_t other = above_; other < rows_.back() && stretches_[other].first_x < end_x; ++other) {
        const std::uint32_t ours = first_of(added);
        const std::uint32_t theirs = first_of(other);
        stretches_[std::max(ours, theirs)].link = std::min(ours, theirs);
    }
}

void Regions::end_row() {
    above_ = rows_.back();
    rows_.push_back(static_cast<std::uint32_t>(stretches_.size()));
}

void Regions::finish() {
    for (Stretch& stretch : stretches_) stretch.link = stretches_[stretch.link].link;
}

std::uint32_t Regions::of(Cell cell) const {
    const auto y = static_cast<std::size_t>(cell.y);
    const auto row = std::span(stretches_).subspan(rows_[y], rows_[y + 1] - rows_[y]);
    return std::ranges::upper_bound(row, cell.x, {}, &Stretch::end_x)->link;
}

}  // namespace steelyard::paths
