#include "world/systems/cells/cell_system.hpp"

#include "cells/brushes.hpp"
#include "cells/packing.hpp"
#include "world/logic.hpp"
#include "world/saves.hpp"

namespace steelyard {
namespace {

Field order_field(std::string_view name) {
    return sparse_field(name, "place", "material").up_to(Expression::max_literal).lapsing();
}

Field heating_field() {
    Field field = sparse_field("place.to_heat", "place").lapsing();
    field.low = -Expression::max_literal;
    field.high = Expression::max_literal;
    return field;
}

PlaceId place_in(std::uint64_t row) {
    return PlaceId{static_cast<std::size_t>(row)};
}

}  // namespace

std::unique_ptr<System> make_cell_system(WorldState& state) {
    const std::optional<CellsDefinition>& matter = state.data().matter;
    return matter ? std::make_unique<CellSystem>(state, *matter) : nullptr;
}

CellSystem::CellSystem(WorldState& state, const CellsDefinition& definition)
    : System(state),
      definition_(definition),
      store_(state.store()),
      tiles_(state.data(), static_cast<int>(definition.scale)),
      simulation_(store_, *state.data().materials, tiles_.at(state.data().width, 0).x,
                  tiles_.at(0, state.data().height).y, state.memory()),
      sealed_(store_.declare(sparse_field("place.sealed", "place").up_to(1).lapsing())),
      to_pour_(store_.declare(order_field("place.to_pour"))),
      to_drain_(store_.declare(order_field("place.to_drain"))),
      to_heat_(store_.declare(heating_field())) {
    const RoomData& room = state.data();
    for (const CellSource& source : definition.sources) source_areas_.push_back(tiles_.of(source.at));
    if (definition.outdoors) simulation_.outdoors = tiles_.of(definition.outdoors);
    for (const PlaceId place : room.places.ids()) {
        if (room.places[place].door) doorways_.push_back(place);
        if (room.places[place].kind == Place::Kind::pit) pits_.push_back(place);
    }
    // In a copy of a world, the store has the cells already.
    simulation_.reload();
    state.observe(*this);
}

/// The room is about to settle, and no scale or rule may see the cells of the game before.
void CellSystem::before_start() {
    simulation_.start(state().seed());
    simulation_.edit([this](cells::Board& board) {
        for (const auto [site, material, depth] : definition_.deposits) {
            for (const CellRect area : tiles_.of(site)) {
                cells::paint(board, area, board.table.code_of(material), depth);
            }
        }
    });
    fit_to_map();
    weigh_pans();
}

void CellSystem::start() {
    // The fields have been cleared since.
    simulation_.set_origin(state().seed());
    fit_to_doors_and_walls();
    simulation_.commit();
    state().note_system_change();
}

void CellSystem::tick(Phase phase) {
    if (phase != Phase::prepare || state().status() != Status::playing) return;
    fit_to_doors_and_walls();
    // Rules have had one tick in which to see what is in a pit.
    empty_pits();
    carry_out_orders();
    run_sources();
    simulation_.step(state().workers);
    simulation_.commit();
    const Count awake = view().awake_chunks();
    count_tick(work_, awake);
    if (awake == 0 && !definition_.rules.weather) return;
    weigh_pans();
    state().note_system_change();
}

void CellSystem::rebuild_caches() {
    simulation_.reload();
    weigh_pans();
}

std::optional<std::int64_t> CellSystem::value_of(Term term, ActorId actor) const {
    const cells::Board& board = simulation_.board();
    const auto places_of = [this](std::uint32_t site) {
        return std::span(state().data().sites[SiteId{site}].places);
    };
    switch (kind_of(term)) {
        case TermKind::site_cells: {
            Count count = 0;
            for (const PlaceId place : places_of(term.second)) {
                count += view().count(MaterialId{term.first}, tiles_.of(place));
            }
            return count;
        }
        case TermKind::site_temperature: return tiles_.temperature(board, places_of(term.first));
        case TermKind::player_temperature: {
            const PlaceId place = state().has_actor(actor) ? state().place_of(actor) : PlaceId{};
            return place ? tiles_.temperature(board, {&place, 1}) : 0;
        }
        case TermKind::raining: return view().weather().is_raining ? 1 : 0;
        case TermKind::weather_temperature: return cells::nearest_degree(view().weather().temperature, 1);
        default: return std::nullopt;
    }
}

void CellSystem::add_rosters(Rosters& rosters) const {
    rosters.push_back(roster_of("material", definition_.rules.materials));
}

Result<void, ReadError> CellSystem::before_restore(const Save& save, std::optional<Save>& rewritten) {
    auto snapshot =
        cells::with_todays_materials((rewritten ? *rewritten : save).named(), simulation_.board());
    if (!snapshot) return failure(snapshot.error());
    if (std::optional<Snapshot>& changed = *snapshot) {
        if (!rewritten) rewritten = save;
        rewritten->snapshot = std::move(*changed);
    }
    return {};
}

/// A patch may have moved the map's walls.
void CellSystem::after_restore(const Save& /*save*/) {
    fit_to_map();
    simulation_.commit();
    weigh_pans();
    state().note_system_change();
    state().events().clear();
}

void CellSystem::actor_counted(ActorId /*actor*/, PlaceId /*place*/, bool is_in) {
    const RoomData& room = state().data();
    if (is_in && room.reads(TermKind::player_temperature)) wake(state(), room.wiring.of_systems);
}

void CellSystem::weight_lost(ThingId thing, Weight loss) {
    const auto leak = std::ranges::find(definition_.leaks, thing, &CellLeak::thing);
    if (leak == definition_.leaks.end()) return;
    const Count from_each = loss / definition_.rules.materials[leak->material.index()].weight;
    state().for_each_pile([&](const Pile& pile) {
        const PlaceId place = pile.spot.carrier ? state().place_of(pile.spot.carrier) : pile.spot.place;
        if (pile.thing == thing && place) pour({&place, 1}, leak->material, from_each * pile.count);
    });
}

void CellSystem::add(FieldId field, std::uint64_t row, std::int64_t amount) {
    constexpr std::int64_t most = Expression::max_literal;
    store_.set(field, row, std::clamp(saturating::add(store_.get(field, row), amount), -most, most));
}

void CellSystem::pour(std::span<const PlaceId> places, MaterialId material, Count amount) {
    if (places.empty()) return;
    // What does not divide goes to other places each tick.
    Count turn = state().tick();
    for (const PlaceId place : places) {
        const Count extra = turn++ % std::ssize(places) < amount % std::ssize(places) ? 1 : 0;
        add(to_pour_, row_of(place.index(), material.index()), (amount / std::ssize(places)) + extra);
    }
}

void CellSystem::drain(std::span<const PlaceId> places, MaterialId material, Count amount) {
    for (const PlaceId place : places) {
        const std::uint64_t row = row_of(place.index(), material.index());
        const Count unclaimed = view().count(material, tiles_.of(place)) - store_.get(to_drain_, row);
        const Count taken = std::clamp<Count>(unclaimed, 0, amount);
        add(to_drain_, row, taken);
        amount -= taken;
    }
}

void CellSystem::heat(std::span<const PlaceId> places, Degrees change) {
    for (const PlaceId place : places) add(to_heat_, place.index(), change);
}

void CellSystem::seal(CellRect tile, PlaceId place) {
    simulation_.edit([&](cells::Board& board) {
        board.for_each_cell(tile, [&](Cell cell) {
            const MaterialId material = board.table.traits[board.code_at(cell)].id;
            if (material == the_wall) return;
            if (place) add(to_pour_, row_of(place.index(), material.index()), board.depth_at(cell));
            board.put(cell, board.table.code_of(the_wall), 1, cells::code_of(cells::Cause::painted));
        });
    });
}

void CellSystem::unseal(CellRect tile) {
    simulation_.edit([&](cells::Board& board) {
        board.for_each_cell(tile, [&](Cell cell) {
            if (board.code_at(cell) != board.table.code_of(the_wall)) return;
            board.put(cell, board.table.air, 0, cells::code_of(cells::Cause::painted));
        });
    });
}

void CellSystem::fit_to_map() {
    const RoomData& room = state().data();
    for (int y = 0; y < room.height; ++y) {
        for (int x = 0; x < room.width; ++x) {
            const PlaceId place = room.cell(x, y);
            const bool is_wall = view().at({tiles_.at(x, y).x, tiles_.at(x, y).y}).material == the_wall;
            if (!place && !is_wall) seal(tiles_.at(x, y), {});
            if (place && is_wall && store_.get(sealed_, place.index()) == 0) unseal(tiles_.at(x, y));
        }
    }
}

void CellSystem::fit_to_doors_and_walls() {
    const auto fit = [this](PlaceId place) {
        const DoorId door = state().data().places[place].door;
        const bool is_shut = door ? !state().is_open(door) : state().is_walled(place);
        if (is_shut == (store_.get(sealed_, place.index()) != 0)) return;
        store_.set(sealed_, place.index(), is_shut ? 1 : 0);
        is_shut ? seal(tiles_.of(place), place) : unseal(tiles_.of(place));
    };
    for (const Entry entry : store_.entries(sealed_)) fit(place_in(entry.row));
    std::ranges::for_each(doorways_, fit);
    std::ranges::for_each(state().walls(), fit);
}

void CellSystem::carry_out_orders() {
    for (const auto [row, amount] : store_.entries(to_drain_)) {
        const CellRect tile = tiles_.of(place_in(owner_in(row)));
        if (MaterialId{item_in(row)} != the_wall) {
            simulation_.drain({&tile, 1}, MaterialId{item_in(row)}, amount);
        }
    }
    store_.clear(to_drain_);
    for (const auto [row, amount] : store_.entries(to_pour_)) {
        if (store_.get(sealed_, owner_in(row)) != 0 || MaterialId{item_in(row)} == the_wall) continue;
        const CellRect tile = tiles_.of(place_in(owner_in(row)));
        store_.set(to_pour_, row, amount - simulation_.pour({&tile, 1}, MaterialId{item_in(row)}, amount));
    }
    for (const Entry order : store_.entries(to_heat_)) {
        simulation_.edit([&](cells::Board& board) {
            cells::heat(board, tiles_.of(place_in(order.row)), order.value * cells::one_degree);
        });
    }
    store_.clear(to_heat_);
}

/// All conditions are read before any source acts.
void CellSystem::run_sources() {
    std::vector<std::size_t> due;
    for (std::size_t index = 0; index < definition_.sources.size(); ++index) {
        const CellSource& source = definition_.sources[index];
        if (simulation_.tick() % source.every == 0 && holds(state(), source.condition)) due.push_back(index);
    }
    for (const std::size_t index : due) {
        const CellSource& source = definition_.sources[index];
        const std::span<const CellRect> areas = source_areas_[index];
        if (source.drains) simulation_.drain(areas, source.drains, source.amount);
        if (source.pours) simulation_.pour(areas, source.pours, source.amount);
        if (!source.temperature) continue;
        const Millidegrees temperature = *source.temperature * cells::one_degree;
        simulation_.edit([&](cells::Board& board) {
            for (const CellRect area : areas) cells::set_temperature(board, area, temperature);
        });
    }
}

void CellSystem::empty_pits() {
    if (pits_.empty()) return;
    simulation_.edit([this](cells::Board& board) {
        for (const PlaceId pit : pits_) {
            if (!is_pit(state(), pit)) continue;
            board.for_each_cell(tiles_.of(pit), [&](Cell cell) {
                if (!board.table.is_loose(board.code_at(cell))) return;
                board.put(cell, board.table.air, 0, cells::code_of(cells::Cause::painted));
            });
        }
    });
}

void CellSystem::weigh_pans() {
    for (const PanId pan : state().data().pans.ids()) {
        state().set_weight_of_cells(pan, tiles_.weight_on(simulation_.board(), pan));
    }
}

std::optional<CellView> World::cells() const {
    if (!state_->data().matter) return std::nullopt;
    return state_->system<CellSystem>().view();
}

}  // namespace steelyard
