#pragma once

#include <atomic>

#include "soak/tally.hpp"

namespace steelyard::soak {

/// All that it takes to play a run again, and to tell whether that matches.
struct Log {
    std::uint64_t seed = 0;
    /// By the tick that they were given at.
    std::map<Tick, std::vector<Command>> commands{};
    /// After each tick.
    std::vector<std::uint64_t> hashes{};
};

/// Plays one seed to its end, and then again. It gives up, with a tally of no use, once `is_dismissed`.
[[nodiscard]] Tally run(const Subject& subject, std::uint64_t seed,
                        const std::atomic<bool>& is_dismissed = false);

/// The first tick at which a new world that is given the same commands differs. Half way, it goes through a
/// save.
[[nodiscard]] std::optional<Tick> first_mismatch(const Room& room, const Log& log);

/// Of the moment's run, up to its tick.
[[nodiscard]] Bytes replay_to(const Subject& subject, const Moment& moment);

}  // namespace steelyard::soak
