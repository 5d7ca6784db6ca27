#include "check/search/push_bound.hpp"

#include <algorithm>
#include <climits>

namespace steelyard::search {
namespace {

constexpr std::size_t most_targets = 63;
constexpr std::size_t no_row = SIZE_MAX;

}  // namespace

PushBound::PushBound(const Model& model) : model_(model) {
    const RoomData& room = model.room;
    const DeadCells dead(room, model.rules, model.stock);
    for (const ThingClass& kind : model.kinds.all) needed_on_.add(dead.pan_that_needs(kind.things.front()));
    std::vector<PlaceId> cells;
    std::ranges::copy_if(room.pan_places, std::back_inserter(cells), [&](PlaceId cell) {
        return std::ranges::count(needed_on_, room.places[cell].pan) > 0;
    });
    if (cells.size() > most_targets) return;
    for (const PlaceId cell : cells) targets_.push_back({room.places[cell].pan, pushes_to(room, {&cell, 1})});
}

std::optional<int> PushBound::of(ConstBits key) {
    costs_.clear();
    for (const ThingClassId kind : needed_on_.ids()) {
        if (!needed_on_[kind]) continue;
        model_.layout.things[kind].for_each_pile(key, [&](Slot slot, Count /*count*/) {
            const std::size_t cell = model_.spot_of(slot).place.index();
            for (const auto& [pan, pushes_from] : targets_) {
                costs_.push_back(pan == needed_on_[kind] ? pushes_from[cell] : no_way);
            }
        });
    }
    const int least = costs_.size() <= targets_.size() * targets_.size() ? cheapest_matching() : no_way;
    return least < no_way ? std::optional(least) : std::nullopt;
}

int PushBound::cheapest_matching() {
    const std::size_t columns = targets_.size();
    const std::size_t rows = costs_.size() / columns;
    row_price_.assign(rows, 0);
    column_price_.assign(columns + 1, 0);
    row_in_.assign(columns + 1, no_row);
    came_from_.resize(columns);
    for (std::size_t row = 0; row < rows; ++row) match_row(row);
    int sum = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        if (row_in_[column] != no_row) sum += costs_[(row_in_[column] * columns) + column];
    }
    return sum;
}

/// Finds the cheapest chain of displacements that ends in a free column, and makes them.
void PushBound::match_row(std::size_t row) {
    const std::size_t spare = targets_.size();
    row_in_[spare] = row;
    slack_.assign(spare, INT_MAX);
    Word visited = 0;
    std::size_t at = spare;
    while (row_in_[at] != no_row) {
        visited |= Word{1} << at;
        const std::size_t displaced = row_in_[at];
        std::size_t nearest = spare;
        for (std::size_t column = 0; column < spare; ++column) {
            if (test({&visited, 1}, static_cast<std::uint32_t>(column))) continue;
            const int reduced =
                costs_[(displaced * spare) + column] - row_price_[displaced] - column_price_[column];
            if (reduced < slack_[column]) {
                std::tie(slack_[column], came_from_[column]) = std::pair{reduced, at};
            }
            if (nearest == spare || slack_[column] < slack_[nearest]) nearest = column;
        }
        const int step = slack_[nearest];
        for (int& slack : slack_) slack -= step;
        for_each_bit({&visited, 1}, [&](std::uint32_t column) {
            row_price_[row_in_[column]] += step;
            column_price_[column] -= step;
        });
        at = nearest;
    }
    for (; at != spare; at = came_from_[at]) row_in_[at] = row_in_[came_from_[at]];
}

}  // namespace steelyard::search
