#include "base/checksum.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

namespace steelyard {

std::uint64_t checksum(ByteView bytes) {
    return XXH64(bytes.data(), bytes.size(), 0);
}

std::uint64_t checksum(std::string_view text) {
    return XXH64(text.data(), text.size(), 0);
}

}  // namespace steelyard
