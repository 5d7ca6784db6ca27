#pragma once

#include "base/mix.hpp"
#include "steelyard/base/units.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard::cells {

/// Random bits that follow from a seed, a purpose and a moment. A cell's draw does not depend on which others
/// have been made, so neither sleep nor threads can change it.
class Chance {
public:
    enum class Purpose : std::uint8_t { sliding, levelling, reacting, spell, rain, pouring };

    Chance(Seed seed, Purpose purpose, std::int64_t moment)
        : bits_(mix(mix(mix(static_cast<std::uint64_t>(seed)) + static_cast<std::uint64_t>(purpose)) +
                    static_cast<std::uint64_t>(moment))) {}

    [[nodiscard]] std::uint64_t draw(std::uint64_t which) const { return mix(bits_ + which); }
    /// No two cells of a grid get the same bits. `which` must be below 65,536.
    [[nodiscard]] std::uint64_t draw(Cell cell, std::uint64_t which = 0) const {
        return draw((static_cast<std::uint64_t>(cell.y) << 32U) +
                    (static_cast<std::uint64_t>(cell.x) << 16U) + which);
    }

private:
    std::uint64_t bits_;
};

}  // namespace steelyard::cells
