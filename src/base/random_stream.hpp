#pragma once

#include <cassert>
#include <cstdint>
#include <string_view>

#include "base/checksum.hpp"
#include "base/mix.hpp"
#include "base/store.hpp"

namespace steelyard {

/// Random numbers for one purpose: SplitMix64, started from the seed and the stream's name. Its only state is
/// how many it has given, so a draw from one stream never shifts another, and an unused one changes no hash.
class RandomStream {
public:
    RandomStream(Store& store, std::string_view name, FieldId seed)
        : seed_(seed), draws_(store.declare({name})), salt_(checksum(name)) {}

    [[nodiscard]] std::uint64_t bits(Store& store) const {
        constexpr std::uint64_t stride = 0x9E3779B97F4A7C15U;
        const std::uint64_t draw = static_cast<std::uint64_t>(store.get(draws_)) + 1;
        store.set(draws_, 0, static_cast<std::int64_t>(draw));
        return mix(mix(static_cast<std::uint64_t>(store.get(seed_)) ^ salt_) + (draw * stride));
    }

    /// From 0 up to but not including `limit`, each as likely.
    [[nodiscard]] std::uint64_t below(Store& store, std::uint64_t limit) const {
        assert(limit > 0);
        // This many of the 2^64 values would favour the low results.
        const std::uint64_t surplus = (0 - limit) % limit;
        while (true) {
            if (const std::uint64_t value = bits(store); value >= surplus) return value % limit;
        }
    }

private:
    FieldId seed_;
    FieldId draws_;
    std::uint64_t salt_;
};

}  // namespace steelyard
