#pragma once

#include <string>
#include <vector>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// One value that is not the same in two states.
struct Difference {
    std::string field;   ///< As in "actor.carries".
    std::string entity;  ///< Whose it is, as in "player"; "world" if there is only one.
    std::string item;    ///< In a field that has a value for each of several, as in "gem". Else empty.
    std::string ours;    ///< A number, a name, or "none".
    std::string theirs;

    /// As in "actor.carries of player (gem): 2 against 3".
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Difference&, const Difference&) = default;
};

/// Where two runs part.
struct Divergence {
    /// The first tick at which they are known to differ.
    Tick tick = 0;
    /// The tick whose values are compared. It is later if only hashes were kept of the first.
    Tick compared_at = 0;
    /// In order of field. Empty if only hashes show that the runs differ.
    std::vector<Difference> differences{};
    /// An earlier version of Steelyard made the replay, under rules that have since been corrected. This is
    /// then no sign of a desync.
    bool is_from_earlier_version = false;
};

}  // namespace steelyard
