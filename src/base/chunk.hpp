#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace steelyard {

/// Values that a store replaces all at once. A chunk never changes, so stores and their journals share it.
class Chunk {
public:
    /// It is null if every word is 0.
    [[nodiscard]] static std::shared_ptr<const Chunk> of(std::span<const std::int64_t> words);
    [[nodiscard]] static bool are_alike(const Chunk* chunk, std::span<const std::int64_t> words);

    /// The last word must not be 0.
    explicit Chunk(std::span<const std::int64_t> words);

    /// Those that would follow are 0.
    [[nodiscard]] std::span<const std::int64_t> words() const { return words_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    std::vector<std::int64_t> words_;
    std::uint64_t hash_ = 0;
};

using SharedChunk = std::shared_ptr<const Chunk>;

}  // namespace steelyard
