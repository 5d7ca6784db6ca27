#pragma once

#include <vector>

#include "report/json.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard::report {

[[nodiscard]] inline Json profile_json(const std::vector<SystemWork>& profile) {
    Json systems = Json::object();
    for (const SystemWork& line : profile) {
        systems[std::string(line.system)] = {
            {"total", line.total}, {"worst_tick", line.worst_tick}, {"waiting", line.waiting}};
    }
    return systems;
}

}  // namespace steelyard::report
