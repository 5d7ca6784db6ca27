#pragma once

#include <atomic>

#include "soak/tally.hpp"

namespace steelyard::soak {

/// All that it takes to play a run again, and to tell whether that matches.
struct Log {
    std::uint64_t seed = 0;
    /// The commands, by the tick at which they were given.
    std::map<Tick, std::vector<Command>> commands{};
    /// The world's hash after each tick.
    std::vector<std::uint64_t> hashes{};
};

/// Plays one seed to its end, and then replays it. If it is cancelled, the tally is meaningless.
[[nodiscard]] Tally run(const Subject& subject, std::uint64_t seed,
                        const std::atomic<bool>& is_cancelled = false);

/// Replays a log, with a save and restore half way, and returns the first tick whose hash differs.
[[nodiscard]] std::optional<Tick> first_mismatch(const Room& room, const Log& log);

/// Records a replay of the moment's run, up to its tick.
[[nodiscard]] Bytes replay_to(const Subject& subject, const Moment& moment);

}  // namespace steelyard::soak
