#pragma once

#include "cells/board.hpp"

namespace steelyard::cells {

[[nodiscard]] WeatherReport weather_at(const CellRules& rules, Seed seed, Tick tick);

/// Lets rain fall on some cells, and now and then brings them halfway to the weather's temperature.
void apply_weather(Board& board, std::span<const CellRect> outdoors, Seed seed, Tick tick);

}  // namespace steelyard::cells
