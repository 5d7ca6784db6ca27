#include "minds/society/memories.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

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

/// The actor's note of a kind about someone, or about nobody if `about` is null. It may have faded.
std::optional<MemoryNote> find_note(const View& view, ActorId actor, MemoryId kind, ActorId about) {
    std::optional<MemoryNote> found;
    view.fields.society.memories.for_each_about(view.store, actor, about, [&](const MemoryNote& note) {
        if (note.subject == kind && (!found || note.tick > found->tick)) found = note;
    });
    return found;
}

/// Nobody is told what they know, or what is about themselves.
template <class Visitor>
void for_each_news(const View& view, Tick now, ActorId actor, ActorId other, const Visitor& visit) {
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        if (!view.cast.memories[note.subject].spreads || note.whom == other) return;
        if (recency_of(view.cast, now, note) == 0) return;
        const std::optional<MemoryNote> theirs = find_note(view, other, note.subject, note.whom);
        if (!theirs || recency_of(view.cast, now, *theirs) == 0) visit(note);
    });
}

void write_memory(Store& store, const View& view, ActorId actor, const MemoryNote& note, ActorId source) {
    view.fields.society.memories.write(store, actor, note);
    store.set(view.fields.society.source, row_of(actor.index(), note.slot), reference_to(source));
}

/// A memory that has faded leaves its slot free. If `max_memories` leaves none, the weakest that fades gives
/// way. One that lasts for ever gives way only to another such, so the new memory may get no slot.
std::optional<std::uint32_t> slot_for(const View& view, Tick now, ActorId actor, const MemoryNote& fresh) {
    const Notes<MemoryId>& notes = view.fields.society.memories;
    const std::uint32_t free = notes.free_slot(
        view.store, actor, [&](const MemoryNote& note) { return recency_of(view.cast, now, note) > 0; });
    const Count limit = view.cast.settings.memories;
    if (limit == 0 || std::cmp_less(free, limit)) return free;

    const auto lasts = [&](const MemoryNote& note) { return view.cast.memories[note.subject].lasts == 0; };
    std::tuple weakest{true, INT64_MAX, std::uint32_t{0}};
    notes.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        weakest = std::min(weakest, {lasts(note), strength_of(view.cast, now, note, {}), note.slot});
    });
    if (std::get<bool>(weakest) && !lasts(fresh)) return std::nullopt;
    return std::get<2>(weakest);
}

}  // namespace

std::int64_t recency_of(const CastData& cast, Tick now, const MemoryNote& note) {
    const Tick lasts = cast.memories[note.subject].lasts;
    if (lasts == 0) return 100;
    const Tick left = std::clamp<Tick>(note.tick + lasts - now, 0, lasts);
    return ((left * 100) + lasts - 1) / lasts;
}

std::int64_t vividness(const View& view, Tick now, ActorId actor, MemoryId kind, ActorId about) {
    if (about) {
        const std::optional<MemoryNote> note = find_note(view, actor, kind, about);
        return note ? recency_of(view.cast, now, *note) : 0;
    }
    std::int64_t most = 0;
    view.fields.society.memories.for_each(view.store, actor, kind, [&](const MemoryNote& note) {
        most = std::max(most, recency_of(view.cast, now, note));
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

std::vector<Recollection> recall(const View& view, const MindQueries& queries, ActorId actor,
                                 std::span<const std::string> tags) {
    std::vector<Recollection> memories;
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        const std::int64_t recency = recency_of(view.cast, queries.now(), note);
        if (recency == 0) return;
        const MemoryKind& kind = view.cast.memories[note.subject];
        const auto source =
            referent<ActorId>(view.store.get(view.fields.society.source, row_of(actor.index(), note.slot)));
        memories.push_back({note.subject, note.whom, source, note.tick, recency, kind.importance,
                            relevance_of(kind, tags), view.words(kind.text, {{actor, note.whom}}, queries)});
    });
    std::ranges::stable_sort(memories, std::greater{}, [](const Recollection& memory) {
        return memory.recency + memory.importance + memory.relevance;
    });
    return memories;
}

void remember(Store& store, const View& view, Tick now, ActorId actor, MemoryNote note, ActorId source) {
    const std::optional<MemoryNote> same = find_note(view, actor, note.subject, note.whom);
    const std::optional<std::uint32_t> slot = same ? same->slot : slot_for(view, now, actor, note);
    if (!slot) return;
    note.slot = *slot;
    write_memory(store, view, actor, note, source);
}

void forget(Store& store, const View& view, ActorId actor, MemoryId kind, ActorId about) {
    const SparseRows& kinds = store.rows(view.fields.society.memories.subjects);
    for (auto entry = kinds.first_from(row_of(actor.index(), 0));
         entry && owner_in(entry->row) == actor.index(); entry = kinds.first_from(entry->row + 1)) {
        if (entry->value != reference_to(kind)) continue;
        if (!about || store.get(view.fields.society.memories.people, entry->row) == reference_to(about)) {
            write_memory(store, view, actor, {item_in(entry->row)}, {});
        }
    }
}

}  // namespace steelyard::minds
