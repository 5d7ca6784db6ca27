#pragma once

#include <vector>

#include "base/store.hpp"
#include "base/table.hpp"
#include "minds/definition.hpp"

namespace steelyard::minds {

/// Each character's few notes of something, someone and a tick, in numbered slots.
template <class SubjectId>
struct Notes {
    struct Note {
        std::uint32_t slot = 0;
        SubjectId subject{};
        ActorId whom{};
        Tick tick = 0;
    };

    FieldId subjects;
    FieldId people;
    FieldId ticks;

    /// Those of one subject, or with none all.
    template <class Visitor>
    void for_each(const Store& store, ActorId actor, SubjectId wanted, const Visitor& visit) const {
        store.for_each_item(subjects, actor.index(), [&](std::uint32_t slot, std::int64_t subject) {
            if (wanted && subject != reference_to(wanted)) return;
            const std::uint64_t row = row_of(actor.index(), slot);
            visit(Note{slot, referent<SubjectId>(subject), referent<ActorId>(store.get(people, row)),
                       store.get(ticks, row)});
        });
    }

    /// A slot for a new note: one of the first `slots` that is free, or else that of the note worth least.
    template <class Worth>
    [[nodiscard]] std::uint32_t slot_to_fill(const Store& store, ActorId actor, Count slots,
                                             const Worth& worth) const {
        std::uint32_t free = 0;
        std::pair<std::int64_t, std::uint32_t> least{INT64_MAX, 0};
        for_each(store, actor, {}, [&](const Note& note) {
            if (note.slot == free) ++free;
            least = std::min(least, {worth(note), note.slot});
        });
        return std::cmp_less(free, slots) ? free : least.second;
    }

    /// A note with only a slot empties that.
    void write(Store& store, ActorId actor, const Note& note) const {
        const std::uint64_t row = row_of(actor.index(), note.slot);
        store.set(subjects, row, reference_to(note.subject));
        store.set(people, row, reference_to(note.whom));
        store.set(ticks, row, note.tick);
    }
};

/// The description of what characters have, know and feel about each other.
struct SocietyFields {
    SocietyFields(Store& store, const CastData& cast, std::size_t actors);

    /// Clears all that is an actor's, and all that others hold about it.
    void forget(Store& store, ActorId actor) const;

    FieldId stat;  ///< For each character and stat.
    FieldId gone;
    FieldId other;  ///< Of the move in hand.
    FieldId stale;  ///< How much less that move yields, in parts.
    FieldId paid;   ///< The points that the task in hand has delivered of what it advertised.
    /// For each character and offer, the tick by which its doubt will have faded.
    FieldId doubt;
    /// What has been added to the base, for each character and other.
    Table<RelationId, FieldId> relation;
    Notes<MemoryId> memories;
    FieldId source;  ///< By the same rows as the memories.
    Notes<OfferId> moves_made;
    /// A cache, if the cast has moves: 1 for each location and actor who is there.
    FieldId company;
};

}  // namespace steelyard::minds
