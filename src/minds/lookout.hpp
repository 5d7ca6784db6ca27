#pragma once

#include <functional>
#include <memory_resource>
#include <vector>

#include "minds/view.hpp"

namespace steelyard::minds {

/// Finds the objects that say they would relieve a need, the nearest first. The index has a row for each
/// need, district and object. On a map a district is a square of cells; otherwise it is one location.
class Lookout {
public:
    /// For each candidate that is wanted, a decision looks at no more objects than this for one need...
    static constexpr Count looks_for_a_candidate = 8;
    /// ...and reads no more entries of the index than this to find them.
    static constexpr Count entries_for_a_candidate = 64;

    /// Returns whether the object has an offer that was not ruled out.
    using Visitor = std::function<bool(ObjectId)>;

    explicit Lookout(std::pmr::memory_resource* memory) : sighted_(memory) {}

    /// Adds an object to the index, or takes it out.
    static void enter(Store& store, const View& view, const Surroundings& around, ObjectId object,
                      bool is_there);

    /// On a map: visits every object within so many steps of a cell, were there no walls.
    static void for_each_near(const View& view, Cell cell, int steps,
                              const std::function<void(ObjectId)>& visit);

    /// Visits objects until enough have proved usable, or a cap is reached. Returns the work that it took.
    Work search(const View& view, Surroundings& around, ActorId actor, NeedId need, const Visitor& visit);

private:
    class Search;

    struct Sighting {
        std::int64_t distance;
        ObjectId object;

        friend constexpr auto operator<=>(const Sighting&, const Sighting&) = default;
    };

    std::pmr::vector<Sighting> sighted_;
};

}  // namespace steelyard::minds
