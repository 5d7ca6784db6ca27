#pragma once

#include <set>

#include "rules/expression.hpp"
#include "steelyard/check/findings.hpp"
#include "steelyard/world/room.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {

/// What a fatal command changed. The room could be won before it, so the root cause is among what reads
/// these.
struct Mishap {
    /// Whether the term's value may depend on it.
    [[nodiscard]] bool bears_on(const RoomData& room, Term term) const;

    /// Those that were moved or destroyed, or that lost weight while time ran out.
    std::set<ThingId> things{};
    std::set<VarId> vars{};
    std::set<ScaleId> scales{};
    bool destroys = false;
    bool moves_the_player = false;
};

[[nodiscard]] Mishap mishap_of(const Room& room, const Softlock& softlock);

}  // namespace steelyard::search
