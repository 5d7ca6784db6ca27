#pragma once

#include <span>
#include <vector>

#include "production/view.hpp"

// What a factory's parts are doing, and why.
namespace steelyard::production {

[[nodiscard]] PartView view_of_part(const FactoryView& view, PartId part);
/// The part, then its cause, then that one's, and so on. The last has a cause only if they wait for each
/// other.
[[nodiscard]] std::vector<PartView> explain(const FactoryView& view, PartId part);
/// The explanations of several parts, less those that come to the same cause as an earlier one.
[[nodiscard]] std::vector<std::vector<PartView>> explain_each(const FactoryView& view,
                                                              std::span<const PartId> parts);
/// Whether an explanation ends in a fault of the layout: a jam, a deadlock, or a part with nothing to help
/// it. An empty place or an `if` is no such fault.
[[nodiscard]] bool is_a_stall(std::span<const PartView> explanation);

/// The left lane and then the right, each from its front. It is empty for a part that is no belt.
[[nodiscard]] std::vector<BeltItem> items_on(const FactoryView& view, PartId part);

}  // namespace steelyard::production
