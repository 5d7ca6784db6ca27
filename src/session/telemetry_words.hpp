#pragma once

#include <array>
#include <string_view>

namespace steelyard {

/// What a log calls each `TelemetryEvent::Kind`.
inline constexpr std::array<std::string_view, 4> telemetry_words{"started", "read", "solved", "abandoned"};

}  // namespace steelyard
