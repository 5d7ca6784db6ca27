#pragma once

#include <functional>
#include <memory_resource>
#include <vector>

#include "minds/view.hpp"

namespace steelyard::minds {

/// Finds objects by place. It is a cache in the store, with a row for each listing, district and object, and
/// an object is under a listing only while it can be used. On a map a district is a square of cells;
/// otherwise it is one location.
class ObjectIndex {
public:
    /// Distances are lower bounds: steps as if there were no walls on a map, and otherwise ticks at full
    /// speed.
    struct Hit {
        std::int64_t distance;
        ObjectId object;

        friend constexpr auto operator<=>(const Hit&, const Hit&) = default;
    };
    using Hits = std::pmr::vector<Hit>;

    /// The districts that are about equally far from a character.
    class Ring {
    public:
        /// Nothing in this ring or a later one is nearer.
        [[nodiscard]] std::int64_t distance() const { return distance_; }
        /// Finds the objects of a listing within `reach`, the nearest first, and returns the work that it
        /// took. A null listing finds every object.
        Work find(ListingId listing, std::int64_t reach, Hits& hits) const;

    private:
        friend ObjectIndex;
        explicit Ring(const View& view) : index_(view.store.rows(view.fields.index)) {}

        const SparseRows& index_;
        std::int64_t distance_ = 0;
        /// Null on a map.
        Location location_;
        Cell here_;
        Cell extent_;
        int radius_ = 0;
    };

    /// Call these after an object is placed, and before it is moved or removed.
    static void add(Store& store, const View& view, const MindQueries& queries, ObjectId object);
    static void remove(Store& store, const View& view, const MindQueries& queries, ObjectId object);
    /// Call this after an object's vars, its being broken or its claims have changed.
    static void update(Store& store, const View& view, const MindQueries& queries, ObjectId object);

    /// How many objects are under a listing.
    [[nodiscard]] static Count size_of(const View& view, ListingId listing) {
        return view.store.get(view.fields.listed, listing);
    }

    /// Visits the rings around a character, outward, until `visit` returns false or the range ends.
    static void for_each_ring(const View& view, MindQueries& queries, ActorId actor,
                              const std::function<bool(const Ring&)>& visit);

    /// Visits the objects at one location, in order of id.
    static void for_each_at(const View& view, const MindQueries& queries, Location location,
                            const std::function<void(ObjectId)>& visit);
    /// On a map: visits every object within so many steps of a cell, were there no walls.
    static void for_each_near(const View& view, Cell cell, int steps,
                              const std::function<void(ObjectId)>& visit);
};

}  // namespace steelyard::minds
