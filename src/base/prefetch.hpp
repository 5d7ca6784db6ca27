#pragma once

namespace steelyard {

/// Has the processor start to load what will soon be read. It changes no result.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    // Without this, GCC finds that a function which only prefetches has no effect, and drops its calls.
    asm volatile("");
#endif
}

}  // namespace steelyard
