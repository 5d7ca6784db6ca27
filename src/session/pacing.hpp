#pragma once

#include <algorithm>
#include <cstdint>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// Estimates how far our ticks run ahead of one peer's. Each end sees the other late by the network's delay,
/// so each thinks that it leads; half the difference between the two views is the true lead.
class Pacing {
public:
    struct Report {
        Tick tick = 0;
        /// The sender's lead over the receiver, when it last heard from the receiver.
        std::int16_t lead = 0;
    };

    [[nodiscard]] Report report(Tick now) const { return {now, lead_}; }

    void hear(Report theirs, Tick now) {
        if (theirs.tick < newest_) return;
        newest_ = theirs.tick;
        lead_ = static_cast<std::int16_t>(std::clamp<Tick>(now - theirs.tick, INT16_MIN, INT16_MAX));
        doubled_sum_ += lead_ - theirs.lead - (doubled_sum_ / samples);
    }

    /// Rounded to the nearest.
    [[nodiscard]] Tick ticks_ahead() const { return (doubled_sum_ + samples) / (2 * samples); }

private:
    /// The average is over about this many packets, which smooths out the network's jitter.
    static constexpr std::int64_t samples = 32;

    Tick newest_ = 0;
    std::int16_t lead_ = 0;
    std::int64_t doubled_sum_ = 0;
};

}  // namespace steelyard
