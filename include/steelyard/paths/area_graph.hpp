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
/// In the order in which they were given.
using LinkId = Id<struct LinkTag>;

struct AreaRoute {
    /// From the start to the end. Empty if there is no route.
    std::vector<AreaId> areas;
    /// Between each of those and the next.
    std::vector<LinkId> links;
    std::int64_t length = 0;
    /// The areas that were looked at.
    Work work = 0;

    explicit operator bool() const { return !areas.empty(); }
};

/// A level described by what connects to what. Copies are cheap, and const calls are safe on any thread.
class AreaGraph {
public:
    static constexpr std::size_t most_areas = 16'384;
    static constexpr std::int64_t longest_link = 1'000'000'000'000;

    struct Link {
        AreaId from;
        AreaId to;
        std::int64_t length = 1;  ///< From 0, in any unit.
        bool is_two_way = true;
        bool is_open = true;
    };

    /// Fails with what is wrong, in English.
    [[nodiscard]] static Result<AreaGraph, std::string> create(std::size_t areas, std::vector<Link> links);

    /// Whether there is a route. It takes no search.
    [[nodiscard]] bool connects(AreaId from, AreaId to) const;
    /// A shortest one, and the same on every machine.
    [[nodiscard]] AreaRoute route(AreaId from, AreaId to) const;

    /// False if there is no such link. A change goes over all the links, to find what is still connected.
    bool set_open(LinkId link, bool is_open);

private:
    struct Data;
    explicit AreaGraph(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

}  // namespace steelyard
