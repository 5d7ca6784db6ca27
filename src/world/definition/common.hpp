#pragma once

#include "steelyard/world/command.hpp"
#include "steelyard/world/room.hpp"
#include "story/definition.hpp"

// The ids and the ranges that the parts of a room's definition share.
namespace steelyard {

/// A place as a designer writes it, which may stand for several: a label's cells, or an area with its pans.
using SiteId = Id<struct SiteTag>;
using DecayId = Id<struct DecayTag>;

// clang-format off
constexpr Noun noun_of(ActionId /*id*/) { return "action"; }
constexpr Noun noun_of(DecayId /*id*/) { return "decay"; }
constexpr Noun noun_of(DoorId /*id*/) { return "door"; }
constexpr Noun noun_of(PanId /*id*/) { return "pan"; }
constexpr Noun noun_of(SignalId /*id*/) { return "signal"; }
constexpr Noun noun_of(SiteId /*id*/) { return "site"; }
constexpr Noun noun_of(SlotId /*id*/) { return "equipment slot"; }
constexpr Noun noun_of(VarId /*id*/) { return "var"; }
// clang-format on

/// The longest that a command, a door or a step of a decay can take.
inline constexpr Tick longest_duration = 10'000;
inline constexpr Range any_duration{1, longest_duration};
inline constexpr Range any_count{0, Effect::max_count};

}  // namespace steelyard
