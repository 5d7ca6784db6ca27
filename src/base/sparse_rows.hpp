#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <vector>

#include "base/two_ended.hpp"

namespace steelyard {

struct Entry {
    std::uint64_t row = 0;
    std::int64_t value = 0;

    friend constexpr bool operator==(Entry, Entry) = default;
};

/// Values other than 0, in order of row. They lie in small sorted leaves under one sorted index, so a write
/// moves one leaf's entries however many there are in all. Emptied leaves are kept for reuse.
class SparseRows {
public:
    explicit SparseRows(std::pmr::memory_resource* memory);
    SparseRows(const SparseRows& other, std::pmr::memory_resource* memory);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::int64_t get(std::uint64_t row) const;
    /// The first entry at or after a row.
    [[nodiscard]] std::optional<Entry> first_from(std::uint64_t row) const;
    [[nodiscard]] std::optional<Entry> last() const;
    /// Visits the entries from one row to another, both included, until `visit` returns false. It must not
    /// change them.
    template <class Visitor>
    void for_each(std::uint64_t first, std::uint64_t last, const Visitor& visit) const {
        if (index_.empty()) return;
        std::size_t branch = branch_of(first);
        for (std::size_t at = leaves_[index_[branch].leaf].position_of(first); branch < index_.size();
             at = 0) {
            for (const Leaf& leaf = leaves_[index_[branch++].leaf]; at < leaf.size; ++at) {
                if (leaf.entries[at].row > last || !visit(leaf.entries[at])) return;
            }
        }
    }

    /// Returns the value that the row had.
    std::int64_t exchange(Entry entry);

private:
    static constexpr std::size_t leaf_capacity = 32;

    struct Leaf {
        std::size_t size = 0;
        std::array<Entry, leaf_capacity> entries{};

        /// The position of the first entry at or after a row.
        [[nodiscard]] std::size_t position_of(std::uint64_t row) const;
    };

    /// A leaf that is not empty, which takes the rows from `lowest` up to the next branch's.
    struct Branch {
        std::uint64_t lowest;
        std::size_t leaf;
    };

    [[nodiscard]] std::size_t branch_of(std::uint64_t row) const;
    Leaf& add_branch(std::size_t branch, std::uint64_t lowest);
    void remove_branch(std::size_t branch);
    void split(std::size_t branch);

    std::pmr::vector<Leaf> leaves_;
    TwoEnded<Branch> index_;
    std::pmr::vector<std::size_t> spare_leaves_;
    std::size_t size_ = 0;
};

}  // namespace steelyard
