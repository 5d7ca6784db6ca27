#include "check/diagrams/node_table.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::search::symbolic {

NodeTable::NodeTable(SearchMeter& meter) : meter_(meter), slots_(1024, &meter) {}

NodeTable::~NodeTable() {
    std::pmr::polymorphic_allocator<std::uint32_t> allocator(&meter_);
    for (std::uint32_t* const chunk : chunks_) allocator.deallocate(chunk, chunk_words);
    meter_.release_states(size_);
}

std::uint32_t NodeTable::intern(Level node_level, Words node_words) {
    std::uint64_t mixed = node_level;
    for (const std::uint32_t word : node_words) {
        mixed = (mixed + word + (mixed >> 29U)) * 0x9E37'79B9'7F4A'7C15ULL;
    }
    const auto hash = static_cast<std::uint32_t>(mixed >> 32U);
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    for (; slots_[at].id != 0; at = (at + 1) & mask) {
        const auto [other_hash, id] = slots_[at];
        if (other_hash == hash && level(id) == node_level && std::ranges::equal(words(id), node_words)) {
            return id;
        }
    }
    const std::uint32_t id = append(node_level, node_words);
    meter_.hold_state();
    slots_[at] = {hash, id};
    if (++size_ * 3 > slots_.size() * 2) grow();
    return id;
}

std::uint32_t NodeTable::append(Level node_level, Words node_words) {
    const auto length = static_cast<std::uint32_t>(node_words.size());
    if (used_ + length + 2 > chunk_words) {
        if (chunks_.size() == UINT32_MAX >> chunk_bits) throw LimitReached(SearchLimits::Kind::memory);
        chunks_.reserve(chunks_.size() + 1);
        chunks_.push_back(std::pmr::polymorphic_allocator<std::uint32_t>(&meter_).allocate(chunk_words));
        used_ = first_id;
    }
    std::uint32_t* const node = chunks_.back() + used_;
    node[0] = node_level;
    node[1] = length;
    std::ranges::copy(node_words, node + 2);
    const auto id = static_cast<std::uint32_t>((chunks_.size() - 1) << chunk_bits) + used_;
    used_ += length + 2;
    return id;
}

void NodeTable::grow() {
    std::pmr::vector<Slot> larger(slots_.size() * 2, &meter_);
    const std::size_t mask = larger.size() - 1;
    for (const Slot slot : slots_) {
        if (slot.id == 0) continue;
        std::size_t at = slot.hash & mask;
        while (larger[at].id != 0) at = (at + 1) & mask;
        larger[at] = slot;
    }
    slots_ = std::move(larger);
}

void OperationCache::store(const Entry& entry) {
    constexpr std::size_t most_entries = std::size_t{1} << 23U;
    meter_.spend_steps(1);
    if (++stored_ > entries_.size() && entries_.size() < most_entries) {
        const std::pmr::vector<Entry> old =
            std::exchange(entries_, std::pmr::vector<Entry>(entries_.size() * 2, &meter_));
        for (const Entry& kept : old) {
            if (kept.first != 0) entries_[index_of(kept.first, kept.second, kept.third)] = kept;
        }
    }
    entries_[index_of(entry.first, entry.second, entry.third)] = entry;
}

}  // namespace steelyard::search::symbolic
