#include "base/chunk.hpp"

#include <algorithm>

#include "base/mix.hpp"

namespace steelyard {
namespace {

std::span<const std::int64_t> without_last_zeros(std::span<const std::int64_t> words) {
    while (!words.empty() && words.back() == 0) words = words.first(words.size() - 1);
    return words;
}

}  // namespace

SharedChunk Chunk::of(std::span<const std::int64_t> words) {
    words = without_last_zeros(words);
    return words.empty() ? nullptr : std::make_shared<const Chunk>(words);
}

bool Chunk::are_alike(const Chunk* chunk, std::span<const std::int64_t> words) {
    words = without_last_zeros(words);
    return chunk != nullptr ? std::ranges::equal(chunk->words_, words) : words.empty();
}

Chunk::Chunk(std::span<const std::int64_t> words) : words_(words.begin(), words.end()) {
    // No word waits for the one before, so the processor hashes several at once.
    std::uint64_t salt = 0;
    for (const std::int64_t word : words) {
        salt += 0x9E3779B97F4A7C15U;
        hash_ += mix(static_cast<std::uint64_t>(word) ^ salt);
    }
}

}  // namespace steelyard
