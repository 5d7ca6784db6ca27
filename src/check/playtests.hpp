#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "content/telemetry_log.hpp"
#include "steelyard/check/findings.hpp"
#include "world/sources.hpp"

namespace steelyard::search {

/// What the logs say of one scale. A median of an even number is the mean of the middle two, rounded down.
struct ScaleSummary {
    /// Players who gave up with the same on the scale.
    struct Cluster {
        ScaleLoad load;
        std::uint64_t state = 0;
        std::size_t attempts = 0;
        Millis median_time = 0;
        /// The things on the scale, if the state's hash identifies them.
        std::optional<Combination> things{};
    };

    /// A reading that the room's things cannot make.
    struct Impossibility {
        ScaleLoad load;
        std::size_t times = 0;
        Origin first{};
        /// Each would explain it by being counted twice.
        std::vector<ThingId> doubled{};
    };

    ScaleId scale;
    std::size_t solved = 0;
    std::size_t abandoned = 0;
    /// Started, with no end in the logs.
    std::size_t unfinished = 0;
    /// These are medians of the attempts that solved it.
    std::optional<Millis> median_time{};
    std::optional<Millis> median_time_on_pan{};
    std::vector<Cluster> clusters{};  ///< The largest first.
    std::vector<Impossibility> impossibilities{};
    /// Attempts that were logged as solved at a reading that does not turn it on.
    std::size_t false_solves = 0;
    /// Readings with too many sums to try.
    std::size_t undecided = 0;
};

/// Gathers the events of any number of players, in any order.
class Playtests {
public:
    explicit Playtests(Room room);

    void add(ScaleId scale, const content::LoggedEvent& logged, const std::string& file);
    [[nodiscard]] std::vector<ScaleSummary> summary() const;

private:
    struct Tally {
        std::size_t started = 0;
        std::size_t false_solves = 0;
        std::vector<Millis> times;
        std::vector<Millis> times_on_pan;
        /// By left, right and state.
        std::map<std::tuple<Weight, Weight, std::uint64_t>, std::vector<Millis>> abandoned;
        std::map<std::pair<Weight, Weight>, ScaleSummary::Impossibility> readings;
    };

    [[nodiscard]] ScaleSummary summary_of(ScaleId scale) const;

    Room room_;
    Table<ScaleId, Tally> tallies_;
};

}  // namespace steelyard::search
