#include "check/compiled/sectors.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "check/compiled/components.hpp"

namespace steelyard::search::symbolic {
namespace {

/// A range of stands, by number.
struct Span {
    std::uint32_t first = UINT32_MAX;
    std::uint32_t last = 0;

    void cover(Span other) { *this = {std::min(first, other.first), std::max(last, other.last)}; }
    void cover(StandId stand) { cover({stand.index(), stand.index()}); }
};

/// For each thing, var, scale and signal, the range of the stands where a rule reads it or writes it.
class Uses {
public:
    explicit Uses(const Whereabouts& whereabouts)
        : things(whereabouts.of.size()),
          room_(whereabouts.stands.model.room),
          vars_(room_.vars.size()),
          scales_(room_.scales.size()),
          signals_(room_.signals.size()) {
        const Stands& stands = whereabouts.stands;
        for (const StandId stand : stands.all.ids()) at.add(access_at(stands, stand));
        for (const ThingId thing : room_.things.ids()) {
            for (const PlaceId place : whereabouts.of[thing].places) {
                for (const StandId stand : whereabouts.handled_from[place]) at[stand].things.push_back(thing);
            }
        }
        for (const StandId stand : at.ids()) for_each_in(at[stand], [&](Span& span) { span.cover(stand); });
        // What a gate reads is used wherever the gate is, and then the other way round.
        for (const Gate gate : room_.wiring.gates | std::views::reverse) {
            if (gate.kind > Gate::Kind::signal) continue;
            for_each_in(reads_of(room_, gate), [&](Span& span) { span.cover(of(gate)); });
        }
        for (const Gate gate : room_.wiring.gates) {
            if (gate.kind > Gate::Kind::signal) continue;
            for_each_in(reads_of(room_, gate), [&](const Span& span) { of(gate).cover(span); });
        }
    }

    void for_each_in(const Access& access, const std::function<void(Span&)>& visit) {
        for (const ThingId thing : access.things) visit(things[thing]);
        for (const VarId var : access.vars) visit(vars_[var]);
        for (const Gate gate : access.gates) visit(of(gate));
    }

    Table<StandId, Access> at;
    Table<ThingId, Span> things;

private:
    [[nodiscard]] Span& of(Gate gate) {
        return gate.kind == Gate::Kind::scale ? scales_[ScaleId{gate.index}] : signals_[SignalId{gate.index}];
    }

    [[nodiscard]] Access access_at(const Stands& stands, StandId stand) const {
        Access access;
        for (const Step& step : stands.all[stand].exits) {
            for (const DoorId door : {step.door, room_.places[step.to].door}) {
                if (door) access.add_reads(room_, room_.doors[door].open);
            }
        }
        for (const ActionId id : stands.all[stand].actions) {
            access.add_reads(room_, room_.actions[id].condition);
            for (const Effect& effect : room_.actions[id].effects) access.add_writes(room_, effect);
        }
        return access;
    }

    const RoomData& room_;
    Table<VarId, Span> vars_;
    Table<ScaleId, Span> scales_;
    Table<SignalId, Span> signals_;
};

/// The stands below each in the depth-first walk, and itself, if those are a wing. Otherwise the span is
/// empty.
Table<StandId, Span> wings_of(const Stands& stands, Uses& uses) {
    constexpr std::size_t fewest_uses = 4;
    const std::size_t count = stands.all.size();
    Table<StandId, Span> wings(count);
    Table<StandId, Span> needs(count);
    Table<StandId, Span> neighbours(count);
    Table<StandId, std::size_t> used(count);
    for (const StandId id : stands.all.ids()) {
        uses.for_each_in(uses.at[id], [&](const Span& span) {
            needs[id].cover(span);
            ++used[id];
        });
        for (const Step& step : stands.all[id].exits) {
            neighbours[id].cover(stands.of[step.to]);
            neighbours[stands.of[step.to]].cover(id);
        }
    }
    for (std::size_t index = count; index-- > 1;) {
        const StandId id{index};
        const StandId parent = stands.all[id].parent;
        wings[id].cover(id);
        for (auto* const spans : {&wings, &needs, &neighbours}) (*spans)[parent].cover((*spans)[id]);
        used[parent] += used[id];
        const bool is_apart = needs[id].first >= index && neighbours[id].first >= parent.index() &&
                              std::max(needs[id].last, neighbours[id].last) <= wings[id].last;
        if (!is_apart || used[id] < fewest_uses) wings[id] = {};
    }
    wings[StandId{0}].cover(StandId{0});
    return wings;
}

/// The puzzle that each stand is in, by its first stand; or null.
Table<StandId, StandId> puzzles_of(const Whereabouts& whereabouts) {
    const Stands& stands = whereabouts.stands;
    Graph rings(stands.all.size());
    for (const ThingId thing : whereabouts.of.ids()) {
        std::vector<StandId> ring = whereabouts.of[thing].carried_at;
        for (const PlaceId place : whereabouts.of[thing].places) {
            if (!stands.model.room.things[thing].is_block) break;
            ring.insert(ring.end(), whereabouts.handled_from[place].begin(),
                        whereabouts.handled_from[place].end());
        }
        for (std::size_t at = 0; at < ring.size(); ++at) {
            rings[ring[at].index()].push_back(ring[(at + 1) % ring.size()].index());
        }
    }
    const std::vector<std::uint32_t> component = strong_components(rings);
    std::map<std::uint32_t, StandId> firsts;
    Table<StandId, StandId> puzzles;
    for (const StandId id : stands.all.ids()) {
        puzzles.add(rings[id.index()].empty() ? StandId{}
                                              : firsts.try_emplace(component[id.index()], id).first->second);
    }
    return puzzles;
}

/// The puzzle with the most blocks and cells, if any has blocks.
StandId largest_puzzle(const Stands& stands, const Table<StandId, StandId>& puzzles) {
    std::map<StandId, std::size_t> sizes;
    for (const StandId id : stands.all.ids()) {
        if (puzzles[id]) sizes[puzzles[id]] += stands.blocks_at[stands.all[id].places.front()].size();
    }
    std::pair<std::size_t, StandId> largest;
    for (const auto& [puzzle, size] : sizes) {
        if (size > 0 && size >= largest.first) largest = {size, puzzle};
    }
    return largest.second;
}

Table<VarId, StandId> homes_of_vars(const Stands& stands) {
    const RoomData& room = stands.model.room;
    Table<VarId, StandId> homes(room.vars.size(), StandId{0});
    for (std::size_t index = stands.all.size(); index-- > 0;) {
        Access written;
        for (const ActionId action : stands.all[StandId{index}].actions) {
            for (const Effect& effect : room.actions[action].effects) written.add_writes(room, effect);
        }
        for (const VarId var : written.vars) homes[var] = StandId{index};
    }
    return homes;
}

}  // namespace

Sectors::Sectors(const Whereabouts& whereabouts) : home_of_var(homes_of_vars(whereabouts.stands)) {
    const Stands& stands = whereabouts.stands;
    Uses uses(whereabouts);
    const Table<StandId, Span> wings = wings_of(stands, uses);
    const Table<StandId, StandId> puzzles = puzzles_of(whereabouts);
    // A band is explored again for each different set below it, so the costliest goes at the bottom.
    const StandId largest = largest_puzzle(stands, puzzles);
    for (const StandId id : stands.all.ids()) {
        wing_of.add(wings[id].first == id.index() ? id : wing_of[stands.all[id].parent]);
        of.add(puzzles[id] ? puzzles[id] : wing_of[id]);
        anchor.add(largest && puzzles[id] == largest ? UINT32_MAX : (puzzles[id] ? puzzles[id] : id).index());
        last_anchor.add(wings[wing_of[id]].last);
    }
    for (const Span span : uses.things) home_of_thing.add(StandId{span.first == UINT32_MAX ? 0 : span.first});
}

/// Wings are found among the smallest stands, since a wing's way in is often always open.
Stands stands_by_wing(const Model& model, PlaceId root) {
    const RoomData& room = model.room;
    Table<PlaceId, std::uint32_t> parts;
    for (const PlaceId place : room.places.ids()) {
        const ZoneRoom* const within = room.zone_room_at(place);
        const PlaceId first = within != nullptr ? within->first : PlaceId{0};
        parts.add((room.is_map() ? first : room.places[place].area).index());
    }
    const Stands smallest(model, root, parts);
    const Sectors sectors{Whereabouts(smallest)};
    for (const PlaceId place : room.places.ids()) {
        parts[place] = smallest.of[place] ? sectors.wing_of[smallest.of[place]].index() : 0;
    }
    return {model, root, parts};
}

}  // namespace steelyard::search::symbolic
