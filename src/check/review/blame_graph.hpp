#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/check/findings.hpp"

namespace steelyard::search {

/// The reasons for an impasse, each below what it is a reason for. It is grown depth first, and then picks
/// the root cause.
class BlameGraph {
public:
    /// How plainly a reason comes of the fatal command, the least first.
    enum class Suspicion : std::uint8_t { none, partial, whole, stranded, reset, latch };

    struct Reason {
        Impasse::Link link;
        Suspicion suspicion = Suspicion::none;
        /// Adds the reasons for this one.
        std::function<void()> look_into{};
    };

    /// Adds a reason for the one that is being looked into, if any. `make` is called only if the key is new.
    void add(const std::string& key, const std::function<Reason()>& make);
    /// Looks into all that have been added, and those that they add.
    void grow();
    /// Those that are added from here on were not met on the way back from the goal.
    void end_those_of_the_goal() { of_the_goal_ = nodes_.size(); }

    /// As in `Impasse::chain`.
    [[nodiscard]] std::vector<Impasse::Link> chain() const;

private:
    struct Node {
        Reason reason;
        std::optional<std::size_t> parent;
        bool has_reasons = false;
    };

    [[nodiscard]] std::size_t root() const;

    std::vector<Node> nodes_;
    std::map<std::string, std::size_t> index_;
    /// In the order in which they were looked into.
    std::vector<std::size_t> order_;
    std::optional<std::size_t> current_;
    std::size_t of_the_goal_ = SIZE_MAX;
};

}  // namespace steelyard::search
