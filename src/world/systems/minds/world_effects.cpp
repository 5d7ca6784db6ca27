#include "world/systems/minds/world_effects.hpp"

#include <algorithm>

#include "base/mix.hpp"
#include "world/systems/cells/cell_system.hpp"
#include "world/systems/minds/host.hpp"
#include "world/systems/population/population_system.hpp"

namespace steelyard {
namespace {

using minds::Locator;
using minds::WorldEffect;

class EffectMaker {
public:
    EffectMaker(WorldState& state, const minds::Scope& scope)
        : state_(state),
          room_(state.data()),
          view_(view_of(state)),
          population_(state.system<PopulationSystem>()),
          host_(state),
          scope_(scope),
          object_place_(scope.object && view_.kind(scope.object)
                            ? PlaceId{view_.location(scope.object).index()}
                            : PlaceId{}),
          bits_(mix(mix(host_.queries().seed()) + static_cast<std::uint64_t>(state.tick())) ^
                mix(row_of(static_cast<std::uint64_t>(reference_to(scope.roles[0])), 0) +
                    static_cast<std::uint64_t>(reference_to(scope.object)))) {}

    void make(const WorldEffect& effect, Count count) {
        using enum WorldEffect::Kind;
        switch (effect.kind) {
            case destroy:
            case transfer: take_things(effect, count); break;
            case WorldEffect::Kind::make: make_things(effect, count); break;
            case damage:
            case WorldEffect::Kind::remove: harm_objects(effect, count); break;
            case unwall:
                for (const PlaceId cell : places(effect.at)) {
                    if (state_.is_walled(cell)) state_.set_walled(cell, false);
                }
                break;
            case wall:
                for (const PlaceId cell : places(effect.at)) build_wall(cell);
                break;
            case place: place_objects(effect, count); break;
            case create: create_characters(effect, count); break;
            case pour:
            case drain:
            case heat: change_cells(effect, count); break;
            case dismiss:
                if (const ActorId actor = actor_of(effect.at)) population_.dismiss(actor);
        }
    }

private:
    /// Null if the locator names nobody, or one who has been removed.
    [[nodiscard]] ActorId actor_of(Locator where) const {
        if (where.kind == Locator::Kind::player) return room_.players() > 0 ? the_player : ActorId{};
        const ActorId actor = where.kind == Locator::Kind::role ? scope_.roles[where.index] : ActorId{};
        return objection_to_character(state_, actor) == Reason::none ? actor : ActorId{};
    }

    [[nodiscard]] std::vector<PlaceId> places(Locator where) const {
        const PlaceId here = state_.has_actor(scope_.roles[0]) ? state_.place_of(scope_.roles[0]) : PlaceId{};
        std::vector<PlaceId> found;
        switch (where.kind) {
            case Locator::Kind::role:
            case Locator::Kind::player:
                found = {actor_of(where) ? state_.place_of(actor_of(where)) : PlaceId{}};
                break;
            case Locator::Kind::here: found = {here}; break;
            case Locator::Kind::object: found = {object_place_}; break;
            case Locator::Kind::beside: return places_beside(object_place_ ? object_place_ : here);
            case Locator::Kind::landmark:
                return room_.sites[room_.landmarks[minds::LandmarkId{where.index}]].places;
            case Locator::Kind::anywhere: break;
        }
        std::erase(found, PlaceId{});
        return found;
    }

    /// In areas, that is the floor of its area.
    [[nodiscard]] std::vector<PlaceId> places_beside(PlaceId centre) const {
        if (!centre) return {};
        if (!room_.is_map()) return {room_.places[centre].area};
        std::vector<PlaceId> found(room_.places[centre].neighbours.begin(),
                                   room_.places[centre].neighbours.end());
        std::erase(found, PlaceId{});
        return found;
    }

    /// Takes one out of a list that is not empty, by a seeded draw.
    template <class Element>
    Element draw_from(std::vector<Element>& list) {
        bits_ = mix(bits_ + 1);
        std::swap(list[static_cast<std::size_t>(bits_ % list.size())], list.back());
        const Element drawn = list.back();
        list.pop_back();
        return drawn;
    }

    [[nodiscard]] std::vector<PlaceId> open_among(std::vector<PlaceId> cells) const {
        std::erase_if(cells, [&](PlaceId cell) {
            return objection_to_stand(state_, cell) != Reason::none || state_.is_blocked(cell);
        });
        return cells;
    }

    /// Moves things to one of some places, if any will take them.
    void put_on_one_of(std::vector<PlaceId> cells, ThingId thing, Spot from, Count count) {
        cells = open_among(std::move(cells));
        std::erase_if(cells, [&](PlaceId cell) { return room_.objection(cell, thing) != Reason::none; });
        if (count > 0 && !cells.empty()) move_things(state_, thing, from, Spot::on(draw_from(cells)), count);
    }

    /// What an actor cannot carry is put at its feet.
    void give(Locator to, ThingId thing, Spot from, Count count) {
        const ActorId actor = actor_of(to);
        if (actor && from.carrier == actor) return;
        const Count carried =
            actor ? pickup_for(state_, actor, hard_limit(carry_rules_of(state_, actor)), thing, count).moved
                  : 0;
        if (carried > 0) move_things(state_, thing, from, Spot::with(actor), carried);
        if (count > carried) put_on_one_of(places(to), thing, from, count - carried);
    }

    void make_things(const WorldEffect& effect, Count count) {
        const ThingId thing{effect.subject};
        count = std::min(count, room_.ceiling[thing] - state_.total(thing));
        if (count > 0) give(effect.at, thing, Spot::nowhere(), count);
    }

    void take_things(const WorldEffect& effect, Count count) {
        const ThingId thing{effect.subject};
        const auto take_from = [&](Spot spot) {
            const Count taken = std::min(count, state_.count(spot, thing));
            if (taken == 0) return;
            count -= taken;
            effect.kind == WorldEffect::Kind::destroy
                ? move_things(state_, thing, spot, Spot::nowhere(), taken)
                : give(effect.to, thing, spot, taken);
        };
        if (const ActorId actor = actor_of(effect.at)) {
            take_from(Spot::with(actor));
        } else {
            for (const PlaceId cell : places(effect.at)) take_from(Spot::on(cell));
        }
    }

    [[nodiscard]] std::vector<ObjectId> objects_at(PlaceId cell) {
        std::vector<ObjectId> found;
        minds::ObjectIndex::for_each_at(view_, host_.queries(), minds::Location{cell.index()},
                                        [&](ObjectId object) { found.push_back(object); });
        return found;
    }

    void harm_objects(const WorldEffect& effect, Count count) {
        const bool removes = effect.kind == WorldEffect::Kind::remove;
        const auto kind = referent<KindId>(effect.subject);
        std::vector<ObjectId> objects;
        if (!kind) {
            if (object_place_) objects = {scope_.object};
        } else if (effect.at.kind == Locator::Kind::anywhere) {
            for (const ObjectId object : view_.objects()) objects.push_back(object);
        } else {
            for (const PlaceId cell : places(effect.at)) {
                std::ranges::copy(objects_at(cell), std::back_inserter(objects));
            }
        }
        std::erase_if(objects, [&](ObjectId object) {
            return !view_.kind(object) || (kind && view_.kind(object) != kind) ||
                   (!removes && view_.is_broken(object));
        });
        for (; count > 0 && !objects.empty(); --count) {
            const ObjectId object = draw_from(objects);
            // One who breaks its own object goes on with its script.
            removes ? host_.task_runner().remove(object)
                    : host_.task_runner().set_broken(object, true, kind ? ActorId{} : scope_.roles[0]);
        }
    }

    /// What lies on the cell is moved aside.
    void build_wall(PlaceId cell) {
        const bool is_floor = room_.is_map() && room_.places[cell].kind == Place::Kind::floor;
        if (!is_floor || state_.is_blocked(cell) || !objects_at(cell).empty()) return;
        for (const Pile& pile : state_.piles(Spot::on(cell))) {
            put_on_one_of(places_beside(cell), pile.thing, pile.spot, pile.count);
        }
        if (objection_to_wall(state_, cell) == Reason::none) state_.set_walled(cell, true);
    }

    /// Where a map leaves a choice of cells, each object gets one that has no other.
    void place_objects(const WorldEffect& effect, Count count) {
        const bool spreads = room_.is_map() && (effect.at.kind == Locator::Kind::beside ||
                                                effect.at.kind == Locator::Kind::landmark);
        std::vector<PlaceId> cells = open_among(places(effect.at));
        while (count > 0 && !cells.empty() && population_.free_object()) {
            const PlaceId cell = draw_from(cells);
            if (!spreads) cells.push_back(cell);
            if (spreads && !objects_at(cell).empty()) continue;
            host_.task_runner().place(population_.free_object(), referent<KindId>(effect.subject),
                                      minds::Location{cell.index()});
            --count;
        }
    }

    void change_cells(const WorldEffect& effect, Count count) {
        if (!room_.matter) return;
        auto& system = state_.system<CellSystem>();
        const std::vector<PlaceId> tiles = places(effect.at);
        switch (effect.kind) {
            case WorldEffect::Kind::pour: system.pour(tiles, MaterialId{effect.subject}, count); break;
            case WorldEffect::Kind::drain: system.drain(tiles, MaterialId{effect.subject}, count); break;
            default: system.heat(tiles, count);
        }
    }

    void create_characters(const WorldEffect& effect, Count count) {
        std::vector<ActorId> parents;
        for (const std::uint32_t role : effect.parents) {
            if (const ActorId parent = actor_of({Locator::Kind::role, role})) parents.push_back(parent);
        }
        std::vector<PlaceId> cells = open_among(places(effect.at));
        for (; count > 0 && !cells.empty() && population_.free_actor(); --count) {
            cells.push_back(draw_from(cells));
            population_.add(TemplateId{effect.subject}, cells.back(), {}, parents);
        }
    }

    WorldState& state_;
    const RoomData& room_;
    const minds::View& view_;
    PopulationSystem& population_;
    WorldMindHost host_;
    const minds::Scope& scope_;
    /// An earlier effect of the rule may have removed the object by the time that this is needed.
    PlaceId object_place_;
    std::uint64_t bits_;
};

}  // namespace

void make_world_effects(WorldState& state, std::span<const WorldEffect> effects,
                        std::span<const Count> counts, const minds::Scope& scope) {
    EffectMaker maker(state, scope);
    for (std::size_t at = 0; at < effects.size(); ++at) maker.make(effects[at], counts[at]);
}

}  // namespace steelyard
