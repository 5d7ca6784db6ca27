#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/store.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// Who needs attention, and when: in order of tick, then of subject. The queue is a field of a store, so
/// waiting work is hashed and rewound like any other state.
class WakeQueue {
public:
    static constexpr unsigned subject_bits = 24;

    WakeQueue(Store& store, std::string_view name) : field_(store.declare({name, Field::Shape::sparse})) {}

    /// Asking twice for the same tick wakes the subject once.
    void schedule(Store& store, Tick tick, std::uint32_t subject) const {
        assert(tick >= 0 && subject <= subject_mask);
        store.set(field_, (static_cast<std::uint64_t>(tick) << subject_bits) | subject, 1);
    }

    /// Removes and returns the first subject that is due at or before `now`.
    [[nodiscard]] std::optional<std::uint32_t> pop_due(Store& store, Tick now) const {
        const auto waiting = store.entries(field_);
        if (waiting.empty()) return std::nullopt;
        const std::uint64_t row = waiting.front().row;
        if (static_cast<Tick>(row >> subject_bits) > now) return std::nullopt;
        store.set(field_, row, 0);
        return static_cast<std::uint32_t>(row & subject_mask);
    }

private:
    static constexpr std::uint32_t subject_mask = (1U << subject_bits) - 1;

    FieldId field_;
};

}  // namespace steelyard
