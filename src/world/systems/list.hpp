#pragma once

#include <array>
#include <memory>

#include "world/systems/system.hpp"

namespace steelyard {

/// Makes a system for a world, or gives null if the world's room has no use for it.
using SystemFactory = std::unique_ptr<System>(WorldState& state);

// Each is defined in the system's own folder.
SystemFactory make_time_system;
SystemFactory make_question_system;
SystemFactory make_aging_system;
SystemFactory make_production_system;
SystemFactory make_cell_system;
SystemFactory make_route_system;
SystemFactory make_mind_system;
SystemFactory make_job_system;
SystemFactory make_population_system;
SystemFactory make_story_system;

/// Every system, in the order in which each hook is called.
inline constexpr std::array system_list{
    make_time_system,  make_question_system, make_aging_system, make_production_system, make_cell_system,
    make_route_system, make_mind_system,     make_job_system,   make_population_system, make_story_system,
};

}  // namespace steelyard
