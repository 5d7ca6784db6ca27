#pragma once

#include <functional>

#include "content/file.hpp"
#include "steelyard/session/telemetry.hpp"

namespace steelyard::content {

struct LoggedEvent {
    /// What the line leaves out is empty or 0.
    TelemetryEvent event;
    bool has_right = false;
    bool has_time_on_pan = false;
    std::size_t line = 0;
};

/// Returns what is wrong with the event, if anything.
using LoggedEventReader = std::function<std::optional<std::string>(const LoggedEvent&)>;

/// Reads JSON lines, and skips those of a game's own events. A bad line does not stop the rest.
[[nodiscard]] Diagnostics read_telemetry_log(std::string_view log, const std::string& file,
                                             const LoggedEventReader& read);

}  // namespace steelyard::content
