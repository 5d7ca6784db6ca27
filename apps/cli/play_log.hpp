#pragma once

#include <string>

#include "cli/outputs.hpp"
#include "steelyard/session/telemetry.hpp"

namespace steelyard::cli {

/// Adds a session's telemetry to a log, a line at a time.
class PlayLog {
public:
    /// A person's play is timed by the clock. In a script, each tick counts as a second.
    [[nodiscard]] static Result<PlayLog, Diagnostics> open(Outputs& outputs, const std::string& path,
                                                           const World& world, bool is_typed);

    void watch(const World& world);
    /// Fails if any line could not be written.
    [[nodiscard]] Result<void, Diagnostics> leave(const World& world);

private:
    PlayLog(LogFile file, const World& world, bool is_typed);
    [[nodiscard]] Millis now(const World& world) const;
    void write(std::span<const TelemetryEvent> events);

    LogFile file_;
    /// After a line that could not be written, no later one is.
    Result<void, Diagnostics> written_;
    Telemetry telemetry_;
    bool is_typed_;
};

}  // namespace steelyard::cli
