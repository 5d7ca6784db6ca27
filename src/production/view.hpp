#pragma once

#include <vector>

#include "production/layout.hpp"
#include "production/turn_wheel.hpp"

namespace steelyard::production {

/// What a factory reads of the world around it.
class FactoryQueries {
public:
    enum class Acceptance : std::uint8_t { now, not_yet, never };

    FactoryQueries() = default;
    FactoryQueries(const FactoryQueries&) = delete;
    FactoryQueries& operator=(const FactoryQueries&) = delete;
    virtual ~FactoryQueries() = default;

    /// The first thing, from that index on, that can be taken from a place. It is null if there is none.
    [[nodiscard]] virtual ThingId first_thing_on(PlaceId place, std::uint32_t from_thing) const = 0;
    [[nodiscard]] virtual Acceptance acceptance_of(PlaceId place, ThingId thing) const = 0;
    [[nodiscard]] virtual bool holds(const Expression& condition) const = 0;
};

struct FactoryFields {
    FactoryFields(Store& store, const Layout& layout);

    /// How many ticks the factory has run. It stands still once the game has ended.
    FieldId tick;
    Column<MachineId> recipe;
    Column<MachineId> finishes;
    Column<MachineId> made;
    FieldId inputs;
    FieldId outputs;
    Column<InserterId> ready;
    /// These say which lane or belt comes next, for the parts that take several in turn.
    Column<InserterId> inserter_side;
    Column<SplitterId> splitter_sides;
    Column<BeltId> belt_side;
    BeltFields belts;
    TurnWheel turns;
};

/// The next thing that a link could move.
struct Transfer {
    /// If this is not after the present tick, the transfer can be made. Otherwise nothing can move sooner,
    /// unless one of the link's ends changes, and the other members mean nothing.
    Tick at = no_limit;
    ThingId thing{};
    Lane from_lane = Lane::left;
    Lane to_lane = Lane::left;
    Distance entry = 0;
};

/// A factory's rules, as far as they only read. So the same code runs a factory and explains it.
struct FactoryView {
    FactoryView(const Store& its_store, const FactoryFields& its_fields, const Layout& its_layout,
                const FactoryQueries& its_queries)
        : store(its_store),
          fields(its_fields),
          layout(its_layout),
          queries(its_queries),
          now(store.get(fields.tick)) {}

    [[nodiscard]] LaneView lane(BeltId belt, Lane side) const {
        return {store, fields.belts, layout.tracks, belt, side, now};
    }
    /// `buffer` is `fields.inputs` or `fields.outputs`.
    [[nodiscard]] Count count(FieldId buffer, MachineId machine, ThingId thing) const {
        return store.get(buffer, row_of(machine.index(), thing.index()));
    }
    [[nodiscard]] std::vector<ThingCount> contents(FieldId buffer, MachineId machine) const;
    /// The first thing from that index on in a machine's outputs or on a place, or null.
    [[nodiscard]] ThingId first_thing_in(const Port& holder, std::uint32_t from_thing) const;

    /// Plans to put a thing at the end of a link.
    [[nodiscard]] Transfer arrival(const Link& link, ThingId thing, Lane from_lane) const;
    /// Plans to move the front thing of one lane.
    [[nodiscard]] Transfer from_lane(const Link& link, Lane side) const;
    /// From a belt, it tries the lane `first` before the other.
    [[nodiscard]] Transfer next_transfer(const Link& link, Lane first) const;

    /// The first of a recipe's inputs that a machine has too few of, and the first of its outputs that the
    /// machine has no room for. Each is null if there is none.
    [[nodiscard]] ThingId lacking_input(MachineId machine, RecipeId recipe) const;
    [[nodiscard]] ThingId crowded_output(MachineId machine, RecipeId recipe) const;
    /// The first recipe that has neither, or null.
    [[nodiscard]] RecipeId next_batch(MachineId machine) const;

    /// Adds all that a part's future depends on, with times counted from now.
    void append_phase(PartId part, std::vector<std::int64_t>& phase) const;

    const Store& store;
    const FactoryFields& fields;
    const Layout& layout;
    const FactoryQueries& queries;
    Tick now;

private:
    [[nodiscard]] Transfer onto_either_lane(BeltId belt, Transfer transfer) const;
};

}  // namespace steelyard::production
