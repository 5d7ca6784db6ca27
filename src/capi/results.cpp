#include "capi/results.hpp"

#include <algorithm>

namespace steelyard::capi {

void Results::clear() {
    block_ = 0;
    words_used_ = 0;
}

void* Results::space(std::size_t size) {
    constexpr std::size_t first_block = 32;
    const std::size_t words = (size + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t);
    while (block_ < blocks_.size() && words_used_ + words > blocks_[block_].size()) {
        ++block_;
        words_used_ = 0;
    }
    if (block_ == blocks_.size()) {
        blocks_.emplace_back(std::max(words, blocks_.empty() ? first_block : 2 * blocks_.back().size()));
    }
    words_used_ += words;
    return blocks_[block_].data() + (words_used_ - words);
}

const char* Results::text(std::string_view text) {
    const std::span<char> copy = array<char>(text.size() + 1);
    *std::ranges::copy(text, copy.begin()).out = '\0';
    return copy.data();
}

const char* Results::text_or_null(std::string_view text) {
    return text.empty() ? nullptr : this->text(text);
}

sy_bytes Results::bytes(ByteView bytes) {
    const std::span<std::uint8_t> copy = array<std::uint8_t>(bytes.size());
    std::ranges::copy(bytes, copy.begin());
    return {copy.data(), static_cast<std::uint32_t>(copy.size())};
}

}  // namespace steelyard::capi
