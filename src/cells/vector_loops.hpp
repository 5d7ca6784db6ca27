// The kernels in the vector types of GCC and clang. vector_kernels.cpp includes this once for each set of
// instructions, in a namespace that has `name` and `vector_bytes`. So it has no guard, and includes nothing.

using Codes [[gnu::vector_size(vector_bytes)]] = std::uint8_t;
using CodeMask [[gnu::vector_size(vector_bytes)]] = std::int8_t;
using Words [[gnu::vector_size(vector_bytes)]] = std::int32_t;
using Longs [[gnu::vector_size(vector_bytes)]] = std::uint64_t;

inline constexpr int lanes = vector_bytes / 4;

template <class Vector>
[[gnu::always_inline]] inline Vector load(const void* from) {
    Vector vector;
    __builtin_memcpy(&vector, from, sizeof vector);
    return vector;
}

template <class Vector>
[[gnu::always_inline]] inline void store(void* to, Vector vector) {
    __builtin_memcpy(to, &vector, sizeof vector);
}

template <class Vector>
[[gnu::always_inline]] inline bool any(Vector vector) {
    const auto longs = load<Longs>(&vector);
    std::uint64_t all = 0;
    for (int lane = 0; lane < vector_bytes / 8; ++lane) all |= longs[lane];
    return all != 0;
}

/// One bit for each byte of a mask.
[[gnu::always_inline]] inline Bits bits_of(CodeMask mask) {
    const Longs flags = load<Longs>(&mask) & 0x8040201008040201U;
    Bits bits = 0;
    for (int lane = 0; lane < vector_bytes / 8; ++lane) {
        bits |= (flags[lane] * 0x0101010101010101U) >> 56U << (8 * lane);
    }
    return bits;
}

[[gnu::always_inline]] inline CodeMask sinking(const RowPair& rows, std::ptrdiff_t upper,
                                               std::ptrdiff_t lower) {
    const auto above = load<Codes>(rows.codes + upper);
    const auto below = load<Codes>(rows.codes + lower);
    const auto cause = load<Codes>(rows.causes + upper);
    return (above < rows.first_solid) & (below < above) & ((below & 1) == 0) &
           ((cause < first_moving) | (cause == just_displaced)) &
           ((load<Codes>(rows.causes + lower) < first_moving) | (below == rows.air));
}

/// Swaps the heat of the cells that one quarter of a mask is for.
template <int quarter, int... byte>
[[gnu::always_inline]] inline void swap_heat(Heat* upper, Heat* lower, CodeMask mask,
                                             std::integer_sequence<int, byte...> /*bytes*/) {
    const CodeMask widened = __builtin_shufflevector(mask, mask, ((quarter * lanes) + (byte / 4))...);
    constexpr int first = quarter * lanes;
    const auto above = load<Words>(upper + first);
    const auto below = load<Words>(lower + first);
    const Words difference = (above ^ below) & load<Words>(&widened);
    store(upper + first, above ^ difference);
    store(lower + first, below ^ difference);
    if constexpr (quarter < 3) {
        swap_heat<quarter + 1>(upper, lower, mask, std::integer_sequence<int, byte...>{});
    }
}

[[gnu::always_inline]] inline Codes moving(Cause cause) {
    return Codes{} + code_of(cause) + moving_offset;
}

[[gnu::always_inline]] inline void sink(const RowPair& rows, std::ptrdiff_t upper, std::ptrdiff_t lower,
                                        CodeMask mask, Cause cause) {
    const auto above = load<Codes>(rows.codes + upper);
    const auto below = load<Codes>(rows.codes + lower);
    store(rows.codes + upper, mask ? below : above);
    store(rows.codes + lower, mask ? above : below);
    store(rows.causes + upper, mask ? moving(Cause::displaced) : load<Codes>(rows.causes + upper));
    store(rows.causes + lower, mask ? moving(cause) : load<Codes>(rows.causes + lower));
    swap_heat<0>(rows.heat + upper, rows.heat + lower, mask, std::make_integer_sequence<int, vector_bytes>{});
}

inline Bits fall(const RowPair& pair) {
    const RowPair rows = pair;
    Bits moved = 0;
    for (int x = 0; x < rows.chunks * chunk_width; x += vector_bytes) {
        const CodeMask mask = sinking(rows, x, x + rows.stride);
        if (!any(mask)) continue;
        sink(rows, x, x + rows.stride, mask, Cause::fell);
        moved |= Bits{1} << (x / chunk_width);
    }
    return moved;
}

inline Slides slide(const RowPair& pair, int side) {
    const RowPair rows = pair;
    const int last_column = side < 0 ? 0 : chunk_width - vector_bytes;
    Slides slides;
    // Going the way of the slide, no load overlaps the store before it, which would stall the processor.
    const int width = rows.chunks * chunk_width;
    for (int x = side < 0 ? width - vector_bytes : 0; x >= 0 && x < width; x += side * vector_bytes) {
        const std::ptrdiff_t lower = x + side + rows.stride;
        const CodeMask mask =
            sinking(rows, x, lower) & (load<Codes>(rows.codes + x + side) < rows.first_solid);
        if (!any(mask)) continue;
        sink(rows, x, lower, mask, Cause::slid);
        const bool crosses =
            x % chunk_width == last_column && (side < 0 ? mask[0] : mask[vector_bytes - 1]) != 0;
        slides.left_from |= Bits{1} << (x / chunk_width);
        slides.crossed |= Bits{crosses} << (x / chunk_width);
    }
    return slides;
}

[[gnu::always_inline]] inline Words lesser(Words first, Words second) {
    return first < second ? first : second;
}

[[gnu::always_inline]] inline Words greater(Words first, Words second) {
    return first > second ? first : second;
}

[[gnu::always_inline]] inline Words fluxes(Words from, Words to) {
    const Words product = ((from >> conductivity_bits) - (to >> conductivity_bits)) *
                          lesser(from & conductivity_mask, to & conductivity_mask);
    return product / (1 << share_bits);
}

inline void measure_flux(const Heat* from, const Heat* to, std::int32_t* measured, int chunks) {
    for (int x = 0; x < chunks * chunk_width; x += lanes) {
        store(measured + x, fluxes(load<Words>(from + x), load<Words>(to + x)));
    }
}

/// The last lane of one vector, and then all but the last of the next.
template <int... lane>
[[gnu::always_inline]] inline Words shifted(Words before, Words vector,
                                            std::integer_sequence<int, lane...> /*lanes*/) {
    return __builtin_shufflevector(before, vector, (lane + lanes - 1)...);
}

inline Conducted conduct(const HeatRow& heat_row) {
    const HeatRow row = heat_row;
    Conducted result;
    Words earlier_to_right = Words{} + flux(row.heat[-1], row.heat[0]);
    for (int chunk = 0; chunk < row.chunks; ++chunk) {
        Words gains{};
        Words least = Words{} + INT32_MAX;
        Words most = Words{} + INT32_MIN;
        for (int x = chunk * chunk_width; x < (chunk + 1) * chunk_width; x += lanes) {
            const auto before = load<Words>(row.heat + x);
            const Words to_right = fluxes(before, load<Words>(row.heat + x + 1));
            const Words to_below = fluxes(before, load<Words>(row.below + x));
            const Words from_left =
                shifted(earlier_to_right, to_right, std::make_integer_sequence<int, lanes>{});
            const Words gain = from_left + load<Words>(row.downward + x) - to_right - to_below;
            const Words heat = before + (gain * (1 << conductivity_bits));
            store(row.heat + x, heat);
            store(row.downward + x, to_below);
            earlier_to_right = to_right;

            gains |= gain;
            least = lesser(least, heat);
            most = greater(most, heat);
        }
        result.changed |= Bits{any(gains)} << chunk;
        result.not_calm |= Bits{any((least < row.calm[chunk].low) | (most > row.calm[chunk].high))} << chunk;
    }
    return result;
}

inline Classified classify(const Code* codes, const CauseCode* causes, Spreader spreader) {
    Classified cells;
    for (int x = 0; x < chunk_width; x += vector_bytes) {
        const auto some = load<Codes>(codes + x);
        cells.own |= bits_of(some == spreader.own) << x;
        cells.still |= bits_of((some == spreader.own) & (load<Codes>(causes + x) < first_moving)) << x;
        cells.yielding |= bits_of((some >= spreader.low) & (some < spreader.high) & ((some & 1) == 0)) << x;
    }
    return cells;
}

inline constexpr Kernels kernels{name, fall, slide, measure_flux, conduct, classify};
