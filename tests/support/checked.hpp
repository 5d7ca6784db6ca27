#pragma once

#include <string>
#include <vector>

#include "report/check_report.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {

/// Crates of 2, 3 and 5 must make 8. It is in dotted keys, so a test can add any key at its end.
inline const std::string sanctum = R"(format = 1
areas = ["hall", "vault"]
player.at = "hall"
things.small  = { weight = 2, at = "hall" }
things.medium = { weight = 3, at = "hall" }
things.large  = { weight = 5, at = "hall" }
pans.plate = { at = "hall" }
scales.pedestal = { pan = "plate", equals = 8 }
doors.gate = { between = ["hall", "vault"], open = "pedestal" }
goal.reach = "vault"
)";

/// What `check` prints of one room.
[[nodiscard]] inline std::string checked_text(const Room& room, const CheckOptions& options = {}) {
    return report::check_text({"room.toml", {}, room, options.limits, check(room, options)}, true);
}

[[nodiscard]] inline std::string checked_text(const std::string& text, const CheckOptions& options = {}) {
    return checked_text(room_from(text), options);
}

/// Each as "name:subject".
[[nodiscard]] inline std::vector<std::string> warnings_of(const Room& room,
                                                          const CheckOptions& options = {}) {
    std::vector<std::string> names;
    for (const Warning& warning : check(room, options).warnings) {
        names.push_back(std::string(to_string(warning.kind)) + ":" + warning.subject);
    }
    return names;
}

}  // namespace steelyard::test
