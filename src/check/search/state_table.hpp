#pragma once

#include <array>
#include <memory_resource>
#include <vector>

#include "base/mix.hpp"
#include "check/moves/successors.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

/// Numbers keys in the order in which they are first seen. Whole keys decide equality, never their hashes.
class StateTable {
public:
    StateTable(std::uint32_t key_bits, SearchMeter& meter);
    StateTable(const StateTable&) = delete;
    StateTable& operator=(const StateTable&) = delete;
    ~StateTable() { meter_.release_states(size_); }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Stays valid as the table grows, and after it has thrown `LimitReached`.
    [[nodiscard]] ConstBits key(StateId id) const {
        const std::size_t row = id.index() & ((1U << chunk_shift_) - 1);
        return {&chunks_[id.index() >> chunk_shift_][row * key_words_], key_words_};
    }

    /// A key's hash. Its slot starts on its way from memory, so hash a batch before looking any of it up.
    [[nodiscard]] Word prepare(ConstBits key) const {
        const Word hash = hash_of(key);
#ifdef __GNUC__
        __builtin_prefetch(&slots_[home_of(hash)]);
#endif
        return hash;
    }

    /// No id if the key is not there.
    [[nodiscard]] StateId find(ConstBits key, Word hash) const {
        const Word tag = tag_of(key, hash);
        const Word id_mask = slots_.size() - 1;
        for (std::size_t at = home_of(hash); slots_[at] != 0; at = (at + 1) & id_mask) {
            if ((slots_[at] & ~id_mask) != tag) continue;
            const StateId id{static_cast<std::size_t>(slots_[at] & id_mask) - 1};
            if (tag_is_key_ || are_equal(this->key(id), key)) return id;
        }
        return {};
    }

    /// The same for a whole batch, with all of its lookups in flight at once.
    void find_all(const Successors& batch, std::span<StateId> found) const;

    /// The key must not be there yet. After this has thrown `LimitReached`, only `key` and `size` may be
    /// used.
    StateId add(ConstBits key, Word hash);

private:
    [[nodiscard]] static Word hash_of(ConstBits key) {
        Word hash = 0;
        for (const Word word : key) hash = mix(hash ^ word);
        return hash;
    }

    [[nodiscard]] std::size_t home_of(Word hash) const {
        return static_cast<std::size_t>(hash >> (word_bits - index_bits_));
    }
    [[nodiscard]] Word tag_of(ConstBits key, Word hash) const {
        return (tag_is_key_ ? key[0] : hash) << index_bits_;
    }

    void enter(ConstBits key, Word hash, StateId id);
    void rebuild(std::uint32_t index_bits);

    SearchMeter& meter_;
    std::uint32_t key_bits_;
    std::uint32_t key_words_;
    std::uint32_t chunk_shift_;
    std::size_t size_ = 0;
    /// The keys by id. Chunks never move, so growth neither copies them nor needs room for two sets.
    std::pmr::vector<std::pmr::vector<Word>> chunks_;

    /// Open addressing. A slot is 0, or an id plus one under a tag. A short key is its own tag, so that
    /// finding it takes one access to memory. A longer one is tagged with its hash, and then compared whole.
    std::pmr::vector<Word> slots_;
    std::uint32_t index_bits_ = 0;
    bool tag_is_key_ = false;
};

}  // namespace steelyard::search
