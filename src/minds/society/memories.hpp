#pragma once

#include <optional>
#include <span>

#include "minds/view.hpp"

// What characters remember. A memory fades by being read at a later tick, and is dropped only to make room.
namespace steelyard::minds {

using MemoryNote = Notes<MemoryId>::Note;

/// Recency falls from 100 when a memory is made to 0 once it has faded.
[[nodiscard]] std::int64_t recency_of(const CastData& cast, Tick now, const MemoryNote& note);
/// The recency of the freshest memory of a kind. If `about` is null, it may be about anyone.
[[nodiscard]] std::int64_t vividness(const View& view, Tick now, ActorId actor, MemoryId kind,
                                     ActorId about = {});
/// How many memories the actor could tell the other.
[[nodiscard]] Count news_for(const View& view, Tick now, ActorId actor, ActorId other);
/// The memory that the actor recalls best, among those that it could tell the other.
[[nodiscard]] std::optional<MemoryNote> best_news_for(const View& view, Tick now, ActorId actor,
                                                      ActorId other, std::span<const std::string> tags);
/// All the memories that have not faded, the best recalled first.
[[nodiscard]] std::vector<Recollection> recall(const View& view, const MindQueries& queries, ActorId actor,
                                               std::span<const std::string> tags);

/// It takes the place of the same memory or of one that has faded, and under `max_memories` perhaps of the
/// weakest. Its slot is ignored.
void remember(Store& store, const View& view, Tick now, ActorId actor, MemoryNote note, ActorId source = {});
/// Drops the memories of a kind that are about someone, or all of them if `about` is null.
void forget(Store& store, const View& view, ActorId actor, MemoryId kind, ActorId about);

}  // namespace steelyard::minds
