#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/review/scale_watch.hpp"

namespace steelyard::search {

/// A way to satisfy a scale with something that is no part of the puzzle.
struct Shortcut {
    /// Whether the room's own things can satisfy the scale, and yet this might too.
    [[nodiscard]] bool is_worth_seeking(const RoomData& room) const;
    /// Whether the sighting would fail without it. If so, it notes the names.
    [[nodiscard]] bool is_taken_in(const RoomData& room, const Sighting& sighting);

    Warning::Kind kind;  ///< `body_weight` or `carried_things`.
    ScaleId scale;
    /// Of the things that it cannot do without.
    std::vector<std::string> names{};
    /// None until one has been found.
    std::optional<Trace> trace{};
};

}  // namespace steelyard::search
