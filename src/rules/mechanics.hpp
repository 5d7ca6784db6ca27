#pragma once

#include <cstdint>
#include <initializer_list>

namespace steelyard {

/// Something that a room's rules can do, and that a proof must therefore take into account. Every term,
/// effect and optional key belongs to one. Each engine of the checker lists those that it accepts, so a new
/// mechanic is refused until an engine has been taught it.
enum class Mechanic : std::uint8_t {
    logic,     ///< Scales, signals, vars, doors and the goal, and what actions set.
    carrying,  ///< Weights, loads and hands, and which things a pan accepts.
    areas,     ///< Places joined by doors, and actions that lead somewhere.
    map,       ///< Cells, doorways, one-way cells and blocks that are pushed.
    spawning,  ///< Actions that spend or make things.
    throwing,
    pit_filling,
    bonuses,  ///< Gear and modifiers.
    bag_slots,
    decay,  ///< Weights and vars that fall with time.
    reset,
    destroying,  ///< Effects that destroy what is carried.
    triggers,    ///< These, and a zone's rooms that reset as they are entered.
    pulling,
    sliding,  ///< Ice and conveyors.
    secrets,  ///< Weights that the world draws.
    several_actors,
    systems,     ///< Characters, objects, stories, and any other system with state of its own.
    production,  ///< Machines, inserters, splitters and belts.
    cells,       ///< Sand, water and heat on a map.
};

/// A set of the values of an enum that has at most 64.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet(std::initializer_list<Enum> values = {}) {
        for (const Enum value : values) add(value);
    }

    constexpr void add(Enum value) { bits_ |= std::uint64_t{1} << static_cast<unsigned>(value); }
    constexpr void add(EnumSet others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool has(Enum value) const { return EnumSet{value}.is_within(*this); }
    [[nodiscard]] constexpr bool is_within(EnumSet other) const { return (bits_ & ~other.bits_) == 0; }

private:
    std::uint64_t bits_ = 0;
};

using Mechanics = EnumSet<Mechanic>;

}  // namespace steelyard
