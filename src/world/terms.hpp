#pragma once

#include "base/field.hpp"
#include "rules/roles.hpp"
#include "steelyard/world/ids.hpp"

namespace steelyard {

/// What the terms of a room's expressions stand for, and the ids that each holds. Cooked rooms hold these
/// numbers, so a new kind goes at the end.
enum class TermKind : std::uint8_t {
    scale,         ///< ScaleId
    signal,        ///< SignalId
    var,           ///< VarId
    reading,       ///< ScaleId
    pan_weight,    ///< PanId
    site_has,      ///< ThingId, SiteId
    thing_count,   ///< ThingId
    player_has,    ///< ThingId, who
    player_load,   ///< 0, who
    player_speed,  ///< 0, who
    player_at,     ///< SiteId, who
    thing_weight,  ///< ThingId
    pit_filled,    ///< SiteId
};

[[nodiscard]] constexpr Term make_term(TermKind kind, std::uint32_t first = 0, std::uint32_t second = 0) {
    return {static_cast<std::uint32_t>(kind), first, second};
}

[[nodiscard]] constexpr TermKind kind_of(Term term) {
    return static_cast<TermKind>(term.kind);
}

/// Who a term about a player is about. None for `player`, which is whoever acts, or else the first.
[[nodiscard]] constexpr ActorId subject_of(Term term) {
    return referent<ActorId>(term.second);
}

}  // namespace steelyard
