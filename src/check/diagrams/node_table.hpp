#pragma once

#include <cstdint>
#include <exception>
#include <memory_resource>
#include <span>
#include <vector>

#include "check/search_meter.hpp"

namespace steelyard::search::symbolic {

/// A state is a value for each variable. A variable is known by its level in the diagrams, from 0 at the top.
using Level = std::uint32_t;
using Value = std::uint32_t;

/// The room uses something that cannot be compiled, or too much of it.
struct NotCompilable : std::exception {};

/// The level of a leaf, which is below every variable.
inline constexpr Level leaf_level = UINT32_MAX;
/// The most values that a variable can have.
inline constexpr Value largest_domain = 80'000;

/// Stores each distinct node of a decision diagram once, so that equal diagrams have equal ids. A node is a
/// level and a list of words. Nodes never move and are never freed, and each counts as a state held.
class NodeTable {
public:
    using Words = std::span<const std::uint32_t>;

    /// No node has an id below this, so an owner can give those ids meanings of its own.
    static constexpr std::uint32_t first_id = 2;

    explicit NodeTable(SearchMeter& meter);
    NodeTable(const NodeTable&) = delete;
    NodeTable& operator=(const NodeTable&) = delete;
    ~NodeTable();

    /// There may be up to three words for each value of a variable. It may throw `LimitReached`.
    [[nodiscard]] std::uint32_t intern(Level level, Words words);

    [[nodiscard]] Level level(std::uint32_t id) const { return *header(id); }
    [[nodiscard]] Words words(std::uint32_t id) const { return {header(id) + 2, header(id)[1]}; }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    static constexpr std::uint32_t chunk_bits = 18;
    static constexpr std::uint32_t chunk_words = 1U << chunk_bits;
    static_assert((3 * largest_domain) + 4 < chunk_words);

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t id = 0;
    };

    [[nodiscard]] const std::uint32_t* header(std::uint32_t id) const {
        return chunks_[id >> chunk_bits] + (id & (chunk_words - 1));
    }
    [[nodiscard]] std::uint32_t append(Level level, Words words);
    void grow();

    SearchMeter& meter_;
    std::vector<std::uint32_t*> chunks_;
    std::uint32_t used_ = chunk_words;
    std::pmr::vector<Slot> slots_;
    std::size_t size_ = 0;
};

/// Remembers recent results of an operation on three ids. Forgetting one costs only time.
class OperationCache {
public:
    struct Entry {
        std::uint32_t first = 0;
        std::uint32_t second = 0;
        std::uint32_t third = 0;
        std::uint32_t result = 0;
    };

    explicit OperationCache(SearchMeter& meter) : meter_(meter), entries_(1024, &meter) {}

    /// Returns the remembered result, or else what `compute` gives, which counts as a step. `first` must not
    /// be 0.
    template <class Result>
    Result get(std::uint32_t first, std::uint32_t second, std::uint32_t third, const auto& compute) {
        if (const Entry& entry = entries_[index_of(first, second, third)];
            entry.first == first && entry.second == second && entry.third == third) {
            return Result{entry.result};
        }
        const Result result = compute();
        store({first, second, third, static_cast<std::uint32_t>(result)});
        return result;
    }

private:
    [[nodiscard]] std::size_t index_of(std::uint32_t first, std::uint32_t second, std::uint32_t third) const {
        const std::uint64_t hash = (first * 0x9E37'79B9'7F4A'7C15ULL) + (second * 0xC2B2'AE3D'27D4'EB4FULL) +
                                   (third * 0x1656'67B1'9E37'79F9ULL);
        return static_cast<std::size_t>(hash >> 32U) & (entries_.size() - 1);
    }
    void store(const Entry& entry);

    SearchMeter& meter_;
    std::pmr::vector<Entry> entries_;
    std::size_t stored_ = 0;
};

}  // namespace steelyard::search::symbolic
