#pragma once

#include <cstdint>
#include <string>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

// Characters' memories, and the events of their social interactions.
namespace steelyard {

/// One of a character's memories. Memories are ranked by the sum of `recency`, `importance` and `relevance`,
/// each from 0 to 100.
struct Recollection {
    MemoryId memory{};
    ActorId about{};
    ActorId source{};  ///< Who told the character. It is null for a first-hand memory.
    Tick tick = 0;     ///< When it happened.
    std::int64_t recency = 0;
    std::int64_t importance = 0;
    std::int64_t relevance = 0;  ///< The percentage of the requested tags that the memory has.
    std::string text{};
};

/// `other` has accepted or refused a social move by `actor`. The script for that answer now begins.
struct MoveAnswered {
    ActorId actor;
    ActorId other;
    OfferId offer;
    bool accepts;
};

/// `actor` has told `other` a memory.
struct MemoryTold {
    ActorId actor;
    ActorId other;
    MemoryId memory;
    ActorId about;
};

/// A character has died, gone away or come back. While gone, it makes no decisions and plays no role.
struct PresenceChanged {
    ActorId actor;
    bool is_gone;
};

}  // namespace steelyard
