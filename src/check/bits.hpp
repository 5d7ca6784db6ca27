#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

// Bit sets and bit fields over plain words. Bit 0 is the lowest of the first word.
namespace steelyard::search {

using Word = std::uint64_t;
using Bits = std::span<Word>;
using ConstBits = std::span<const Word>;

inline constexpr std::uint32_t word_bits = 64;

[[nodiscard]] constexpr std::uint32_t words_for(std::size_t bits) {
    return static_cast<std::uint32_t>((bits + word_bits - 1) / word_bits);
}

[[nodiscard]] constexpr bool test(ConstBits bits, std::uint32_t bit) {
    return ((bits[bit / word_bits] >> (bit % word_bits)) & 1U) != 0;
}

constexpr void assign(Bits bits, std::uint32_t bit, bool value) {
    const Word mask = Word{1} << (bit % word_bits);
    Word& word = bits[bit / word_bits];
    word = value ? word | mask : word & ~mask;
}

/// The sets must be of one length. For a word or two, this is much faster than a call of `memcmp`.
[[nodiscard]] constexpr bool are_equal(ConstBits ours, ConstBits theirs) {
    Word difference = 0;
    for (std::size_t word = 0; word < ours.size(); ++word) difference |= ours[word] ^ theirs[word];
    return difference == 0;
}

/// The set must not be empty.
[[nodiscard]] constexpr std::uint32_t lowest_bit(ConstBits bits) {
    std::uint32_t word = 0;
    while (bits[word] == 0) ++word;
    return (word * word_bits) + static_cast<std::uint32_t>(std::countr_zero(bits[word]));
}

template <class Visitor>
constexpr void for_each_bit(ConstBits bits, const Visitor& visit) {
    for (std::uint32_t word = 0; word < bits.size(); ++word) {
        for (Word rest = bits[word]; rest != 0; rest &= rest - 1) {
            visit((word * word_bits) + static_cast<std::uint32_t>(std::countr_zero(rest)));
        }
    }
}

/// A number of 1 to 63 bits, which may lie across two words.
struct BitField {
    std::uint32_t offset = 0;
    std::uint32_t width = 0;

    /// The field of the same width that comes so many after this one.
    [[nodiscard]] constexpr BitField next(std::uint32_t count) const {
        return {offset + (count * width), width};
    }

    [[nodiscard]] constexpr Word read(ConstBits bits) const {
        const std::uint32_t shift = offset % word_bits;
        Word value = bits[offset / word_bits] >> shift;
        if (shift + width > word_bits) value |= bits[(offset / word_bits) + 1] << (word_bits - shift);
        return value & ((Word{1} << width) - 1);
    }

    /// Changes the bits that are set in `difference`.
    constexpr void flip(Bits bits, Word difference) const {
        const std::uint32_t shift = offset % word_bits;
        bits[offset / word_bits] ^= difference << shift;
        if (shift + width > word_bits) bits[(offset / word_bits) + 1] ^= difference >> (word_bits - shift);
    }

    constexpr void write(Bits bits, Word value) const { flip(bits, read(bits) ^ value); }
};

}  // namespace steelyard::search
