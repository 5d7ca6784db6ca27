#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace steelyard::paths {

/// A grid's rows, or its columns, end to end with a bit for each cell.
class BitLine {
public:
    explicit BitLine(std::size_t bits) : words_((bits / 64) + 1, UINT64_MAX) {}

    void assign(std::size_t bit, bool value) {
        const std::uint64_t mask = std::uint64_t{1} << (bit % 64);
        words_[bit / 64] = value ? words_[bit / 64] | mask : words_[bit / 64] & ~mask;
    }

    /// How far the next set bit above this one is. There must be one.
    [[nodiscard]] int to_next(std::size_t bit) const {
        std::size_t word = ++bit / 64;
        if (const std::uint64_t near = words_[word] >> (bit % 64); near != 0) {
            return std::countr_zero(near) + 1;
        }
        while (words_[++word] == 0) {
        }
        return static_cast<int>((word * 64) - bit) + std::countr_zero(words_[word]) + 1;
    }

    /// How far the previous set bit is. There must be one.
    [[nodiscard]] int to_previous(std::size_t bit) const {
        std::size_t word = --bit / 64;
        if (const std::uint64_t near = words_[word] << (63 - (bit % 64)); near != 0) {
            return std::countl_zero(near) + 1;
        }
        while (words_[--word] == 0) {
        }
        return static_cast<int>(bit - (word * 64) - 63) + std::countl_zero(words_[word]) + 1;
    }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace steelyard::paths
