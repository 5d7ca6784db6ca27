#pragma once

#include <string>
#include <vector>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// One value that is not the same in two states.
struct Difference {
    std::string field;   ///< The state field, such as "actor.carries".
    std::string entity;  ///< Its owner, such as "player", or "world" for a global field.
    /// The key, such as "gem", if the field has a value for each key. Otherwise it is empty.
    std::string item;
    std::string ours;  ///< A number, a name, or "none".
    std::string theirs;

    /// Returns a line such as "actor.carries of player (gem): 2 against 3".
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Difference&, const Difference&) = default;
};

/// The point at which two runs stop matching.
struct Divergence {
    /// The first tick at which they are known to differ.
    Tick tick = 0;
    /// The tick whose values are compared. It is later than `tick` if only a hash was kept of that one.
    Tick compared_at = 0;
    /// The values that differ, sorted by field. It is empty if only the hashes show that the runs differ.
    std::vector<Difference> differences{};
    /// An earlier version of Steelyard recorded the replay, under rules that have since been corrected. The
    /// divergence is then not a sign of a desync.
    bool is_from_earlier_version = false;
};

}  // namespace steelyard
