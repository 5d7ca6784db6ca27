#pragma once

#include "check/story/driver.hpp"

namespace steelyard::search::quest {

/// A kind of state that a play may come to, at the end of some tick.
struct Target {
    Expression condition{1};
    std::optional<Status> status{};
    /// If it is set, it must be false at the end of every tick on the way, and of the last.
    const Expression* avoid = nullptr;

    [[nodiscard]] static Target win(const Expression* avoiding = nullptr) {
        return {Expression{1}, Status::won, avoiding};
    }
    /// That the event has happened.
    [[nodiscard]] static Target firing_of(StoryEventId event) {
        return {Expression{Symbol::times_of(event).term()}};
    }

    [[nodiscard]] bool is_met_in(const World& world) const;
};

/// What a trace must show, in terms of real worlds.
struct Aim {
    std::function<bool(const World&)> is_met;
    const Expression* avoid = nullptr;
    /// If it is set, the trace must end with this option or hook.
    std::optional<Command> last{};

    [[nodiscard]] static Aim of(const Target& target);
};

/// Follows a play tick by tick, until it has met its aim or can no longer.
class AimWatch {
public:
    AimWatch(const Aim& aim, const World& world) : aim_(aim) { see(world); }
    /// For a play that is known to have done neither so far.
    explicit AimWatch(const Aim& aim) : aim_(aim) {}

    /// Returns whether the play is over.
    bool see(const World& world);
    [[nodiscard]] Driver::Watch watch() {
        return [this](const World& world) { return see(world); };
    }
    [[nodiscard]] bool is_over() const { return is_met_ || is_spoiled_; }
    /// `last` is the latest command, or null at the start.
    [[nodiscard]] bool has_succeeded(const Command* last) const;

private:
    const Aim& aim_;
    bool is_met_ = false;
    bool is_spoiled_ = false;
};

/// Leaves out of a trace what its aim does not need, for up to so many moves. A trace starts at `root`, or if
/// that is null in a new world with its seed. It is a whole trace even if a limit is reached meanwhile.
void shorten(const Driver& driver, const World* root, const Aim& aim, Trace& trace, std::uint64_t moves);

/// Plays a trace with nothing but `World::apply`, and returns the world that it ends in. It throws
/// `std::logic_error` unless the trace meets its aim.
World confirm(const Room& room, const World* root, const Aim& aim, const Trace& trace);

}  // namespace steelyard::search::quest
