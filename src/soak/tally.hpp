#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "soak/subject.hpp"
#include "steelyard/world/world.hpp"

// What runs come to. One run's tally is added to another's, in order of seed, so threads change nothing.
namespace steelyard::soak {

/// A tick of one run, which playing that seed again comes back to.
struct Moment {
    std::uint64_t seed = 0;
    Tick tick = 0;
    ActorId who{};
    StoryEventId event{};  ///< The one to ask about there.
};

/// How many of some cases were of one sort, and the first that was.
struct Share {
    Count part = 0;
    Count whole = 0;
    std::optional<Moment> first{};

    void count(bool is_of_the_sort, const Moment& moment);
    Share& operator+=(const Share& more);
    [[nodiscard]] std::int64_t percent() const { return whole > 0 ? 100 * part / whole : 0; }
};

/// How many there were of each.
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

    /// For these two there must be some.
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
    /// Of the tasks begun, those that went back to it after dropping it, with nothing done between.
    Share relapses;
    /// What was dropped for it then.
    Counts<OfferId> rivals;
    /// Its latest task in the first run that had one.
    std::optional<Moment> begun;
    /// Of watched characters' tasks, those that paid less than the threshold. The rest are in parts of a
    /// need.
    Share let_downs;
    Counts<NeedId> promised;
    Counts<NeedId> delivered;
    /// In the decisions that were sampled.
    Counts<Candidate::Standing> standings;

    [[nodiscard]] Count tasks() const { return relapses.whole; }
    OfferTally& operator+=(const OfferTally& more);
};

struct NeedTally {
    /// Of the runs.
    Share starved;
    Tick longest_at_worst = 0;
    std::int64_t sum = 0;
    Count samples = 0;

    NeedTally& operator+=(const NeedTally& more);
};

struct EventTally {
    /// A condition, over the times that it was looked at.
    struct Check {
        Count looks = 0;
        Count held = 0;
        /// The least and the most of each term.
        std::map<std::string, std::pair<std::int64_t, std::int64_t>> readings;

        void read(const std::string& term, std::pair<std::int64_t, std::int64_t> range);
    };

    Count runs = 0;
    /// Of the prompts that had it open beside another, those where it beat every other.
    Share dominant;
    /// The runs that were cut short while it, or the event that it is an option of, was pending; by when it
    /// was due.
    Counts<Tick> overdue;
    /// From looks at it, in runs where it had not yet happened.
    Counts<Account::Standing> standings;
    /// The events whose long searches for roles held it back, at those looks where it fitted.
    Counts<StoryEventId> awaited;
    std::map<std::string, Check> checks;

    EventTally& operator+=(const EventTally& more);
};

struct PoolTally {
    /// Of the runs, those with a repeat within the threshold.
    Share early;
    /// Each run's first repeat: the number of its draw, its tick, and what came again.
    Counts<Count> draws;
    Counts<Tick> ticks;
    Counts<StoryEventId> repeated;
    /// Of the draws, those for which nothing fitted.
    Share dry;
    /// How its events stood at each run's first such draw.
    Counts<Account::Standing> standings;

    PoolTally& operator+=(const PoolTally& more);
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
    /// Of the runs, those that a second run of the same commands did not match.
    Share mismatched;
    /// Of the runs, those that could no longer be won or lost. The moment is the first at which that was so.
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
};

}  // namespace steelyard::soak
