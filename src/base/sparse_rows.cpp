#include "base/sparse_rows.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {
namespace {

/// How many of `size` sorted items, at least one, pass a test that the first of them pass. It has no branch
/// to mispredict, which is most of what `std::partition_point` costs on tables that are in the cache.
template <class Item, class Test>
std::size_t count_leading(const Item* items, std::size_t size, const Test& passes) {
    std::size_t first = 0;
    for (; size > 1; size -= size / 2) first += passes(items[first + (size / 2)]) ? size / 2 : 0;
    return first + (passes(items[first]) ? 1 : 0);
}

}  // namespace

SparseRows::SparseRows(std::pmr::memory_resource* memory)
    : leaves_(memory), index_(memory), spare_leaves_(memory) {}

SparseRows::SparseRows(const SparseRows& other, std::pmr::memory_resource* memory) : SparseRows(memory) {
    leaves_.reserve(other.index_.size());
    for (const Branch& branch : other.index_) {
        index_.insert(index_.size(), {branch.lowest, leaves_.size()});
        leaves_.push_back(other.leaves_[branch.leaf]);
    }
    size_ = other.size_;
}

std::size_t SparseRows::Leaf::position_of(std::uint64_t row) const {
    return count_leading(entries.data(), size, [row](const Entry& entry) { return entry.row < row; });
}

std::size_t SparseRows::branch_of(std::uint64_t row) const {
    return count_leading(index_.begin(), index_.size(),
                         [row](const Branch& at) { return at.lowest <= row; }) -
           1;
}

std::int64_t SparseRows::get(std::uint64_t row) const {
    const std::optional<Entry> entry = first_from(row);
    return entry && entry->row == row ? entry->value : 0;
}

std::optional<Entry> SparseRows::first_from(std::uint64_t row) const {
    if (index_.empty()) return std::nullopt;
    const std::size_t branch = branch_of(row);
    const Leaf& leaf = leaves_[index_[branch].leaf];
    if (const std::size_t at = leaf.position_of(row); at < leaf.size) return leaf.entries[at];
    if (branch + 1 == index_.size()) return std::nullopt;
    return leaves_[index_[branch + 1].leaf].entries.front();
}

std::optional<Entry> SparseRows::last() const {
    if (index_.empty()) return std::nullopt;
    const Leaf& leaf = leaves_[index_[index_.size() - 1].leaf];
    return leaf.entries[leaf.size - 1];
}

std::int64_t SparseRows::exchange(Entry entry) {
    if (index_.empty()) {
        if (entry.value == 0) return 0;
        Leaf& leaf = add_branch(0, 0);
        leaf.entries.front() = entry;
        leaf.size = size_ = 1;
        return 0;
    }
    const std::size_t branch = branch_of(entry.row);
    Leaf& leaf = leaves_[index_[branch].leaf];
    Entry* const at = leaf.entries.data() + leaf.position_of(entry.row);
    Entry* const end = leaf.entries.data() + leaf.size;

    if (at != end && at->row == entry.row) {
        const std::int64_t before = std::exchange(at->value, entry.value);
        if (entry.value != 0) return before;
        std::copy(at + 1, end, at);
        --size_;
        if (--leaf.size == 0) remove_branch(branch);
        return before;
    }
    if (entry.value == 0) return 0;
    std::copy_backward(at, end, end + 1);
    *at = entry;
    ++size_;
    if (++leaf.size == leaf_capacity) split(branch);
    return 0;
}

SparseRows::Leaf& SparseRows::add_branch(std::size_t branch, std::uint64_t lowest) {
    if (spare_leaves_.empty()) {
        spare_leaves_.push_back(leaves_.size());
        leaves_.emplace_back();
    }
    const std::size_t leaf = spare_leaves_.back();
    spare_leaves_.pop_back();
    index_.insert(branch, {lowest, leaf});
    return leaves_[leaf];
}

void SparseRows::remove_branch(std::size_t branch) {
    spare_leaves_.push_back(index_[branch].leaf);
    index_.erase(branch);
    if (!index_.empty()) index_[0].lowest = 0;
}

void SparseRows::split(std::size_t branch) {
    constexpr std::size_t half = leaf_capacity / 2;
    const std::size_t full = index_[branch].leaf;
    Leaf& upper = add_branch(branch + 1, leaves_[full].entries[half].row);
    std::copy_n(leaves_[full].entries.begin() + half, half, upper.entries.begin());
    upper.size = leaves_[full].size = half;
}

}  // namespace steelyard
