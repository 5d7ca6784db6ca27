#pragma once

#include <memory>
#include <set>
#include <vector>

#include "base/table.hpp"
#include "cells/material_table.hpp"
#include "production/layout.hpp"
#include "steelyard/world/command.hpp"
#include "world/definition.hpp"
#include "world/name_lookup.hpp"
#include "world/wiring.hpp"

namespace steelyard {

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    return all_directions[(static_cast<std::size_t>(direction) + 2) % all_directions.size()];
}

struct DesignNotes;
struct RoomContent;

/// What a `Room` holds: its definition, and the tables worked out from that once.
struct RoomData : RoomDefinition {
    /// A way out of a place: through a door that has two ends, or in areas between a floor and its pan.
    struct Passage {
        PlaceId to;
        DoorId door;
    };

    RoomData(RoomDefinition definition, std::shared_ptr<const DesignNotes> design_notes);
    /// It points into itself.
    RoomData(const RoomData&) = delete;
    RoomData& operator=(const RoomData&) = delete;

    [[nodiscard]] static Room make(RoomContent content);
    [[nodiscard]] static Room share(std::shared_ptr<const RoomData> data) { return Room(std::move(data)); }
    [[nodiscard]] static const RoomData& of(const Room& room) { return *room.data_; }

    /// Whether any rule has a term of this kind.
    [[nodiscard]] bool reads(TermKind kind) const { return terms_.contains(kind); }
    [[nodiscard]] bool has_bonuses() const { return !gear.empty() || !modifiers.empty(); }
    /// Whether a player or a room's entry can put things back.
    [[nodiscard]] bool has_resets() const { return can_reset || has_rooms_that_reset; }
    /// Whether coming to a place can set anything off.
    [[nodiscard]] bool has_arrivals() const { return most_forced_moves > 0; }
    [[nodiscard]] std::span<const ActionId> triggers_at(PlaceId place) const {
        return triggers_.empty() ? std::span<const ActionId>{} : triggers_[place];
    }

    [[nodiscard]] const SecretWeight* secret_of(ThingId thing) const {
        return secrets.empty() ? nullptr : secret_of_thing_[thing];
    }
    /// What one of a thing weighs in a case, before any decay.
    [[nodiscard]] Weight weight_in(std::size_t which, ThingId thing) const {
        const SecretWeight* const secret = secret_of(thing);
        return secret != nullptr ? secret->by_case[which] : things[thing].weight;
    }

    /// Why a thing cannot be put or pushed onto a place, whatever the state.
    [[nodiscard]] Reason objection(PlaceId place, ThingId thing) const {
        const Place& target = places[place];
        if (target.pan) {
            const PanDefinition& pan = pans[target.pan];
            if (pan.accepts && !std::ranges::binary_search(*pan.accepts, thing)) return Reason::accepts;
            if (things[thing].size > pan.max_size) return Reason::size;
        }
        return target.door && !doors[target.door].wedge && !things[thing].is_block ? Reason::doorway
                                                                                   : Reason::none;
    }

    /// On a map, whether one-way cells allow a step from a cell to its neighbour in that direction.
    [[nodiscard]] bool lets_through(PlaceId from, Direction direction) const {
        const Direction back = opposite(direction);
        return places[from].one_way != back && places[places[from].toward(direction)].one_way != back;
    }

    /// At full speed, in a room that has `time`. No door stands for any other step.
    [[nodiscard]] Tick ticks_through(DoorId door) const {
        return door && doors[door].length > 0 ? doors[door].length : time.value_or(Durations{}).walk;
    }

    [[nodiscard]] std::span<const Passage> passages_from(PlaceId place) const {
        return passages.empty() ? std::span<const Passage>{} : passages[place];
    }

    /// Visits the places one step on, whatever is in them. `is_open` is asked about each door that has two
    /// ends.
    void for_each_step(PlaceId from, const auto& is_open, const auto& visit) const {
        for (const Direction direction : all_directions) {
            const PlaceId next = places[from].toward(direction);
            if (next && lets_through(from, direction)) visit(next);
        }
        for (const auto [next, door] : passages_from(from)) {
            if (!door || is_open(door)) visit(next);
        }
    }

    /// Only the tools look into these.
    std::shared_ptr<const DesignNotes> notes;
    Wiring wiring;
    /// The most effects that any action has.
    std::size_t most_effects = 0;
    Table<ThingId, Count> ceiling;
    /// The things that are worn.
    std::vector<ThingId> gear;
    /// The decay of each thing that loses weight, and of each var that counts down.
    Table<ThingId, DecayId> decay_of_thing;
    Table<VarId, DecayId> decay_of_var;
    /// See `homes`.
    Table<ThingId, const ZoneRoom*> home;
    /// The places' is empty on a map that is no zone, where a cell's name says where it is.
    NameLookup place_names;
    NameLookup action_names{actions};
    NameLookup door_names{doors};
    NameLookup scale_names{scales};
    NameLookup signal_names{signals};
    NameLookup thing_names{things};
    NameLookup var_names{vars};
    NameLookup recipe_names{recipes};
    production::Layout factory_layout{factory, recipes};
    NameLookup part_names{factory_layout.parts};
    Table<PanId, std::vector<PlaceId>> places_of_pan{pans.size()};
    /// Each is sorted.
    std::vector<PlaceId> pan_places;
    std::vector<PlaceId> fillable_pits;
    std::vector<PlaceId> throw_targets;
    bool has_one_way_cells = false;
    bool has_rooms_that_reset = false;
    /// No command sets off more moves than this, since the loaders refuse a room where they could go round in
    /// a circle. It keeps a forged room from hanging, and is 0 if nothing can be set off.
    std::size_t most_forced_moves = 0;
    /// By place. Empty on a map with no exits.
    Table<PlaceId, std::vector<Passage>> passages;
    /// In areas, by an area's floor: that floor, and the area's pans and pits.
    Table<PlaceId, std::vector<PlaceId>> area_places;
    /// `cast`, with the tables that are worked out from it.
    Cast shared_cast;
    story::StoryIndex story_index;
    /// What `Room::name_of` gives for an actor or an object that was added in play.
    std::string name_of_the_added = "new";
    /// Each template's characters at the start.
    Table<TemplateId, std::vector<ActorId>> characters_of;
    /// The body of each template's characters.
    Table<TemplateId, const ActorDefinition*> body_of_template;
    /// Only in a world. It is null for a thing that keeps.
    Table<ThingId, const Spoilage*> spoilage_of;
    /// Only in a world. Containers, gear and bulky things are never put in a container.
    Table<ThingId, std::uint8_t> is_stowable;
    /// Only in a world with cells.
    std::unique_ptr<const cells::MaterialTable> materials;
    /// Only in a world: each door's cells; and in areas, the passages the other way round.
    Table<DoorId, std::vector<PlaceId>> doorways;
    Table<PlaceId, std::vector<Passage>> entrances;

private:
    void list_special_places();
    void list_what_arrivals_set_off();
    void lay_passages();
    void prepare_world();

    std::set<TermKind> terms_;
    Table<ThingId, const SecretWeight*> secret_of_thing_{secrets.empty() ? 0 : things.size()};
    /// It is empty if there is none.
    Table<PlaceId, std::vector<ActionId>> triggers_;
};

}  // namespace steelyard
