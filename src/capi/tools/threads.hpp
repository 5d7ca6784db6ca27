#pragma once

#include <cstddef>
#include <cstdint>

#include "capi/request.hpp"

namespace steelyard::capi {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// How many threads to use for so many that are asked for. No result depends on the number, so a platform
/// without threads uses just the caller's.
[[nodiscard]] inline std::size_t threads_for(Request& request, std::int32_t wanted) {
    constexpr std::int32_t most = 256;
    const bool is_valid = request.is_in_range(wanted, 1, most, "the number of threads");
    return has_threads && is_valid ? static_cast<std::size_t>(wanted) : 1;
}

}  // namespace steelyard::capi
