#pragma once

#include <cstdint>
#include <string>

#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

// What characters remember, and the events of their dealings with each other.
namespace steelyard {

/// One item in a character's memory. It is recalled by the sum of three figures, each from 0 to 100.
struct Recollection {
    MemoryId memory{};
    ActorId about{};
    ActorId source{};  ///< Who told it, if anyone did.
    Tick tick = 0;     ///< When it happened.
    std::int64_t recency = 0;
    std::int64_t importance = 0;
    std::int64_t relevance = 0;  ///< The share that it has of the tags that were asked for.
    std::string text{};
};

/// The other has answered a move, whose script now begins.
struct MoveAnswered {
    ActorId actor;
    ActorId other;
    OfferId offer;
    bool accepts;
};

/// A memory has passed from the actor to the other.
struct MemoryTold {
    ActorId actor;
    ActorId other;
    MemoryId memory;
    ActorId about;
};

/// One who has gone decides nothing and plays no role, until they are back.
struct PresenceChanged {
    ActorId actor;
    bool is_gone;
};

}  // namespace steelyard
