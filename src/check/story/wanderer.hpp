#pragma once

#include "check/story/aim.hpp"

namespace steelyard::search::quest {

/// Plays real worlds at random, and often goes back to one in which it has just seen something new. All that
/// it finds is real, whatever the world uses. It proves nothing by failing.
class Wanderer {
public:
    /// Plays start at `root`, or if that is null in new worlds. Both must outlive it.
    Wanderer(const StoryAnalysis& analysis, const World* root);

    /// Looks out for a target with no `avoid` from now on, and returns its number.
    std::size_t look_for(Target target);
    /// Plays until it `is_done`, or until so many plays in a row have shown nothing new.
    void wander(const Driver& driver, std::size_t patience, const std::function<bool()>& is_done);
    /// Takes note of all that a trace shows.
    void follow(const Driver& driver, const Trace& trace);

    [[nodiscard]] const std::optional<Trace>& trace_to(std::size_t target) const {
        return sought_[target].trace;
    }
    [[nodiscard]] bool has_seen(StoryEventId event) const { return most_times_[event] > 0; }
    /// Whether a play has been won or lost from every start that the seed can draw.
    [[nodiscard]] bool has_ended_every_start() const { return std::cmp_equal(ended_starts_.size(), starts_); }
    /// The plays in which it saw something new, each up to that point.
    [[nodiscard]] std::vector<std::pair<const World*, const Trace*>> landmarks() const;

private:
    struct Play {
        World world;
        Trace trace;
        /// What the seed drew for the characters.
        std::vector<std::int64_t> start;
    };

    struct Sought {
        Target target;
        std::optional<Trace> trace{};
        bool is_met = false;
    };

    [[nodiscard]] std::uint64_t random_below(std::uint64_t limit);
    [[nodiscard]] Play begin(const Driver& driver, Seed seed);
    void play_on(const Driver& driver, Play& play, const std::function<bool()>& is_done);
    [[nodiscard]] std::optional<Command> pick(std::vector<Command>& choices, std::uint64_t idleness);
    /// Returns whether a target has just been met.
    bool see(const World& world);
    void take_note(const Driver& driver, const Play& play);

    const StoryAnalysis& analysis_;
    const World* root_;
    std::vector<Sought> sought_;
    /// How often each event has happened in one play, up to a few times.
    Table<StoryEventId, std::int64_t> most_times_;
    /// The least and the most that each meter has read. A play that goes further is on its way to an ending.
    std::vector<Bounds> meter_extremes_;
    std::vector<Play> archive_;
    /// The characters' values that the seed draws and a rule reads, and how many combinations they have.
    std::vector<std::pair<ActorId, Symbol>> drawn_;
    std::int64_t starts_ = 1;
    std::set<std::vector<std::int64_t>> ended_starts_;
    std::uint64_t next_seed_ = 0;
    std::uint64_t random_ = 0;
    std::size_t discoveries_ = 0;
};

}  // namespace steelyard::search::quest
