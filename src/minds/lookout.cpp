#include "minds/lookout.hpp"

#include <algorithm>
#include <cstdlib>

namespace steelyard::minds {
namespace {

constexpr int district_side = 16;
constexpr int districts_across = Grid::longest_side / district_side;

/// Every object is indexed under this too.
constexpr NeedId any_need{CastDefinition::most_needs};

std::uint32_t district_at(int column, int row) {
    return static_cast<std::uint32_t>((row * districts_across) + column);
}

std::uint64_t index_row(NeedId need, std::uint32_t district, std::uint32_t object) {
    return row_of(row_of(need.index(), district), object);
}

void read_index(const SparseRows& index, NeedId need, std::uint32_t first_district,
                std::uint32_t last_district, const auto& visit) {
    index.for_each(index_row(need, first_district, 0), index_row(need, last_district + 1, 0) - 1, visit);
}

/// An entry's value is its cell, so that a search need not look at the object to learn how far it is.
std::int64_t index_value(Cell cell) {
    return 1 + (cell.y * Grid::longest_side) + cell.x;
}

int steps_between(Cell cell, Entry entry) {
    const auto other = static_cast<int>(entry.value - 1);
    return std::abs((other % Grid::longest_side) - cell.x) + std::abs((other / Grid::longest_side) - cell.y);
}

}  // namespace

void Lookout::enter(Store& store, const View& view, const Surroundings& around, ObjectId object,
                    bool is_there) {
    const Location location = view.location(object);
    const Cell cell = around.extent() ? around.cell_of(location) : Cell{};
    const std::uint32_t district =
        around.extent() ? district_at(cell.x / district_side, cell.y / district_side) : location.index();
    const std::int64_t value = is_there ? index_value(cell) : 0;
    store.set(view.fields.index, index_row(any_need, district, object.index()), value);
    for (const NeedId need : view.cast.needs.ids()) {
        if (((view.cast.needs_served[view.kind(object)] >> need.index()) & 1U) == 0) continue;
        store.set(view.fields.index, index_row(need, district, object.index()), value);
        store.set(view.fields.servers, need, store.get(view.fields.servers, need) + (is_there ? 1 : -1));
    }
}

void Lookout::for_each_near(const View& view, Cell cell, int steps,
                            const std::function<void(ObjectId)>& visit) {
    const auto district_of = [](int at) { return std::clamp(at, 0, Grid::longest_side - 1) / district_side; };
    for (int row = district_of(cell.y - steps); row <= district_of(cell.y + steps); ++row) {
        read_index(view.store.rows(view.fields.index), any_need,
                   district_at(district_of(cell.x - steps), row),
                   district_at(district_of(cell.x + steps), row), [&](Entry entry) {
                       if (steps_between(cell, entry) <= steps) visit(ObjectId{item_in(entry.row)});
                       return true;
                   });
    }
}

class Lookout::Search {
public:
    Search(const View& view, NeedId need, std::pmr::vector<Sighting>& sighted, const Visitor& visit)
        : index_(view.store.rows(view.fields.index)),
          need_(need),
          sighted_(sighted),
          visit_(visit),
          range_(view.cast.settings.range),
          wanted_(view.cast.settings.candidates),
          looks_(wanted_ * looks_for_a_candidate),
          entries_(std::min(wanted_ * entries_for_a_candidate, view.store.get(view.fields.servers, need))) {
        sighted_.clear();
    }

    /// Ring by ring. What a ring shows is held back while the next could have something nearer.
    Work over_map(Cell here, Cell extent) {
        here_ = here;
        last_ = {(extent.x - 1) / district_side, (extent.y - 1) / district_side};
        const Cell centre{here.x / district_side, here.y / district_side};
        const Cell within{here.x % district_side, here.y % district_side};
        const int margin =
            1 + std::min({within.x, within.y, district_side - 1 - within.x, district_side - 1 - within.y});
        const int rings = std::max({centre.x, centre.y, last_.x - centre.x, last_.y - centre.y});
        for (int ring = 0; !is_done(); ++ring) {
            read_ring(centre, ring);
            const int unread_from = margin + (ring * district_side);
            if (ring == rings || unread_from > range_ || entries_ == 0) break;
            visit_within(unread_from - 1);
        }
        visit_within(range_);
        return work_;
    }

    Work over_graph(Surroundings& around, Location here) {
        around.explore(here, [this](Location location, std::int64_t /*distance*/) {
            read(location.index(), location.index());
            visit_within(INT64_MAX);
            return entries_ > 0 && !is_done();
        });
        return work_;
    }

private:
    [[nodiscard]] bool is_done() const { return wanted_ == 0 || looks_ == 0; }

    void read_ring(Cell centre, int ring) {
        const int left = centre.x - ring;
        const int right = centre.x + ring;
        for (int row = std::max(0, centre.y - ring); row <= std::min(last_.y, centre.y + ring); ++row) {
            if (std::abs(row - centre.y) == ring) {
                read(district_at(std::max(0, left), row), district_at(std::min(last_.x, right), row));
                continue;
            }
            if (left >= 0) read(district_at(left, row), district_at(left, row));
            if (right <= last_.x) read(district_at(right, row), district_at(right, row));
        }
    }

    void read(std::uint32_t first_district, std::uint32_t last_district) {
        if (entries_ == 0) return;
        ++work_;
        read_index(index_, need_, first_district, last_district, [&](Entry entry) {
            const int distance = steps_between(here_, entry);
            if (distance <= range_) sighted_.push_back({distance, ObjectId{item_in(entry.row)}});
            ++work_;
            return --entries_ > 0;
        });
    }

    void visit_within(std::int64_t distance) {
        while (!sighted_.empty() && !is_done()) {
            const auto nearest = std::ranges::min_element(sighted_);
            if (nearest->distance > distance) return;
            const ObjectId object = std::exchange(*nearest, sighted_.back()).object;
            sighted_.pop_back();
            --looks_;
            if (visit_(object)) --wanted_;
        }
    }

    const SparseRows& index_;
    NeedId need_;
    std::pmr::vector<Sighting>& sighted_;
    const Visitor& visit_;
    std::int64_t range_;
    // How many more of each.
    Count wanted_;
    Count looks_;
    Count entries_;
    Cell here_;
    /// The last district across, and down.
    Cell last_;
    Work work_ = 0;
};

Work Lookout::search(const View& view, Surroundings& around, ActorId actor, NeedId need,
                     const Visitor& visit) {
    Search search(view, need, sighted_, visit);
    const Location here = around.location_of(actor);
    const std::optional<Cell> extent = around.extent();
    return extent ? search.over_map(around.cell_of(here), *extent) : search.over_graph(around, here);
}

}  // namespace steelyard::minds
