#pragma once

#include <optional>
#include <span>

#include "minds/view.hpp"

// What characters remember. A memory fades by being read at a later tick, and is dropped only to make room.
namespace steelyard::minds {

using MemoryNote = Notes<MemoryId>::Note;

/// From 100 as it happens to 0 once it has faded.
[[nodiscard]] std::int64_t recency_of(const CastData& cast, Tick now, const MemoryNote& note);
/// The recency of the freshest of a kind: about that one, or with none about anything.
[[nodiscard]] std::int64_t vividness(const View& view, Tick now, ActorId actor, MemoryId kind,
                                     ActorId about = {});
/// How many memories the actor could tell the other.
[[nodiscard]] Count news_for(const View& view, Tick now, ActorId actor, ActorId other);
/// The one of those that it recalls best.
[[nodiscard]] std::optional<MemoryNote> best_news_for(const View& view, Tick now, ActorId actor,
                                                      ActorId other, std::span<const std::string> tags);
/// All that have not faded, the best recalled first.
[[nodiscard]] std::vector<Recollection> recall(const View& view, const MindQueries& around, ActorId actor,
                                               std::span<const std::string> tags);

/// It takes the place of the same memory or of one that has faded, and under `max_memories` perhaps of the
/// weakest. Its slot is ignored.
void remember(Store& store, const View& view, Tick now, ActorId actor, MemoryNote note, ActorId source = {});
/// Those of a kind: about that one, or with none all.
void forget(Store& store, const View& view, ActorId actor, MemoryId kind, ActorId about);

}  // namespace steelyard::minds
