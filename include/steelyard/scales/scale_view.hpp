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

/// A load, made ready for a display.
struct ScaleReading {
    enum class Zone : std::uint8_t {
        under,
        near,  ///< From 75 % of the target; on a balance, when the lighter side is 75 % of the heavier.
        met,   ///< It would turn the scale on.
        over,
    };

    struct Share {
        EntityId entity = 0;
        /// None if it is hidden. Negative on a balance's right side.
        std::optional<Weight> weight{};

        friend bool operator==(const Share&, const Share&) = default;
    };

    /// Always the truth. Show `text` and `shares` to a player, since those keep hidden weights hidden.
    ScaleLoad load{};
    Zone zone = Zone::under;
    /// The analog output, from 0 to 1: the load against the target, or a balance's lighter side against its
    /// heavier.
    Fraction level{};
    /// From -1 to 1, in a straight line with the imbalance. It is positive when the pan, or the left one,
    /// sinks.
    Fraction tilt{};
    std::string text{};           ///< As in "5 / 8" or "? / 8".
    std::vector<Share> shares{};  ///< In order of entity.
    /// Of which weights lie on which side, whatever the entities: the same for any player who has done the
    /// same.
    std::uint64_t state_hash = 0;
};

struct ScaleView {
    ScaleReading live{};     ///< What is on the scale now, bouncing or not.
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
    Weight load = 0;  ///< Of what it carries and holds.
    std::optional<std::uint32_t> slot{};
    bool is_moving = false;
    bool is_refused = false;
    bool straddles = false;  ///< It rests on another pan too, and counts on this one alone.
};

}  // namespace steelyard
