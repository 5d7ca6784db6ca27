#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <vector>

#include "steelyard/base/work.hpp"

namespace steelyard::paths {

/// Dijkstra's search over any graph. If all steps cost the same it never uses its heap, and is as fast as a
/// breadth-first search.
class Wave {
public:
    explicit Wave(std::pmr::memory_resource* memory) : line_(memory), heap_(memory) {}

    /// `cost_of(node)` returns a reference to the node's best cost, which must start above any real one.
    /// `begin(reach)` calls `reach(node, cost)` for each start. `leave(node, cost, reach)` does so for each
    /// neighbour, and returns false to stop. Nodes are expanded in order of cost. Returns how many were.
    template <class CostOf, class Begin, class Leave>
    Work run(const CostOf& cost_of, const Begin& begin, const Leave& leave) {
        line_.clear();
        heap_.clear();
        next_ = 0;
        const auto reach = [&](std::uint32_t node, std::int64_t cost) {
            auto& known = cost_of(node);
            if (cost >= known) return false;
            known = static_cast<std::remove_reference_t<decltype(known)>>(cost);
            add({cost, node});
            return true;
        };
        begin(reach);
        Work left = 0;
        while (next_ < line_.size() || !heap_.empty()) {
            const auto [cost, node] = take();
            if (cost != cost_of(node)) continue;
            ++left;
            if (!leave(node, cost, reach)) break;
        }
        return left;
    }

private:
    using Arrival = std::pair<std::int64_t, std::uint32_t>;

    void add(Arrival arrival) {
        if (line_.empty() || arrival.first >= line_.back().first) {
            line_.push_back(arrival);
        } else {
            heap_.push_back(arrival);
            std::ranges::push_heap(heap_, std::greater{});
        }
    }

    Arrival take() {
        if (heap_.empty() || (next_ < line_.size() && line_[next_].first <= heap_.front().first)) {
            return line_[next_++];
        }
        std::ranges::pop_heap(heap_, std::greater{});
        const Arrival least = heap_.back();
        heap_.pop_back();
        return least;
    }

    /// A queue that is sorted by cost from `next_` on.
    std::pmr::vector<Arrival> line_;
    std::size_t next_ = 0;
    std::pmr::vector<Arrival> heap_;
};

}  // namespace steelyard::paths
