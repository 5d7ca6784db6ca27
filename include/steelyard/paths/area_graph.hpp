#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "steelyard/base/id.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard {

using AreaId = Id<struct AreaTag>;
/// An index into the links that were given to `AreaGraph::create`.
using LinkId = Id<struct LinkTag>;

struct AreaRoute {
    /// The areas from the start to the end. It is empty if there is no route.
    std::vector<AreaId> areas;
    /// The link from each of those areas to the next.
    std::vector<LinkId> links;
    std::int64_t length = 0;
    /// How many areas the search visited.
    Work work = 0;

    explicit operator bool() const { return !areas.empty(); }
};

/// A level described as areas and the links between them. Copies are cheap, and const calls are safe on any
/// thread.
class AreaGraph {
public:
    static constexpr std::size_t most_areas = 16'384;
    static constexpr std::int64_t longest_link = 1'000'000'000'000;

    struct Link {
        AreaId from;
        AreaId to;
        std::int64_t length = 1;  ///< It can be from 0 to `longest_link`, in any unit.
        bool is_two_way = true;
        bool is_open = true;
    };

    /// Fails with an English message if there are too many areas or a link is invalid.
    [[nodiscard]] static Result<AreaGraph, std::string> create(std::size_t areas, std::vector<Link> links);

    /// Whether there is a route. This is a lookup, not a search.
    [[nodiscard]] bool connects(AreaId from, AreaId to) const;
    /// Returns a shortest route, which is the same on every machine.
    [[nodiscard]] AreaRoute route(AreaId from, AreaId to) const;

    /// Opens or closes a link, and returns false if there is no such link. A change recomputes connectivity
    /// over all the links.
    bool set_open(LinkId link, bool is_open);

private:
    struct Data;
    explicit AreaGraph(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

}  // namespace steelyard
