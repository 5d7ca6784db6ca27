#pragma once

#include <span>
#include <string>
#include <vector>

#include "economy/rates.hpp"
#include "steelyard/world/world.hpp"

// What `rates` prints, and what `why` and `simulate` say of a factory.
namespace steelyard::report {

/// One sentence for each step of `World::why_part`.
[[nodiscard]] std::vector<std::string> sentences_on_parts(const Room& room,
                                                          std::span<const PartView> explanation);
[[nodiscard]] std::string why_part_text(const World& world, PartId part);
[[nodiscard]] std::string why_part_json(const World& world, PartId part);
/// A table of the machines. It is empty if there are none.
[[nodiscard]] std::string machines_table(const World& world);

/// "ok", "undecided", or how many faults there are.
[[nodiscard]] std::string verdict_of(const economy::Rates& rates);
[[nodiscard]] std::string rates_text(const economy::Rates& rates);
[[nodiscard]] std::string rates_json(const economy::Rates& rates);

}  // namespace steelyard::report
