#pragma once

#include <bit>
#include <cstdint>

#include "base/store.hpp"
#include "steelyard/production/parts.hpp"

namespace steelyard::production {

/// Which parts have a turn in each of the next ticks: a timing wheel of bitsets. It is a cache in the store,
/// so it is rewound with the state. A `WakeQueue` would do the same at many times the cost, which is too much
/// for a turn at each thing that leaves a belt.
class TurnWheel {
public:
    /// A turn must be fewer than so many ticks ahead.
    static constexpr Tick horizon = 64;

    TurnWheel(Store& store, std::size_t parts)
        : words_((parts + bits - 1) / bits),
          groups_((words_ + bits - 1) / bits),
          parts_(store.declare(dense_field("factory.turns", numbered, horizon * words_).as_a_hint())),
          index_(store.declare(dense_field("factory.turns_index", numbered, horizon * groups_).as_a_hint())) {
    }

    void add(Store& store, Tick tick, PartId part) const {
        const std::size_t word = part.index() / bits;
        if (set_bit(store, parts_, (slot_of(tick) * words_) + word, part.index()) == 0) {
            set_bit(store, index_, (slot_of(tick) * groups_) + (word / bits), word);
        }
    }

    void remove(Store& store, Tick tick, PartId part) const {
        const std::size_t word = part.index() / bits;
        if (clear_bit(store, parts_, (slot_of(tick) * words_) + word, part.index()) == 0) {
            clear_bit(store, index_, (slot_of(tick) * groups_) + (word / bits), word);
        }
    }

    /// The first part that has a turn in a tick, or null.
    [[nodiscard]] PartId first(const Store& store, Tick tick) const {
        return first_in(store, tick, 0, UINT64_MAX);
    }

    /// The first part after one that has a turn in a tick, or null.
    [[nodiscard]] PartId after(const Store& store, Tick tick, PartId part) const {
        const std::size_t word = part.index() / bits;
        const std::uint64_t rest = read(store, parts_, (slot_of(tick) * words_) + word) & above(part.index());
        if (rest != 0) return PartId{(word * bits) + lowest_bit(rest)};
        return first_in(store, tick, word / bits, above(word));
    }

    /// Takes away all of a tick's turns.
    void clear(Store& store, Tick tick) const {
        for (std::size_t group = 0; group < groups_; ++group) {
            const std::size_t row = (slot_of(tick) * groups_) + group;
            for (std::uint64_t words = read(store, index_, row); words != 0; words &= words - 1) {
                store.set(parts_, (slot_of(tick) * words_) + (group * bits) + lowest_bit(words), 0);
            }
            store.set(index_, row, 0);
        }
    }

    [[nodiscard]] bool is_empty(const Store& store) const {
        for (Tick tick = 0; tick < horizon; ++tick) {
            if (first(store, tick)) return false;
        }
        return true;
    }

private:
    static constexpr std::size_t bits = 64;

    [[nodiscard]] static std::size_t slot_of(Tick tick) { return static_cast<std::size_t>(tick) % horizon; }
    [[nodiscard]] static std::size_t lowest_bit(std::uint64_t word) {
        return static_cast<std::size_t>(std::countr_zero(word));
    }
    [[nodiscard]] static std::uint64_t read(const Store& store, FieldId field, std::size_t row) {
        return static_cast<std::uint64_t>(store.column(field)[row]);
    }
    /// The bits of a word that are above one.
    [[nodiscard]] static std::uint64_t above(std::size_t bit) { return ~std::uint64_t{1} << (bit % bits); }
    /// Looks from one group on. In that group, it looks only at the words of `mask`.
    [[nodiscard]] PartId first_in(const Store& store, Tick tick, std::size_t group,
                                  std::uint64_t mask) const {
        for (; group < groups_; ++group, mask = UINT64_MAX) {
            const std::uint64_t words = read(store, index_, (slot_of(tick) * groups_) + group) & mask;
            if (words == 0) continue;
            const std::size_t word = (group * bits) + lowest_bit(words);
            return PartId{(word * bits) + lowest_bit(read(store, parts_, (slot_of(tick) * words_) + word))};
        }
        return {};
    }
    /// Returns the word as it was.
    static std::uint64_t set_bit(Store& store, FieldId field, std::size_t row, std::size_t bit) {
        const std::uint64_t before = read(store, field, row);
        store.set(field, row, static_cast<std::int64_t>(before | (std::uint64_t{1} << (bit % bits))));
        return before;
    }
    /// Returns the word as it is now.
    static std::uint64_t clear_bit(Store& store, FieldId field, std::size_t row, std::size_t bit) {
        const std::uint64_t after = read(store, field, row) & ~(std::uint64_t{1} << (bit % bits));
        store.set(field, row, static_cast<std::int64_t>(after));
        return after;
    }

    std::size_t words_;
    std::size_t groups_;
    FieldId parts_;
    /// One bit for each word of `parts_` that is not 0.
    FieldId index_;
};

}  // namespace steelyard::production
