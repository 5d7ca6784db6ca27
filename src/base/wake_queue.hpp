#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "base/store.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// Who needs attention, and when: in order of tick, then of subject. The queue is a field of a store, so
/// timers are hashed, saved and rewound like any other state.
class WakeQueue {
public:
    WakeQueue(Store& store, std::string_view name, Noun subjects, Field::Role role = Field::Role::state)
        : field_(store.declare({.name = name,
                                .shape = Field::Shape::sparse,
                                .role = role,
                                .owner = numbered,
                                .item = subjects,
                                .low = 0,
                                .high = 1})) {}

    /// Asking twice for the same tick wakes the subject once.
    void schedule(Store& store, Tick tick, std::uint32_t subject) const {
        assert(tick >= 0 && std::cmp_less(tick, owner_limit) && item_in(subject) == subject);
        store.set(field_, row_of(static_cast<std::uint64_t>(tick), subject), 1);
    }

    void cancel(Store& store, Tick tick, std::uint32_t subject) const {
        store.set(field_, row_of(static_cast<std::uint64_t>(tick), subject), 0);
    }

    /// Fills in the first subjects that are due, and returns how many. They stay in the queue.
    template <class Subject>
    [[nodiscard]] std::size_t peek_due(const Store& store, Tick now, std::span<Subject> subjects) const {
        std::size_t found = 0;
        store.rows(field_).for_each(0, row_of(static_cast<std::uint64_t>(now) + 1, 0) - 1, [&](Entry entry) {
            subjects[found++] = Subject{item_in(entry.row)};
            return found < subjects.size();
        });
        return found;
    }

    /// Removes and returns the first subject that is due at or before `now`.
    [[nodiscard]] std::optional<std::uint32_t> pop_due(Store& store, Tick now) const {
        const std::optional<Entry> first = store.rows(field_).first_from(0);
        if (!first || std::cmp_greater(owner_in(first->row), now)) return std::nullopt;
        store.set(field_, first->row, 0);
        return item_in(first->row);
    }

private:
    FieldId field_;
};

}  // namespace steelyard
