#pragma once

#include "base/store.hpp"
#include "steelyard/base/units.hpp"
#include "steelyard/minds/ids.hpp"

namespace steelyard::minds {

/// Each character's notes of something, someone and a tick, in numbered slots.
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
    /// A cache: the subject, for each character, person and slot.
    FieldId by_person;

    /// Visits the notes of one subject, or all notes if `wanted` is null.
    template <class Visitor>
    void for_each(const Store& store, ActorId actor, SubjectId wanted, const Visitor& visit) const {
        store.for_each_item(subjects, actor.index(), [&](std::uint32_t slot, std::int64_t subject) {
            if (wanted && subject != reference_to(wanted)) return;
            const std::uint64_t row = row_of(actor.index(), slot);
            visit(Note{slot, referent<SubjectId>(subject), referent<ActorId>(store.get(people, row)),
                       store.get(ticks, row)});
        });
    }

    /// Visits the notes about one person, or about nobody if `whom` is null. It looks at no others.
    template <class Visitor>
    void for_each_about(const Store& store, ActorId actor, ActorId whom, const Visitor& visit) const {
        store.for_each_item(by_person, pair_of(actor.index(), reference_to(whom)),
                            [&](std::uint32_t slot, std::int64_t subject) {
                                visit(Note{slot, referent<SubjectId>(subject), whom,
                                           store.get(ticks, row_of(actor.index(), slot))});
                            });
    }

    /// The first slot that holds no note that still matters.
    template <class Test>
    [[nodiscard]] std::uint32_t free_slot(const Store& store, ActorId actor, const Test& matters) const {
        std::uint32_t free = 0;
        for_each(store, actor, {}, [&](const Note& note) {
            if (note.slot == free && matters(note)) ++free;
        });
        return free;
    }

    /// Writing a note that has only a slot empties the slot.
    void write(Store& store, ActorId actor, const Note& note) const {
        const std::uint64_t row = row_of(actor.index(), note.slot);
        set_index(store, row, 0);
        store.set(subjects, row, reference_to(note.subject));
        store.set(people, row, reference_to(note.whom));
        store.set(ticks, row, note.tick);
        set_index(store, row, reference_to(note.subject));
    }

    /// The cache must have been cleared.
    void rebuild_index(Store& store) const {
        for (const auto [row, subject] : store.entries(subjects)) set_index(store, row, subject);
    }

private:
    /// There are fewer than 2^20 characters, so two fit in an owner.
    [[nodiscard]] static constexpr std::uint64_t pair_of(std::uint64_t actor, std::int64_t person) {
        return (actor << 20U) | static_cast<std::uint64_t>(person);
    }

    void set_index(Store& store, std::uint64_t row, std::int64_t subject) const {
        store.set(by_person, row_of(pair_of(owner_in(row), store.get(people, row)), item_in(row)), subject);
    }
};

}  // namespace steelyard::minds
