#include "minds/society/memories.hpp"

#include <algorithm>

namespace steelyard::minds {
namespace {

std::int64_t relevance_of(const MemoryKind& kind, std::span<const std::string> tags) {
    const auto has = [&](const std::string& tag) { return std::ranges::count(kind.tags, tag) > 0; };
    return tags.empty() ? 0 : 100 * std::ranges::count_if(tags, has) / std::ssize(tags);
}

std::int64_t strength_of(const CastData& cast, Tick now, const MemoryNote& note,
                         std::span<const std::string> tags) {
    const MemoryKind& kind = cast.memories[note.subject];
    const std::int64_t recency = recency_of(cast, now, note);
    return recency == 0 ? 0 : recency + kind.importance + relevance_of(kind, tags);
}

/// The last of the actor's notes of a kind that passes the test.
template <class Test>
std::optional<MemoryNote> find_note(const View& view, ActorId actor, MemoryId kind, const Test& test) {
    std::optional<MemoryNote> found;
    view.fields.society.memories.for_each(view.store, actor, kind, [&](const MemoryNote& note) {
        if (test(note)) found = note;
    });
    return found;
}

/// Nobody is told what they know, or what is about themselves.
template <class Visitor>
void for_each_news(const View& view, Tick now, ActorId actor, ActorId other, const Visitor& visit) {
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        const auto is_the_same = [&](const MemoryNote& theirs) {
            return theirs.whom == note.whom && recency_of(view.cast, now, theirs) > 0;
        };
        if (view.cast.memories[note.subject].spreads && note.whom != other &&
            recency_of(view.cast, now, note) > 0 && !find_note(view, other, note.subject, is_the_same)) {
            visit(note);
        }
    });
}

void write_memory(Store& store, const View& view, ActorId actor, const MemoryNote& note, ActorId source) {
    view.fields.society.memories.write(store, actor, note);
    store.set(view.fields.society.source, row_of(actor.index(), note.slot), reference_to(source));
}

}  // namespace

std::int64_t recency_of(const CastData& cast, Tick now, const MemoryNote& note) {
    const Tick lasts = cast.memories[note.subject].lasts;
    if (lasts == 0) return 100;
    const Tick left = std::clamp<Tick>(note.tick + lasts - now, 0, lasts);
    return ((left * 100) + lasts - 1) / lasts;
}

std::int64_t vividness(const View& view, Tick now, ActorId actor, MemoryId kind, ActorId about) {
    std::int64_t most = 0;
    view.fields.society.memories.for_each(view.store, actor, kind, [&](const MemoryNote& note) {
        if (!about || note.whom == about) most = std::max(most, recency_of(view.cast, now, note));
    });
    return most;
}

Count news_for(const View& view, Tick now, ActorId actor, ActorId other) {
    Count news = 0;
    for_each_news(view, now, actor, other, [&](const MemoryNote& /*note*/) { ++news; });
    return news;
}

std::optional<MemoryNote> best_news_for(const View& view, Tick now, ActorId actor, ActorId other,
                                        std::span<const std::string> tags) {
    std::optional<MemoryNote> best;
    for_each_news(view, now, actor, other, [&](const MemoryNote& note) {
        if (!best || strength_of(view.cast, now, note, tags) > strength_of(view.cast, now, *best, tags)) {
            best = note;
        }
    });
    return best;
}

std::vector<Recollection> recall(const View& view, const Surroundings& around, ActorId actor,
                                 std::span<const std::string> tags) {
    std::vector<Recollection> memories;
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        const std::int64_t recency = recency_of(view.cast, around.now(), note);
        if (recency == 0) return;
        const MemoryKind& kind = view.cast.memories[note.subject];
        const auto source =
            referent<ActorId>(view.store.get(view.fields.society.source, row_of(actor.index(), note.slot)));
        memories.push_back({note.subject, note.whom, source, note.tick, recency, kind.importance,
                            relevance_of(kind, tags), view.words(kind.text, {{actor, note.whom}}, around)});
    });
    std::ranges::stable_sort(memories, std::greater{}, [](const Recollection& memory) {
        return memory.recency + memory.importance + memory.relevance;
    });
    return memories;
}

void remember(Store& store, const View& view, Tick now, ActorId actor, MemoryNote note, ActorId source) {
    const auto same =
        find_note(view, actor, note.subject, [&](const MemoryNote& old) { return old.whom == note.whom; });
    const auto worth = [&](const MemoryNote& old) { return strength_of(view.cast, now, old, {}); };
    note.slot =
        same ? same->slot
             : view.fields.society.memories.slot_to_fill(store, actor, view.cast.settings.memories, worth);
    write_memory(store, view, actor, note, source);
}

void forget(Store& store, const View& view, ActorId actor, MemoryId kind, ActorId about) {
    const auto is_meant = [&](const MemoryNote& note) { return !about || note.whom == about; };
    while (const auto note = find_note(view, actor, kind, is_meant)) {
        write_memory(store, view, actor, {note->slot}, {});
    }
}

}  // namespace steelyard::minds
