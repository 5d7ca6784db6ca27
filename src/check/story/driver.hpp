#pragma once

#include <functional>

#include "check/story/story_analysis.hpp"

namespace steelyard::search::quest {

/// Gives commands to real worlds of one story, and charges a meter for the work.
class Driver {
public:
    /// It is called after each tick, and returns true once it has seen what it is looking for.
    using Watch = std::function<bool(const World&)>;

    /// Both must outlive it.
    Driver(const StoryAnalysis& analysis, SearchMeter& meter);

    [[nodiscard]] World start(Seed seed) const;
    [[nodiscard]] World copy(const World& world) const;
    /// How many copies of a world a search may keep.
    [[nodiscard]] std::size_t most_copies() const { return most_copies_; }
    [[nodiscard]] SearchMeter& meter() const { return meter_; }

    /// The commands that the world would accept from the player or the host, but for waits and restarts. In a
    /// crowd, it names only some of the characters.
    [[nodiscard]] std::vector<Command> choices(const World& world) const;
    /// Plays a command, and returns false if it is refused. A wait ends as soon as the watch returns true,
    /// and then has its amount cut to that.
    bool play(World& world, Command& command, const Watch& watch) const;
    /// Waits until the watch returns true, or so many ticks have been run in which something could happen.
    /// With a `period`, the first tick of each is run too.
    [[nodiscard]] Command wait(World& world, Tick most, Count wakes, const Watch& watch,
                               Tick period = 0) const;
    /// The ticks until the next follow-up or deadline, or `no_limit`.
    [[nodiscard]] static Tick ticks_to_ticket(const World& world);
    /// Whether no wait could change anything.
    [[nodiscard]] bool is_at_rest(const World& world) const {
        return slowest_change_ == 1 && ticks_to_wake(world) == no_limit;
    }
    /// Adds a command to a list, and joins it to a wait before it where that makes no difference.
    void append(const Command& command, std::vector<Command>& commands) const;

    /// Whether the latest command or tick raised one of a story's events.
    [[nodiscard]] static bool has_news(const World& world);

private:
    void note_clocks(const Expression& expression);
    /// The ticks until the story could next change by itself, or `no_limit`.
    [[nodiscard]] Tick ticks_to_wake(const World& world) const;

    const StoryAnalysis& analysis_;
    const RoomData& room_;
    SearchMeter& meter_;
    /// Nothing but the story changes what it reads, so the ticks between its wakes need not be run.
    bool can_skip_ticks_ = true;
    /// A request counts the rest of a wait against its deadline, so there a long wait is not many short ones.
    bool can_split_waits_ = true;
    /// The ticks that a cooldown or a need may take to open an option, or 1.
    Tick slowest_change_ = 1;
    bool reads_days_ = false;
    bool reads_hours_ = false;
    /// The ticks at which a comparison with `clock.tick` may change.
    std::set<Tick> marked_ticks_;
    std::uint64_t cost_of_tick_ = 0;
    std::uint64_t cost_of_copy_ = 0;
    std::size_t most_copies_ = 0;
};

}  // namespace steelyard::search::quest
