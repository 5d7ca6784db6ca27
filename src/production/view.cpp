#include "production/view.hpp"

namespace steelyard::production {
namespace {

/// A tick this late still leaves room for a mark in a slot.
constexpr Tick latest_factory_tick = owner_limit / 2;

Field buffer_field(std::string_view name) {
    return sparse_field(name, "machine", "thing").up_to(Expression::max_literal);
}

Field counter_field(std::string_view name, Noun owner, std::size_t rows, std::int64_t most) {
    return dense_field(name, owner, rows).up_to(most).lapsing();
}

}  // namespace

FactoryFields::FactoryFields(Store& store, const Layout& layout)
    : tick(store.declare(Field{"factory.tick"}.up_to(latest_factory_tick))),
      recipe{store.declare(
          dense_field("machine.recipe", "machine", layout.factory.machines.size()).naming("recipe"))},
      finishes{store.declare(
          counter_field("machine.finishes", "machine", layout.factory.machines.size(), owner_limit))},
      made{store.declare(
          counter_field("machine.made", "machine", layout.factory.machines.size(), owner_limit))},
      inputs(store.declare(buffer_field("machine.inputs"))),
      outputs(store.declare(buffer_field("machine.outputs"))),
      ready{store.declare(
          counter_field("inserter.ready", "inserter", layout.factory.inserters.size(), owner_limit))},
      inserter_side{
          store.declare(counter_field("inserter.side", "inserter", layout.factory.inserters.size(), 1))},
      splitter_sides{
          store.declare(counter_field("splitter.sides", "splitter", layout.factory.splitters.size(), 15))},
      belt_side{store.declare(counter_field("belt.side", "belt", layout.tracks.size(), 1))},
      belts(store, layout.tracks),
      turns(store, layout.parts.size()) {}

std::vector<ThingCount> FactoryView::contents(FieldId buffer, MachineId machine) const {
    std::vector<ThingCount> all;
    store.for_each_item(buffer, machine.index(),
                        [&](std::uint32_t thing, Count held) { all.push_back({ThingId{thing}, held}); });
    return all;
}

ThingId FactoryView::first_thing_in(const Port& holder, std::uint32_t from_thing) const {
    if (holder.place) return queries.first_thing_on(holder.place, from_thing);
    const auto entry = store.rows(fields.outputs).first_from(row_of(holder.machine.index(), from_thing));
    return entry && owner_in(entry->row) == holder.machine.index() ? ThingId{item_in(entry->row)} : ThingId{};
}

/// It takes the lane whose last thing is further on, so the lanes fill in turn. They are kept half a thing
/// out of step, so that a full belt gives its things at even intervals.
Transfer FactoryView::onto_either_lane(BeltId belt, Transfer transfer) const {
    const LaneView left = lane(belt, Lane::left);
    const LaneView right = lane(belt, Lane::right);
    const bool takes_right = right.last_distance() < left.last_distance();
    transfer.to_lane = takes_right ? Lane::right : Lane::left;
    transfer.entry = std::max((takes_right ? right : left).entry(),
                              (takes_right ? left : right).last_distance() + (thing_length / 2));
    if (transfer.entry >= left.track().length()) {
        transfer.at = std::max(now + 1, std::min(left.room_comes(), right.room_comes()));
    }
    return transfer;
}

Transfer FactoryView::arrival(const Link& link, ThingId thing, Lane from_lane) const {
    Transfer transfer{now, thing, from_lane, link.lane.value_or(from_lane)};
    if (link.to.belt) {
        if (!link.lane && !link.keeps_lanes) return onto_either_lane(link.to.belt, transfer);
        const LaneView target = lane(link.to.belt, transfer.to_lane);
        transfer.entry = target.entry();
        if (transfer.entry >= target.track().length()) transfer.at = target.room_comes();
    } else if (link.to.machine) {
        const auto& needs = layout.menu_of(link.to.machine).needs;
        const auto need = needs.find(thing);
        const Count most =
            need != needs.end() ? need->second * layout.factory.machines[link.to.machine].buffer : 0;
        if (count(fields.inputs, link.to.machine, thing) >= most) transfer.at = no_limit;
    } else {
        switch (queries.acceptance_of(link.to.place, thing)) {
            case FactoryQueries::Acceptance::now: break;
            case FactoryQueries::Acceptance::not_yet: transfer.at = now + 1; break;
            case FactoryQueries::Acceptance::never: transfer.at = no_limit; break;
        }
    }
    return transfer;
}

Transfer FactoryView::from_lane(const Link& link, Lane side) const {
    const LaneView source = lane(link.from.belt, side);
    if (source.is_empty() || !link.passes(source.thing(0))) return {};
    const Tick arrives = source.front_arrives();
    return arrives > now ? Transfer{arrives} : arrival(link, source.thing(0), side);
}

Transfer FactoryView::next_transfer(const Link& link, Lane first) const {
    if (link.from.belt) {
        const Transfer preferred = from_lane(link, first);
        if (preferred.at <= now) return preferred;
        const Transfer other = from_lane(link, other_than(first));
        return other.at < preferred.at ? other : preferred;
    }
    Transfer soonest;
    for (ThingId thing = first_thing_in(link.from, 0); thing;
         thing = first_thing_in(link.from, thing.index() + 1)) {
        if (!link.passes(thing)) continue;
        const Transfer transfer = arrival(link, thing, first);
        // A belt has the same room for every thing.
        if (transfer.at <= now || link.to.belt) return transfer;
        soonest.at = std::min(soonest.at, transfer.at);
    }
    return soonest;
}

ThingId FactoryView::lacking_input(MachineId machine, RecipeId recipe) const {
    for (const auto [thing, needed] : layout.recipes[recipe].inputs) {
        if (count(fields.inputs, machine, thing) < needed) return thing;
    }
    return {};
}

ThingId FactoryView::crowded_output(MachineId machine, RecipeId recipe) const {
    const Count batches = layout.factory.machines[machine].buffer;
    for (const auto [thing, made] : layout.recipes[recipe].outputs) {
        if (count(fields.outputs, machine, thing) + made > batches * made) return thing;
    }
    return {};
}

RecipeId FactoryView::next_batch(MachineId machine) const {
    for (const RecipeId recipe : layout.menu_of(machine).recipes) {
        if (!lacking_input(machine, recipe) && !crowded_output(machine, recipe)) return recipe;
    }
    return {};
}

void FactoryView::append_phase(PartId part, std::vector<std::int64_t>& phase) const {
    const auto append = [&](std::int64_t first, std::int64_t second) {
        phase.push_back(first);
        phase.push_back(second);
    };
    switch (layout.kind_of(part)) {
        case PartKind::machine: {
            const MachineId machine = Layout::as_machine(part);
            append(store.get(fields.recipe, machine),
                   std::max<Tick>(0, store.get(fields.finishes, machine) - now));
            for (const FieldId buffer : {fields.inputs, fields.outputs}) {
                store.for_each_item(buffer, machine.index(), append);
                phase.push_back(-1);
            }
            break;
        }
        case PartKind::inserter:
            append(store.get(fields.inserter_side, layout.as_inserter(part)),
                   std::max<Tick>(0, store.get(fields.ready, layout.as_inserter(part)) - now));
            break;
        case PartKind::splitter:
            phase.push_back(store.get(fields.splitter_sides, layout.as_splitter(part)));
            break;
        case PartKind::belt:
            for (const Lane side : both_lanes) {
                const LaneView things = lane(layout.as_belt(part), side);
                append(store.get(fields.belt_side, layout.as_belt(part)), things.size());
                for (std::uint32_t at = 0; at < things.size(); ++at) {
                    append(things.thing(at).index(), things.distance(at));
                }
            }
            break;
    }
}

}  // namespace steelyard::production
