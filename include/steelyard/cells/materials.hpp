#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/base/id.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

using MaterialId = Id<struct MaterialTag>;
/// Every grid has these two. Air is the gas that fills an empty cell, and weighs nothing. A wall is a solid
/// that conducts no heat.
inline constexpr MaterialId the_air{0};
inline constexpr MaterialId the_wall{1};

/// A temperature in whole degrees Celsius, as rules give it.
using Degrees = std::int64_t;
inline constexpr Degrees coldest = -273;
inline constexpr Degrees hottest = 8000;
/// A temperature in thousandths of a degree, as cells have it. Every cell has the same heat capacity, so this
/// is also the unit of heat.
using Millidegrees = std::int64_t;

/// A rectangle of cells. {0, 0} is the top left of a grid.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;

    friend constexpr bool operator==(const CellRect&, const CellRect&) = default;
};

/// A melting, boiling, freezing or condensing point. The new material must have the same `weight`.
struct PhaseChange {
    Degrees at = 0;
    std::string into;
};

/// What a cell can be made of.
struct Material {
    enum class Kind : std::uint8_t {
        solid,   ///< It never moves.
        powder,  ///< It falls, and forms heaps.
        liquid,  ///< It falls, and finds its level.
        gas,     ///< The same, but upward if it is less dense than air.
    };

    std::string name;
    Kind kind = Kind::solid;
    /// It sinks through the liquids and gases that are less dense, or as dense and listed before it. Air's is
    /// 10.
    std::int64_t density = 1000;
    /// Of one cell; or from above, of one unit of depth. It is at most 1,000,000.
    Weight weight = 1;
    /// From 0 to 255. In each tick, neighbours exchange so many 1,024ths of the difference in their
    /// temperatures, by the lower conductivity of the two. Air's is 100.
    std::int64_t conductivity = 50;
    /// What it becomes above a temperature, and below one.
    std::optional<PhaseChange> heated{};
    std::optional<PhaseChange> cooled{};
    /// That at which it is painted or made. Without one, it takes that of the cell.
    std::optional<Degrees> temperature{};
    /// It stays at its `temperature`, and so is a source or a sink of heat.
    bool holds_temperature = false;
    /// As 0xRRGGBB. It affects only drawing.
    std::int64_t color = 0x808080;
};

/// Two neighbours that turn into something else, or one cell that does so by itself. A spring is a reaction
/// with air that turns the air into water, and a drain is one that turns water into air.
struct Reaction {
    std::string name;
    std::string first;
    /// If it is empty, the first reacts alone.
    std::string second{};
    /// If either is empty, that cell stays as it is.
    std::string first_becomes{};
    std::string second_becomes{};
    /// How long it takes on average. Two neighbours are tried together once in four ticks.
    Tick ticks = 1;
    /// It happens only while the first cell is at least this warm.
    Degrees at_least = coldest;
    /// Each cell gets so much warmer, or colder.
    Degrees heat = 0;
};

/// A source of rain and of temperature, which follows from the seed and the tick.
struct Weather {
    /// Each spell is wet or dry, and a little warmer or colder than the season.
    Tick spell = 600;
    /// A year begins in spring. The temperature goes in straight lines between these two.
    Tick year = 100'000;
    Degrees summer = 20;
    Degrees winter = 20;
    /// The most that a spell differs from its season.
    Degrees swing = 0;
    /// The material that falls. If it is empty, every spell is dry.
    std::string rain{};
    std::int64_t wet_percent = 30;
    /// In a wet spell, the mean ticks between two drops on one cell.
    Tick drop_ticks = 200;
    /// Where it acts. If this is empty, that is the top row; or from above, everywhere.
    std::vector<CellRect> outdoors{};
};

/// All that decides how a grid of cells behaves.
struct CellRules {
    enum class View : std::uint8_t {
        side,   ///< Things fall toward higher `y`, and a cell is full or empty.
        above,  ///< Nothing falls. A cell has a depth, and liquids and gases spread until that is even.
    };

    /// Counting air and wall.
    static constexpr std::size_t most_materials = 127;
    static constexpr std::size_t most_reactions = 240;
    static constexpr int longest_side = 4096;
    static constexpr Count deepest = 1'000'000;

    /// Their ids follow those of air and wall. One named "air" or "wall" takes the place of that one.
    std::vector<Material> materials{};
    std::vector<Reaction> reactions{};
    View view = View::side;
    /// That of every cell at the start.
    Degrees temperature = 20;
    std::optional<Weather> weather{};
};

}  // namespace steelyard
