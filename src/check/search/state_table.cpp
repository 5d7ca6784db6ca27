#include "check/search/state_table.hpp"

#include <algorithm>

namespace steelyard::search {
namespace {

constexpr std::uint32_t first_index_bits = 8;
constexpr std::uint32_t words_in_chunk = 4096;

}  // namespace

StateTable::StateTable(std::uint32_t key_bits, SearchMeter& meter)
    : meter_(meter),
      key_bits_(key_bits),
      key_words_(words_for(key_bits)),
      chunk_shift_(static_cast<std::uint32_t>(std::bit_width(words_in_chunk / key_words_ / 2))),
      chunks_(&meter),
      slots_(&meter) {
    rebuild(first_index_bits);
}

void StateTable::find_all(const Successors& batch, std::span<StateId> found) const {
    std::array<Word, Successors::batch_size> hashes;
    const std::size_t count = batch.size();
    if (!tag_is_key_) {
        for (std::size_t at = 0; at < count; ++at) hashes[at] = prepare(batch.key(at));
        for (std::size_t at = 0; at < count; ++at) found[at] = find(batch.key(at), hashes[at]);
        return;
    }
    // The same, in a form from which the compiler can drop the loops over a key's words.
    const Word* const keys = batch.key(0).data();
    for (std::size_t at = 0; at < count; ++at) hashes[at] = prepare({keys + at, 1});
    for (std::size_t at = 0; at < count; ++at) found[at] = find({keys + at, 1}, hashes[at]);
}

StateId StateTable::add(ConstBits key, Word hash) {
    if (size_ >= slots_.size() / 4 * 3) rebuild(index_bits_ + 1);
    if (size_ == chunks_.size() << chunk_shift_) {
        chunks_.emplace_back().reserve(std::size_t{key_words_} << chunk_shift_);
    }
    meter_.hold_state();
    for (const Word word : key) chunks_.back().push_back(word);
    const StateId id{size_++};
    enter(key, hash, id);
    return id;
}

void StateTable::enter(ConstBits key, Word hash, StateId id) {
    std::size_t at = home_of(hash);
    while (slots_[at] != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = tag_of(key, hash) | (Word{id.index()} + 1);
}

void StateTable::rebuild(std::uint32_t index_bits) {
    // The keys are all that is needed to refill the slots, so the old ones are freed first.
    slots_ = std::pmr::vector<Word>(&meter_);
    slots_.resize(std::size_t{1} << index_bits);
    index_bits_ = index_bits;
    tag_is_key_ = key_bits_ + index_bits <= word_bits;

    std::array<Word, Successors::batch_size> hashes{};
    for (std::size_t first = 0; first < size_; first += hashes.size()) {
        const std::size_t count = std::min(hashes.size(), size_ - first);
        for (std::size_t at = 0; at < count; ++at) hashes[at] = prepare(key(StateId{first + at}));
        for (std::size_t at = 0; at < count; ++at) {
            enter(key(StateId{first + at}), hashes[at], StateId{first + at});
        }
    }
}

}  // namespace steelyard::search
