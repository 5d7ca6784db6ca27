#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "soak/subject.hpp"
#include "steelyard/world/world.hpp"

// The statistics of runs. Tallies are added in order of seed, so threads change nothing.
namespace steelyard::soak {

/// One tick of one run. Playing the seed again reproduces it.
struct Moment {
    std::uint64_t seed = 0;
    Tick tick = 0;
    ActorId who{};
    StoryEventId event{};  ///< The event to ask `why` about, if any.
};

[[nodiscard]] inline Moment moment_of(const World& world, ActorId who = {}, StoryEventId event = {}) {
    return {static_cast<std::uint64_t>(world.seed()), world.tick(), who, event};
}

/// A ratio of matching cases to all cases, with the first match.
struct Share {
    Count part = 0;
    Count whole = 0;
    std::optional<Moment> first{};

    void count(bool is_of_the_sort, const Moment& moment);
    Share& operator+=(const Share& more);
    [[nodiscard]] std::int64_t percent() const { return whole > 0 ? 100 * part / whole : 0; }
};

/// A histogram.
template <class Key>
struct Counts : std::map<Key, Count> {
    Counts& operator+=(const Counts& more) {
        for (const auto& [key, count] : more) (*this)[key] += count;
        return *this;
    }

    [[nodiscard]] Count total() const {
        Count sum = 0;
        for (const auto& [key, count] : *this) sum += count;
        return sum;
    }

    /// These two require a histogram that is not empty.
    [[nodiscard]] const Key& commonest() const {
        return std::ranges::max_element(*this, {}, [](const auto& entry) { return entry.second; })->first;
    }
    [[nodiscard]] const Key& median() const {
        auto entry = this->begin();
        for (Count below = (total() - 1) / 2; below >= entry->second; ++entry) below -= entry->second;
        return entry->first;
    }
};

/// One term of candidates' scores.
struct Factor {
    enum class Kind : std::uint8_t { need, influence, nearness, consideration, freshness, trust, foresight };

    Kind kind = Kind::need;
    std::string name{};

    friend auto operator<=>(const Factor&, const Factor&) = default;
};

struct OfferTally {
    /// The share of its tasks that resumed it after it was dropped, with nothing done between.
    Share relapses;
    /// The offers that were dropped to resume it.
    Counts<OfferId> rivals;
    /// Its latest task in the first run that had one.
    std::optional<Moment> begun;
    /// The share of sampled tasks that paid less than the threshold. The next two are in `Fraction` parts.
    Share let_downs;
    Counts<NeedId> promised;
    Counts<NeedId> delivered;
    /// How it fared in the sampled decisions.
    Counts<Candidate::Standing> standings;

    [[nodiscard]] Count tasks() const { return relapses.whole; }
    OfferTally& operator+=(const OfferTally& more);
};

struct NeedTally {
    /// The share of runs in which a character starved of it.
    Share starved;
    Tick longest_at_worst = 0;
    std::int64_t sum = 0;
    Count samples = 0;

    NeedTally& operator+=(const NeedTally& more);
};

struct EventTally {
    /// The statistics of one condition, over the times that it was sampled.
    struct Check {
        Count looks = 0;
        Count held = 0;
        /// The least and the most of each term.
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> readings;

        void read(const std::string& term, std::pair<std::int64_t, std::int64_t> range);
    };

    Count runs = 0;
    /// The share of prompts with a real choice in which this option beat every other.
    Share dominant;
    /// The runs that ended while this event (or this option's event) was pending, by its due tick.
    Counts<Tick> overdue;
    /// Its sampled standings, in runs where it had not yet happened.
    Counts<Account::Standing> standings;
    /// The events whose long role searches held it back, in samples where it could have fired.
    Counts<StoryEventId> awaited;
    std::map<std::string, Check> checks;

    EventTally& operator+=(const EventTally& more);
};

struct PoolTally {
    /// The share of runs with a repeat within the threshold.
    Share early;
    /// Each run's first repeat: the number of its draw, its tick, and what came again.
    Counts<Count> draws;
    Counts<Tick> ticks;
    Counts<StoryEventId> repeated;
    /// The share of draws for which no event fitted.
    Share dry;
    /// How its events stood at each run's first such draw.
    Counts<Account::Standing> standings;

    PoolTally& operator+=(const PoolTally& more);
};

struct MachineTally {
    /// The share of runs that ended with it stalled, and its explanation in the first of those.
    Share stalled;
    std::vector<PartView> explanation;

    MachineTally& operator+=(const MachineTally& more);
};

struct Tally {
    explicit Tally(const Subject& subject);
    Tally& operator+=(const Tally& more);

    Count runs = 0;
    Count won = 0;
    Count lost = 0;
    Tick ticks = 0;
    /// The end of the longest run.
    Moment longest;
    /// The share of runs that a replay of the same commands did not match.
    Share mismatched;
    /// The share of runs that could no longer be won or lost. The moment is when that first became so.
    Share stuck;
    std::vector<SystemWork> work;
    Tick longest_delay = 0;

    /// For each sampled choice among several, how many of its terms were decisive; and when each term was.
    Counts<Count> decisive;
    std::map<Factor, Share> factors;

    Table<OfferId, OfferTally> offers;
    Table<NeedId, NeedTally> needs;
    Table<StoryEventId, EventTally> events;
    Table<HookId, PoolTally> pools;
    /// The machines are the first of a factory's parts.
    Table<PartId, MachineTally> machines;
};

}  // namespace steelyard::soak
