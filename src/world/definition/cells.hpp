#pragma once

#include <vector>

#include "cells/definition.hpp"
#include "world/definition/common.hpp"

// The cells that lie over a world's map. Each of the map's places is a tile of them.
namespace steelyard {

inline constexpr Range any_cell_amount{1, Effect::max_count};

/// A material that fills some tiles at the start.
struct CellDeposit {
    SiteId at{};
    MaterialId material{};
    Count depth = 1;
};

void describe(CellDeposit& deposit, AnyVisitor auto& v) {
    v.id(deposit.at);
    v.id(deposit.material);
    v.number(deposit.depth, {1, CellRules::deepest});
}

/// What pours, drains or holds a temperature on some tiles, while a condition holds.
struct CellSource {
    std::string name;
    SiteId at{};
    MaterialId pours{};
    MaterialId drains{};
    Count amount = 1;
    Tick every = 1;
    std::optional<Degrees> temperature{};
    Expression condition{1};
};

void describe(CellSource& source, AnyVisitor auto& v) {
    v.name(source.name);
    v.id(source.at);
    v.id_or_none(source.pours);
    v.id_or_none(source.drains);
    v.number(source.amount, any_cell_amount, {"amount", "The most that it pours or drains at a time."});
    v.number(source.every, any_cell_time, {"every", "The time from one turn to the next.", Key::span});
    v.optional(source.temperature, [&](Degrees& degrees) { v.number(degrees, any_degrees); });
    v.expression(source.condition, {"if", "It acts only while this holds."});
}

/// The weight that a thing loses is poured out as a material.
struct CellLeak {
    ThingId thing{};
    MaterialId material{};
};

void describe(CellLeak& leak, AnyVisitor auto& v) {
    v.id(leak.thing);
    v.id(leak.material);
}

struct CellsDefinition {
    /// Its materials begin with air and wall.
    CellRules rules{.view = CellRules::View::above};
    std::int64_t scale = 4;
    std::vector<CellDeposit> deposits{};
    std::vector<CellSource> sources{};
    std::vector<CellLeak> leaks{};
    /// Where the weather acts, if there is any.
    SiteId outdoors{};

    /// Whether anything would make or change a wall, which only the map and its doors may do.
    [[nodiscard]] bool touches_walls() const;
};

void describe(CellsDefinition& cells, AnyVisitor auto& v) {
    constexpr std::size_t most = 65'536;
    describe(cells.rules, v);
    v.number(cells.scale, {1, 32}, {"scale", "How many cells there are along the side of a tile."});
    v.list(cells.deposits, most);
    v.table(cells.sources, "source", most);
    v.list(cells.leaks, most);
    v.id(cells.outdoors, cells.rules.weather.has_value());
}

}  // namespace steelyard
