#include "cells/weather.hpp"

#include "base/wide.hpp"
#include "cells/chance.hpp"

namespace steelyard::cells {
namespace {

constexpr Tick ticks_between_warmings = 16;

/// The value that is `part` out of `whole` of the way from one to the other.
Millidegrees between(Millidegrees from, Millidegrees to, Tick part, Tick whole) {
    const Millidegrees distance = to > from ? to - from : from - to;
    const Millidegrees step = divide(Wide::product(distance, part), Wide::of(whole)).quotient.clamped();
    return to > from ? from + step : from - step;
}

Millidegrees season_at(const Weather& weather, Tick tick) {
    // This counts from midwinter, in quarters of a tick.
    const Tick half_year = 2 * weather.year;
    const Tick moment = ((4 * (tick % weather.year)) + weather.year) % (2 * half_year);
    return between(weather.winter * one_degree, weather.summer * one_degree,
                   moment < half_year ? moment : (2 * half_year) - moment, half_year);
}

void rain_on(Board& board, CellRect area, const Weather& weather, const Chance& chance,
             Millidegrees temperature) {
    const Code rain = board.table.code_of(weather.rain);
    const auto across = static_cast<std::uint64_t>(area.width);
    const std::uint64_t cells = across * static_cast<std::uint64_t>(area.height);
    const auto ticks = static_cast<std::uint64_t>(weather.drop_ticks);
    std::uint64_t bits = chance.draw(Cell{area.x, area.y});
    for (std::uint64_t drops = (cells + (bits % ticks)) / ticks; drops > 0; --drops) {
        bits = mix(bits + 1);
        const Cell cell{area.x + static_cast<int>(bits % cells % across),
                        area.y + static_cast<int>(bits % cells / across)};
        if (board.code_at(cell) != board.table.air && board.code_at(cell) != rain) continue;
        board.put(cell, rain, std::min(board.depth_at(cell) + 1, CellRules::deepest), code_of(Cause::rained));
        board.set_temperature(cell, temperature);
    }
}

}  // namespace

WeatherReport weather_at(const CellRules& rules, Seed seed, Tick tick) {
    if (!rules.weather) return {.temperature = rules.temperature * one_degree};
    const Weather& weather = *rules.weather;
    const Tick spell = tick / weather.spell;
    const auto swing_of = [&](Tick which) {
        const auto range = static_cast<std::uint64_t>((2 * weather.swing * one_degree) + 1);
        return static_cast<Millidegrees>(Chance(seed, Chance::Purpose::spell, which).draw(0) % range) -
               (weather.swing * one_degree);
    };
    const Millidegrees temperature = season_at(weather, tick) + between(swing_of(spell), swing_of(spell + 1),
                                                                        tick % weather.spell, weather.spell);
    const auto roll = static_cast<std::int64_t>(Chance(seed, Chance::Purpose::spell, spell).draw(1) % 100);
    return {!weather.rain.empty() && roll < weather.wet_percent,
            std::clamp(temperature, coldest * one_degree, hottest * one_degree)};
}

void apply_weather(Board& board, std::span<const CellRect> outdoors, Seed seed, Tick tick) {
    const std::optional<Weather>& weather = board.table.rules.weather;
    if (!weather) return;
    const WeatherReport now = weather_at(board.table.rules, seed, tick);
    const Chance chance(seed, Chance::Purpose::rain, tick);
    for (const CellRect area : outdoors) {
        if (now.is_raining) rain_on(board, area, *weather, chance, now.temperature);
        if (tick % ticks_between_warmings != 0) continue;
        board.for_each_cell(area, [&](Cell cell) {
            if (board.table.traits[board.code_at(cell)].conductivity == 0) return;
            board.set_temperature(cell,
                                  now.temperature + ((board.temperature_at(cell) - now.temperature) / 2));
        });
    }
}

}  // namespace steelyard::cells
