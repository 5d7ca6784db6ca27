#include "base/checksum.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

namespace steelyard {
namespace {

std::uint64_t xxh64_of(const void* first, std::size_t size) {
    return first != nullptr ? XXH64(first, size, 0) : XXH64("", 0, 0);
}

}  // namespace

std::uint64_t checksum(ByteView bytes) {
    return xxh64_of(bytes.data(), bytes.size());
}

std::uint64_t checksum(std::string_view text) {
    return xxh64_of(text.data(), text.size());
}

}  // namespace steelyard
