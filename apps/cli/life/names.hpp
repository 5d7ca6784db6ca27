#pragma once

#include <string>
#include <string_view>

#include "steelyard/base/result.hpp"
#include "steelyard/world/world.hpp"

// Names that are typed on the command line. Each fails with a message that suggests what was meant.
namespace steelyard::cli {

[[nodiscard]] Result<ActorId, std::string> character_named(const World& world, std::string_view name);
[[nodiscard]] Result<PartId, std::string> part_named(const Room& room, std::string_view name);
[[nodiscard]] Result<StoryEventId, std::string> event_named(const Room& room, std::string_view name);
/// A kind of object stands for its offer, if it has just one.
[[nodiscard]] Result<OfferId, std::string> offer_named(const Cast& cast, std::string_view name);

}  // namespace steelyard::cli
