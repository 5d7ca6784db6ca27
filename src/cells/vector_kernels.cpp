// Builds the vector loops for each set of instructions that the target may have, and finds those that it has.

#include <utility>

#include "cells/kernels.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#define STEELYARD_VECTORS_128 "sse4.1"
// GCC does not align the stack for AVX on Windows, so there the assembler must be told to allow for that.
#if !defined(_WIN32) || defined(__clang__) || defined(STEELYARD_UNALIGNED_VECTOR_MOVES)
#define STEELYARD_VECTORS_256 "avx2"
#endif
#elif defined(__wasm__)
#define STEELYARD_VECTORS_128 "simd128"
#endif

#define STEELYARD_PRAGMA(...) _Pragma(#__VA_ARGS__)
#ifdef __clang__
#define STEELYARD_BEGIN_TARGET(set) \
    STEELYARD_PRAGMA(clang attribute push(__attribute__((target(set))), apply_to = function))
#define STEELYARD_END_TARGET STEELYARD_PRAGMA(clang attribute pop)
#else
#define STEELYARD_BEGIN_TARGET(set) STEELYARD_PRAGMA(GCC push_options) STEELYARD_PRAGMA(GCC target(set))
#define STEELYARD_END_TARGET STEELYARD_PRAGMA(GCC pop_options)
#endif

// NOLINTBEGIN(readability-duplicate-include)
namespace steelyard::cells {

#ifdef STEELYARD_VECTORS_128
STEELYARD_BEGIN_TARGET(STEELYARD_VECTORS_128)
namespace narrow {
inline constexpr std::string_view name = STEELYARD_VECTORS_128;
inline constexpr int vector_bytes = 16;
#include "cells/vector_loops.hpp"
}  // namespace narrow
STEELYARD_END_TARGET
#elif defined(__ARM_NEON) && defined(__GNUC__) && !defined(__ARM_BIG_ENDIAN)
#define STEELYARD_VECTORS_128 "neon"
namespace narrow {
inline constexpr std::string_view name = STEELYARD_VECTORS_128;
inline constexpr int vector_bytes = 16;
#include "cells/vector_loops.hpp"
}  // namespace narrow
#endif

#ifdef STEELYARD_VECTORS_256
STEELYARD_BEGIN_TARGET(STEELYARD_VECTORS_256)
namespace wide {
inline constexpr std::string_view name = STEELYARD_VECTORS_256;
inline constexpr int vector_bytes = 32;
#include "cells/vector_loops.hpp"
}  // namespace wide
STEELYARD_END_TARGET
#endif
// NOLINTEND(readability-duplicate-include)

std::vector<const Kernels*> usable_kernels() {
    std::vector<const Kernels*> usable{&reference_kernels()};
#if defined(STEELYARD_VECTORS_128) && defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports(STEELYARD_VECTORS_128)) usable.push_back(&narrow::kernels);
#elif defined(STEELYARD_VECTORS_128)
    usable.push_back(&narrow::kernels);
#endif
#ifdef STEELYARD_VECTORS_256
    if (__builtin_cpu_supports(STEELYARD_VECTORS_256)) usable.push_back(&wide::kernels);
#endif
    return usable;
}

}  // namespace steelyard::cells
