#pragma once

#include <span>
#include <string>

#include "report/life/chronicle.hpp"
#include "report/life/simulation_stats.hpp"

// What `simulate` and `why` print.
namespace steelyard::report {

[[nodiscard]] std::string simulation_heading(const World& world, const SimulationStats& stats);
[[nodiscard]] std::string simulation_summary(const World& world, const SimulationStats& stats);
[[nodiscard]] std::string simulation_json(const World& world, const SimulationStats& stats,
                                          std::span<const Chronicle::Line> chronicle);
/// One screen: the map or the areas, those who are followed, and the latest of the chronicle.
[[nodiscard]] std::string simulation_frame(const World& world, std::span<const ActorId> followed,
                                           std::span<const Chronicle::Line> latest);

struct Inquiry {
    World world;  ///< The world at the tick that was asked about.
    Choice choice;
    /// False if the replay lacks the decision. `choice` is then what the character would choose at that tick.
    bool is_as_made = true;
    OfferId why_not{};

    [[nodiscard]] bool shows(const Candidate& candidate) const {
        return !why_not || candidate.offer == why_not || candidate.standing == Candidate::Standing::chosen;
    }
};

[[nodiscard]] std::string why_text(const Inquiry& inquiry);
[[nodiscard]] std::string why_json(const Inquiry& inquiry);

}  // namespace steelyard::report
