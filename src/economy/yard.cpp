#include "economy/yard.hpp"

#include <set>

namespace steelyard::economy {
namespace {

std::set<ThingId> things_made_by(const production::Layout& layout, std::span<const PartId> parts) {
    std::set<ThingId> made;
    for (const PartId part : parts) {
        if (layout.kind_of(part) != PartKind::machine) continue;
        for (const RecipeId recipe : layout.menu_of(production::Layout::as_machine(part)).recipes) {
            for (const ThingCount& output : layout.recipes[recipe].outputs) made.insert(output.thing);
        }
    }
    return made;
}

}  // namespace

Yard::Yard(const RoomData& room, std::span<const PartId> parts, Piles piles) : room_(room) {
    const production::Layout& layout = room.factory_layout;
    for (const PartId part : parts) {
        for (const production::Link& link : layout.links_of(part)) {
            if (link.from.place) stock_up(link);
        }
    }
    const std::set<ThingId> made = things_made_by(layout, parts);
    const bool has_machines = layout.kind_of(parts.front()) == PartKind::machine;
    std::map<ThingId, Count> places_with;
    for (const auto& [key, stock] : stocks) ++places_with[key.second];
    for (auto& [key, stock] : stocks) {
        const auto [place, thing] = key;
        const bool may_come_back = !layout.neighbours_of({.place = place}).givers.empty() &&
                                   (!has_machines || made.contains(thing) || places_with[thing] > 1);
        const bool is_counted = piles == Piles::counted_if_made && made.contains(thing) && stock.count > 0;
        stock.is_endless = !may_come_back && !is_counted;
    }
}

void Yard::stock_up(const production::Link& link) {
    const PlaceId place = link.from.place;
    for (const Pile& pile : std::ranges::equal_range(room_.start, Spot::on(place), {}, &Pile::spot)) {
        if (!room_.things[pile.thing].is_block) stocks[{place, pile.thing}] = {pile.count};
    }
    for (const ThingId thing : link.only) stocks.try_emplace({place, thing});
}

ThingId Yard::first_thing_on(PlaceId place, std::uint32_t from_thing) const {
    for (auto entry = stocks.lower_bound({place, ThingId{from_thing}});
         entry != stocks.end() && entry->first.first == place; ++entry) {
        if (entry->second.is_endless || entry->second.count > 0) return entry->first.second;
    }
    return {};
}

Yard::Acceptance Yard::acceptance_of(PlaceId place, ThingId thing) const {
    return room_.objection(place, thing) == Reason::none ? Acceptance::now : Acceptance::never;
}

void Yard::take(PlaceId place, ThingId thing) {
    Stock& stock = stocks[{place, thing}];
    --stock.gained;
    if (!stock.is_endless) stock.lowest = std::min(stock.lowest, --stock.count);
}

void Yard::put(PlaceId place, ThingId thing) {
    Stock& stock = stocks[{place, thing}];
    ++stock.gained;
    ++stock.count;
}

void Yard::begin_counting() {
    batches.clear();
    for (auto& [key, stock] : stocks) stock = {stock.count, stock.is_endless, 0, stock.count};
}

bool Yard::will_repeat() const {
    return std::ranges::all_of(stocks, [](const auto& entry) {
        const Stock& stock = entry.second;
        return stock.is_endless || stock.gained == 0 || (stock.gained > 0 && stock.lowest > 0);
    });
}

}  // namespace steelyard::economy
