#pragma once

#include <map>
#include <optional>
#include <vector>

#include "scales/circuit.hpp"
#include "scales/scene.hpp"

namespace steelyard {

/// Where a whole, by its root, counts.
struct Seat {
    PanId pan{};
    std::optional<std::uint32_t> slot{};
};

/// Which pan each entity counts on. A whole keeps its pan and slot for as long as it still rests there,
/// directly or on others that do; then it goes to the pan that it has touched the longest.
struct Seating {
    [[nodiscard]] static Seating of(const Scene& scene, const Circuit& circuit,
                                    const std::map<EntityId, Seat>& before);

    [[nodiscard]] const PanEntry* find(EntityId entity) const;
    [[nodiscard]] std::optional<std::uint32_t> free_slot(PanId pan, std::uint32_t slots) const;

    std::map<EntityId, Seat> seats;
    /// Every part of those wholes, in order of entity. Motion is left out, since it changes all the time.
    std::vector<PanEntry> entries;
};

[[nodiscard]] constexpr bool accepts(const PanSetup& pan, const Weighable& thing) {
    return thing.is_avatar || (pan.accepts & thing.kinds) != 0;
}

}  // namespace steelyard
