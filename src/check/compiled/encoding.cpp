#include "check/compiled/encoding.hpp"

#include <algorithm>
#include <tuple>

#include "check/certain.hpp"
#include "check/compiled/sectors.hpp"

namespace steelyard::search::symbolic {
namespace {

/// A state is copied whole in many a move, so this bounds the time that a move takes.
constexpr std::size_t most_variables = 16'000;
/// The most values of a count, a var or a clock.
constexpr std::int64_t widest_number = 4096;

/// The order of the variables that have the same anchor.
enum class Tier : std::uint8_t { position, logic, movable, cell, scale, supply };

/// Lists the variables, and then gives each its level.
class Declarations {
public:
    Declarations(Encoding& encoding, const World& root, const CompileOptions& options)
        : encoding_(encoding),
          root_(root),
          whereabouts_(encoding.whereabouts),
          stands_(whereabouts_.stands),
          room_(stands_.model.room),
          sectors_(whereabouts_),
          options_(options),
          spawners_(room_.things.size()),
          spenders_(room_.things.size()),
          piles_(room_.things.size()),
          sector_levels_(stands_.all.size()) {
        for (const ActionDefinition& action : room_.actions) {
            for (const Effect& spawn : action.all(Effect::Kind::spawn)) {
                spawners_[spawn.thing] += spawn.made();
            }
            for (const Effect& spend : action.all(Effect::Kind::spend)) ++spenders_[spend.thing];
            for (const Effect& loss : action.all(Effect::Kind::destroy)) {
                if (loss.thing) ++spenders_[loss.thing];
            }
        }
        for (const Pile& pile : stands_.model.inventory.piles) piles_[pile.thing].push_back(pile);
    }

    void declare_all() {
        declare_positions();
        Table<ThingId, Count> at_start = room_.starting_totals();
        for (const Pile& pile : stands_.model.inventory.now) {
            if (whereabouts_.is_noticed(pile.thing)) encoding_.things[pile.thing].total += pile.count;
        }
        for (const ThingId thing : room_.things.ids()) {
            if (!whereabouts_.is_noticed(thing) || (room_.is_map() && room_.things[thing].is_block)) continue;
            const bool reset_keeps_total =
                room_.fillable_pits.empty() &&
                at_start[thing] + stands_.model.inventory.brought[the_player][thing] ==
                    encoding_.things[thing].total;
            declare_thing(thing, !room_.has_resets() || reset_keeps_total);
        }
        for (const PlaceId pit : room_.fillable_pits) {
            declare(encoding_.filled[pit], 2, rank_at(pit, Tier::cell));
        }
        for (const VarId var : room_.vars.ids()) declare_var(var);
        for (const DecayId decay : room_.decays.ids()) declare_clock(decay);
        declare_scales();
        number();
    }

private:
    using Rank = std::tuple<std::uint32_t, Tier, std::uint32_t>;

    struct Variable {
        Rank rank;
        Value domain;
        bool may_overflow;
        Level* level;
        /// The order among those of one rank.
        std::uint32_t order = 0;
    };

    void declare(Level& level, std::size_t domain, Rank rank, bool may_overflow = false) {
        if (domain > largest_domain) throw NotCompilable{};
        variables_.push_back({rank, static_cast<Value>(domain), may_overflow, &level});
    }

    void declare_number(Level& level, std::int64_t greatest, Rank rank, bool may_overflow = false) {
        if (greatest >= widest_number) throw NotCompilable{};
        declare(level, static_cast<std::size_t>(greatest + 1), rank, may_overflow);
    }

    [[nodiscard]] StandId stand_by(PlaceId place) const {
        if (stands_.of[place]) return stands_.of[place];
        return whereabouts_.handled_from[place].empty() ? StandId{0}
                                                        : whereabouts_.handled_from[place].front();
    }
    [[nodiscard]] Rank rank_at(PlaceId place, Tier tier) const {
        return {sectors_.anchor[stand_by(place)], tier, place.index()};
    }

    void declare_positions() {
        Table<StandId, Value> counts(stands_.all.size());
        for (const StandId id : stands_.all.ids()) {
            const bool is_cell = !stands_.blocks_at[stands_.all[id].places.front()].empty();
            encoding_.positions[id].value = is_cell ? Encoding::with_player : ++counts[sectors_.of[id]];
        }
        for (const StandId id : stands_.all.ids()) {
            if (counts[id] > 0) {
                declare(sector_levels_[id], counts[id] + 1,
                        {id == StandId{0} ? 0 : sectors_.anchor[id], Tier::position, 0});
            }
        }
        for (const PlaceId cell : room_.places.ids()) {
            const std::size_t blocks = stands_.blocks_at[cell].size();
            if (blocks > 0) {
                declare(encoding_.cells[cell], Encoding::first_of_list + blocks, rank_at(cell, Tier::cell));
            }
        }
    }

    void declare_thing(ThingId id, bool reset_keeps_total) {
        constexpr std::size_t piles_of_a_supply = 4;
        const Inventory& inventory = stands_.model.inventory;
        const std::vector<PlaceId>& places = whereabouts_.of[id].places;
        const bool is_kept = room_.things[id].is_kept;
        const Tier tier = is_kept ? Tier::logic : Tier::movable;
        const StandId home = sectors_.home_of_thing[id];
        Encoding::OfThing& thing = encoding_.things[id];
        const bool counts_in_hand = options_.counting == Counting::in_hand;
        if (whereabouts_.is_single(id) && (!counts_in_hand || spenders_[id] == 0)) {
            const StandId found_at = places.empty() || !is_kept ? home : stand_by(places.front());
            declare(thing.where, Encoding::first_of_list + places.size(),
                    {sectors_.anchor[found_at], tier, 0});
            return;
        }
        const bool grows = spawners_[id] > 0;
        const Count most =
            std::min(inventory.most[id],
                     inventory.unspawned[id] + (grows ? (spawners_[id] + 1) * options_.headroom : 0));
        const bool is_only_gathered =
            !counts_in_hand && is_kept && !grows && spenders_[id] == 0 && reset_keeps_total;
        if (!is_only_gathered) declare_number(thing.carried, most, {sectors_.anchor[home], tier, 0}, grows);
        // Rules read only the sum of such piles, as of ammunition, which is cheap if they lie together.
        const bool is_supply = is_only_gathered && places.size() >= piles_of_a_supply;
        thing.piles.resize(places.size());
        for (std::size_t at = 0; at < places.size(); ++at) {
            Count greatest = is_kept && !grows ? 0 : most;
            for (const Pile& pile : piles_[id]) {
                greatest = std::max(
                    greatest, pile.spot.place && whereabouts_.place_for(id, pile.spot.place) == places[at]
                                  ? pile.count
                                  : 0);
            }
            const Rank rank = rank_at(places[at], tier);
            const Rank in_supply{sectors_.last_anchor[home], Tier::supply, id.index()};
            declare_number(thing.piles[at], greatest, is_supply ? in_supply : rank, grows);
            if (is_supply) variables_.back().order = std::get<0>(rank);
        }
    }

    void declare_var(VarId id) {
        constexpr std::int64_t narrow = 256;
        constexpr std::int64_t first_margin = 16;
        const VarDefinition& var = room_.vars[id];
        const bool is_wide = var.max - var.min > narrow;
        const std::int64_t now = root_.value(id);
        const std::int64_t margin = is_wide ? first_margin * options_.headroom : narrow;
        encoding_.vars[id].low = std::max(var.min, now - margin);
        declare_number(encoding_.vars[id].level, std::min(var.max, now + margin) - encoding_.vars[id].low,
                       {sectors_.anchor[sectors_.home_of_var[id]], Tier::logic, 0}, is_wide);
    }

    void declare_clock(DecayId id) {
        const Decay& decay = room_.decays[id];
        const StandId home =
            decay.thing ? sectors_.home_of_thing[decay.thing] : sectors_.home_of_var[decay.var];
        const Rank rank{sectors_.anchor[home], Tier::logic, 0};
        declare_number(encoding_.phases[id], decay.every - 1, rank);
        if (decay.thing) {
            declare_number(encoding_.losses[id], room_.things[decay.thing].weight - decay.down_to, rank);
        }
    }

    void declare_scales() {
        Table<PanId, PlaceId> last_place(room_.pans.size());
        for (const PlaceId place : room_.pan_places) last_place[room_.places[place].pan] = place;
        for (const ScaleId id : room_.scales.ids()) {
            if (!room_.scales[id].rule.remembers()) continue;
            const PlaceId place = last_place[room_.scales[id].pan];
            declare(
                encoding_.scales[id], 2,
                place ? rank_at(place, stands_.blocks_at[place].empty() ? Tier::scale : Tier::cell) : Rank{});
        }
    }

    void number() {
        if (variables_.size() > most_variables) throw NotCompilable{};
        std::ranges::stable_sort(variables_, {}, [](const Variable& variable) {
            return std::pair{variable.rank, variable.order};
        });
        for (const Variable& variable : variables_) {
            *variable.level = static_cast<Level>(encoding_.domains.size());
            encoding_.domains.push_back(variable.domain);
            encoding_.may_overflow.push_back(variable.may_overflow);
        }
        for (const StandId id : stands_.all.ids()) {
            const Level cell = encoding_.cells[stands_.all[id].places.front()];
            encoding_.positions[id].level = cell != Encoding::none ? cell : sector_levels_[sectors_.of[id]];
        }
    }

    Encoding& encoding_;
    const World& root_;
    const Whereabouts& whereabouts_;
    const Stands& stands_;
    const RoomData& room_;
    Sectors sectors_;
    CompileOptions options_;
    /// How many of each thing all effects together spawn, and how many effects take it away.
    Table<ThingId, Count> spawners_;
    Table<ThingId, Count> spenders_;
    Table<ThingId, std::vector<Pile>> piles_;
    Table<StandId, Level> sector_levels_;
    std::vector<Variable> variables_;
};

template <class Item>
std::optional<Value> index_in(const std::vector<Item>& sorted, Item item) {
    const auto found = std::ranges::lower_bound(sorted, item);
    if (found == sorted.end() || *found != item) return std::nullopt;
    return static_cast<Value>(found - sorted.begin());
}

}  // namespace

Encoding::Encoding(const Whereabouts& of_things, const World& root, const CompileOptions& options)
    : whereabouts(of_things),
      positions(whereabouts.stands.all.size()),
      things(whereabouts.of.size()),
      cells(whereabouts.stands.of.size(), none),
      filled(cells),
      vars(whereabouts.stands.model.room.vars.size()),
      scales(whereabouts.stands.model.room.scales.size(), none),
      phases(whereabouts.stands.model.room.decays.size(), none),
      losses(phases) {
    Declarations(*this, root, options).declare_all();
}

std::optional<Value> Encoding::index_of(ThingId thing, PlaceId place) const {
    return index_in(whereabouts.of[thing].places, whereabouts.place_for(thing, place));
}

std::optional<Value> Encoding::value_of_block(ThingId block, PlaceId cell) const {
    const std::optional<Value> index = index_in(whereabouts.stands.blocks_at[cell], block);
    return index ? std::optional{first_of_list + *index} : std::nullopt;
}

std::pair<Level, Count> Encoding::assignment_for(const Pile& pile) const {
    const RoomData& room = whereabouts.stands.model.room;
    const OfThing& thing = things[pile.thing];
    const PlaceId place = pile.spot.place;
    if (room.is_map() && room.things[pile.thing].is_block) {
        return {cells[place], certain(value_of_block(pile.thing, place))};
    }
    if (thing.where != none) {
        return {thing.where, place ? first_of_list + certain(index_of(pile.thing, place)) : in_hand};
    }
    return {place ? thing.piles[certain(index_of(pile.thing, place))] : thing.carried, pile.count};
}

State Encoding::state_of(const World& world) const {
    const RoomData& room = whereabouts.stands.model.room;
    const WorldState& stored = WorldState::of(world);
    State state{whereabouts.stands.of[world.place_of()], std::vector<Value>(domains.size())};
    const auto set = [&](Level level, std::int64_t value) {
        if (level != none) state.values[level] = static_cast<Value>(value);
    };
    for (const Pile& pile : world.piles()) {
        if (whereabouts.is_noticed(pile.thing)) std::apply(set, assignment_for(pile));
    }
    for (const PlaceId pit : room.fillable_pits) set(filled[pit], stored.is_filled(pit) ? 1 : 0);
    for (const VarId var : vars.ids()) set(vars[var].level, world.value(var) - vars[var].low);
    for (const ScaleId scale : scales.ids()) set(scales[scale], world.is_on(scale) ? 1 : 0);
    for (const DecayId decay : phases.ids()) {
        set(phases[decay], stored.phase(decay));
        if (losses[decay] != none) set(losses[decay], stored.lost(decay));
    }
    return state;
}

std::vector<Value> Encoding::with_position(const State& state) const {
    std::vector<Value> values = state.values;
    values[positions[state.stand].level] = positions[state.stand].value;
    return values;
}

State Encoding::without_position(std::vector<Value> values) const {
    const auto here =
        std::ranges::find_if(positions, [&](Position at) { return values[at.level] == at.value; });
    values[here->level] = 0;
    return {StandId{static_cast<std::size_t>(here - positions.begin())}, std::move(values)};
}

}  // namespace steelyard::search::symbolic
