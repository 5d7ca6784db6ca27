#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/scales/ids.hpp"
#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// The game's own number for a thing or an avatar.
using EntityId = std::uint64_t;

/// A scale's load, with the values that a display needs.
struct ScaleReading {
    enum class Zone : std::uint8_t {
        under,
        /// At least 75 % of the target; on a balance, the lighter side is at least 75 % of the heavier.
        near,
        met,  ///< This load would turn the scale on.
        over,
    };

    struct Share {
        EntityId entity = 0;
        /// It is empty if the weight is hidden, and negative on a balance's right side.
        std::optional<Weight> weight{};

        friend bool operator==(const Share&, const Share&) = default;
    };

    /// The true load, hidden weights included. Show players `text` and `shares`, which conceal those.
    ScaleLoad load{};
    Zone zone = Zone::under;
    /// The analog output, from 0 to 1: the load against the target, or a balance's lighter side against its
    /// heavier.
    Fraction level{};
    /// The beam's tilt, from -1 to 1, in proportion to the imbalance. It is positive when the pan (on a
    /// balance, the left pan) sinks.
    Fraction tilt{};
    std::string text{};           ///< For example "5 / 8", or "? / 8" if a weight is hidden.
    std::vector<Share> shares{};  ///< What each entity adds, sorted by entity id.
    /// A hash of which weights lie on which side. It ignores entity ids, so any two players who make the same
    /// arrangement get the same hash.
    std::uint64_t state_hash = 0;
};

struct ScaleView {
    ScaleReading live{};     ///< What is on the scale now, even if it is still moving.
    ScaleReading settled{};  ///< What was on it when it was last read. The outputs follow this.
    Weight target = 0;       ///< The middle of the band, or its low end if it has no top.
    Band band{};
    bool is_on = false;
    bool is_settling = false;
    bool wants_step_off = false;
};

/// Why a pan does not take a thing.
enum class PanRefusal : std::uint8_t { none, unknown, not_accepted, full };

/// One line of a debug list: an entity that is on a pan, whether or not any scale counts it.
struct PanEntry {
    EntityId entity = 0;
    PanId pan{};
    Weight weight = 0;
    Weight load = 0;  ///< The weight of what it carries and holds.
    std::optional<std::uint32_t> slot{};
    bool is_moving = false;
    bool is_refused = false;
    bool straddles = false;  ///< It rests on another pan too, and counts on this one alone.
};

}  // namespace steelyard
