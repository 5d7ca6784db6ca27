#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "base/table.hpp"
#include "world/definition.hpp"

namespace steelyard {

/// Something that is not as a room's rules need it to be.
struct Misfit {
    std::string name;
    std::string predicate;  ///< As in "is in a pit".

    [[nodiscard]] std::string text() const { return "'" + name + "' " + predicate; }
};

/// The first actor or pile that is where no commands could have put it. Ids must be the room's or none.
[[nodiscard]] std::optional<Misfit> misfit_of_layout(const RoomDefinition& room,
                                                     const Table<ActorId, PlaceId>& places,
                                                     std::span<const Pile> piles,
                                                     const std::function<bool(PlaceId)>& is_pit);

}  // namespace steelyard
