#pragma once

#include <vector>

#include "report/json.hpp"
#include "steelyard/base/work.hpp"
#include "steelyard/check/findings.hpp"

// What more than one command prints.
namespace steelyard::report {

/// In decimal, as `--seed` takes it; and as text, since not every reader of JSON holds 64 bits.
[[nodiscard]] inline Json seed_json(Seed seed) {
    return std::to_string(static_cast<std::uint64_t>(seed));
}

[[nodiscard]] inline Json combination_json(const Room& room, const Combination& combination) {
    Json sides{{"left", Json::object()}, {"right", Json::object()}};
    for (const auto& [is_on_right, thing, count] : combination.parts) {
        sides[is_on_right ? "right" : "left"][thing ? room.name_of(thing) : "player"] = count;
    }
    return sides;
}

[[nodiscard]] inline Json profile_json(const std::vector<SystemWork>& profile) {
    Json systems = Json::object();
    for (const SystemWork& line : profile) {
        systems[std::string(line.system)] = {
            {"total", line.total}, {"peak", line.peak}, {"waiting", line.waiting}};
    }
    return systems;
}

}  // namespace steelyard::report
