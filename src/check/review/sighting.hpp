#pragma once

#include <set>
#include <vector>

#include "steelyard/check/findings.hpp"

namespace steelyard::search {

/// All that counts on a scale at a moment when it satisfies the scale.
struct Sighting {
    struct Portion {
        bool is_on_right = false;
        ThingId thing{};  ///< None for the player's body.
        bool is_carried = false;
        Count count = 0;
        Weight each = 0;
        ActorId player{};  ///< As in `Combination::Part`.

        friend constexpr auto operator<=>(const Portion&, const Portion&) = default;
    };

    [[nodiscard]] Combination combination() const;

    ScaleId scale;
    std::size_t step = 0;  ///< Which reading of a weigh-in it satisfies.
    std::vector<Portion> portions{};

    friend auto operator<=>(const Sighting&, const Sighting&) = default;
};

using Sightings = std::set<Sighting>;

}  // namespace steelyard::search
