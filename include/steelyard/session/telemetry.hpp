#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "steelyard/scales/scale_set.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard {

/// Something that happened in a player's attempt at one scale.
struct TelemetryEvent {
    enum class Kind : std::uint8_t {
        started,    ///< What is on the scale has changed for the first time.
        read,       ///< What is on the scale has changed again.
        solved,     ///< The scale has turned on, which ends the attempt.
        abandoned,  ///< The player has left it unsolved.
    };

    Kind kind = Kind::read;
    std::string room;
    std::string scale;
    ScaleLoad load{};
    std::uint64_t state_hash = 0;  ///< See `ScaleReading::state_hash`.
    Millis time = 0;               ///< The time since the attempt started.
    Millis time_on_pan = 0;        ///< How much of that time the scale had something on it.

    /// Returns one line of the log that `steelyard telemetry` reads, with its line feed. It identifies no
    /// player.
    [[nodiscard]] std::string json_line() const;
};

/// Follows one player's visit to a room, and returns the events that are worth logging. It changes nothing
/// that it watches. A scale that is already on when the player enters is ignored.
///
///     for (const TelemetryEvent& event : telemetry.watch(scales, now)) log << event.json_line();
class Telemetry {
public:
    /// Pass the name that the room's file gives it.
    explicit Telemetry(std::string room) : room_(std::move(room)) {}

    /// Call this as the player enters, and after each tick that raised events. `now` can come from any clock
    /// that never runs backwards. The events are valid until the next call.
    std::span<const TelemetryEvent> watch(const ScaleSet& scales, Millis now);
    std::span<const TelemetryEvent> watch(const World& world, Millis now);

    /// Call this when the player leaves or quits. It abandons each open attempt, and the next `watch` begins
    /// a new visit.
    std::span<const TelemetryEvent> leave(Millis now);

private:
    struct Attempt {
        enum class Stage : std::uint8_t { untouched, open, solved };

        TelemetryEvent latest;
        bool is_on = false;
        Stage stage = Stage::untouched;
        Millis seen_at = 0;

        void let_time_pass(Millis now);
    };

    void note(const std::string& scale, ScaleLoad load, std::uint64_t state, bool is_on, Millis now);

    std::string room_;
    std::map<std::string, Attempt> attempts_;
    std::vector<TelemetryEvent> events_;
};

}  // namespace steelyard
