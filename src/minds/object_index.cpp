#include "minds/object_index.hpp"

#include <algorithm>
#include <cstdlib>

namespace steelyard::minds {
namespace {

constexpr int district_side = 16;
constexpr int districts_across = Grid::longest_side / district_side;

std::uint32_t district_at(int column, int row) {
    return static_cast<std::uint32_t>((row * districts_across) + column);
}

/// The district's column or row for a coordinate, which is first clamped to the map's length.
int district_of(int coordinate, int length = Grid::longest_side) {
    return std::clamp(coordinate, 0, length - 1) / district_side;
}

std::uint64_t index_row(ListingId listing, std::uint32_t district, std::uint32_t object) {
    return row_of(row_of(static_cast<std::uint64_t>(reference_to(listing)), district), object);
}

void read_index(const SparseRows& index, ListingId listing, std::uint32_t first_district,
                std::uint32_t last_district, const auto& visit) {
    index.for_each(index_row(listing, first_district, 0), index_row(listing, last_district + 1, 0) - 1,
                   [&](Entry entry) {
                       visit(entry);
                       return true;
                   });
}

int steps_between(Cell cell, Entry entry) {
    const auto other = static_cast<int>(entry.value - 1);
    return std::abs((other % Grid::longest_side) - cell.x) + std::abs((other / Grid::longest_side) - cell.y);
}

/// Writes one object's rows. A row's value is its cell, so that a search need not look at the object to learn
/// how far it is.
class IndexWriter {
public:
    IndexWriter(Store& store, const View& view, const MindQueries& queries, ObjectId object)
        : store_(store), fields_(view.fields), object_(object), district_(view.location(object).index()) {
        if (!queries.extent()) return;
        const Cell cell = queries.cell_of(view.location(object));
        district_ = district_at(district_of(cell.x), district_of(cell.y));
        value_ += (cell.y * Grid::longest_side) + cell.x;
    }

    void set(ListingId listing, bool is_listed) const {
        const std::uint64_t row = index_row(listing, district_, object_.index());
        if ((store_.get(fields_.index, row) != 0) == is_listed) return;
        store_.set(fields_.index, row, is_listed ? value_ : 0);
        if (!listing) return;
        store_.set(fields_.listed, listing, store_.get(fields_.listed, listing) + (is_listed ? 1 : -1));
    }

private:
    Store& store_;
    const Fields& fields_;
    ObjectId object_;
    std::uint32_t district_;
    std::int64_t value_ = 1;
};

bool is_usable(const View& view, const MindQueries& queries, const Listing& listing, ObjectId object) {
    const auto holds = [&](const Expression& clause) {
        return view.evaluate(clause, {{}, object}, queries) != 0;
    };
    return (!listing.repairs || view.is_broken(object)) && !view.is_full(object, listing.post) &&
           std::ranges::all_of(listing.clauses, holds);
}

}  // namespace

void ObjectIndex::add(Store& store, const View& view, const MindQueries& queries, ObjectId object) {
    IndexWriter(store, view, queries, object).set({}, true);
    update(store, view, queries, object);
}

void ObjectIndex::remove(Store& store, const View& view, const MindQueries& queries, ObjectId object) {
    const IndexWriter writer(store, view, queries, object);
    writer.set({}, false);
    for (const ListingId id : view.cast.analysis.listings_of[view.kind(object)]) writer.set(id, false);
}

void ObjectIndex::update(Store& store, const View& view, const MindQueries& queries, ObjectId object) {
    const IndexWriter writer(store, view, queries, object);
    for (const ListingId listing : view.cast.analysis.listings_of[view.kind(object)]) {
        writer.set(listing, is_usable(view, queries, view.cast.analysis.listings[listing], object));
    }
}

Work ObjectIndex::Ring::find(ListingId listing, std::int64_t reach, Hits& hits) const {
    hits.clear();
    Work work = 0;
    const auto read = [&](std::uint32_t first_district, std::uint32_t last_district) {
        ++work;
        read_index(index_, listing, first_district, last_district, [&](Entry entry) {
            const std::int64_t distance = location_ ? distance_ : steps_between(here_, entry);
            if (distance <= reach) hits.push_back({distance, ObjectId{item_in(entry.row)}});
            ++work;
        });
    };
    if (location_) {
        read(location_.index(), location_.index());
        return work;
    }

    const auto steps = static_cast<int>(reach);
    const Cell centre{district_of(here_.x), district_of(here_.y)};
    const int last_row = std::min(centre.y + radius_, district_of(here_.y + steps, extent_.y));
    for (int row = std::max(centre.y - radius_, district_of(here_.y - steps)); row <= last_row; ++row) {
        const int nearest_y = std::clamp(here_.y, row * district_side, ((row + 1) * district_side) - 1);
        const int across = steps - std::abs(nearest_y - here_.y);
        const int left = std::max(centre.x - radius_, district_of(here_.x - across));
        const int right = std::min(centre.x + radius_, district_of(here_.x + across, extent_.x));
        if (std::abs(row - centre.y) == radius_) {
            read(district_at(left, row), district_at(right, row));
            continue;
        }
        if (left == centre.x - radius_) read(district_at(left, row), district_at(left, row));
        if (right == centre.x + radius_) read(district_at(right, row), district_at(right, row));
    }
    std::ranges::sort(hits);
    return work;
}

void ObjectIndex::for_each_ring(const View& view, MindQueries& queries, ActorId actor,
                                const std::function<bool(const Ring&)>& visit) {
    Ring ring(view);
    const std::optional<Cell> extent = queries.extent();
    if (!extent) {
        queries.explore(queries.location_of(actor), [&](Location location, std::int64_t distance) {
            ring.location_ = location;
            ring.distance_ = distance;
            return visit(ring);
        });
        return;
    }
    ring.here_ = queries.cell_of(queries.location_of(actor));
    ring.extent_ = *extent;
    const Cell centre{district_of(ring.here_.x), district_of(ring.here_.y)};
    const Cell within{ring.here_.x % district_side, ring.here_.y % district_side};
    const int to_next_district =
        1 + std::min({within.x, within.y, district_side - 1 - within.x, district_side - 1 - within.y});
    const int last_radius = std::max(
        {centre.x, centre.y, district_of(extent->x - 1) - centre.x, district_of(extent->y - 1) - centre.y});
    while (ring.radius_ <= last_radius && ring.distance_ <= view.cast.settings.range && visit(ring)) {
        ring.distance_ = to_next_district + (ring.radius_++ * district_side);
    }
}

void ObjectIndex::for_each_at(const View& view, const MindQueries& queries, Location location,
                              const std::function<void(ObjectId)>& visit) {
    if (queries.extent()) {
        for_each_near(view, queries.cell_of(location), 0, visit);
        return;
    }
    read_index(view.store.rows(view.fields.index), {}, location.index(), location.index(),
               [&](Entry entry) { visit(ObjectId{item_in(entry.row)}); });
}

void ObjectIndex::for_each_near(const View& view, Cell cell, int steps,
                                const std::function<void(ObjectId)>& visit) {
    for (int row = district_of(cell.y - steps); row <= district_of(cell.y + steps); ++row) {
        read_index(view.store.rows(view.fields.index), {}, district_at(district_of(cell.x - steps), row),
                   district_at(district_of(cell.x + steps), row), [&](Entry entry) {
                       if (steps_between(cell, entry) <= steps) visit(ObjectId{item_in(entry.row)});
                   });
    }
}

}  // namespace steelyard::minds
