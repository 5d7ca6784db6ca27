#pragma once

#include <string>

#include "steelyard/world/world.hpp"

// Who is using an offer now, and what keeps each of the other characters from it.
namespace steelyard::report {

[[nodiscard]] std::string why_job_text(const World& world, OfferId offer);
[[nodiscard]] std::string why_job_json(const World& world, OfferId offer);

}  // namespace steelyard::report
