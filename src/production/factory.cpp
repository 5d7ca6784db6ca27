#include "production/factory.hpp"

namespace steelyard::production {
namespace {

/// A part's memory is asked for so many turns before its own.
constexpr int turns_ahead = 6;

}  // namespace

Factory::Effort Factory::tick(FactoryHost& host, std::span<Count> traffic) {
    const TurnWheel& turns = view_.fields.turns;
    host_ = &host;
    traffic_ = traffic;
    effort_ = {};
    store_.set(view_.fields.tick, 0, ++view_.now);
    PartId ahead = turns.first(store_, view_.now);
    const auto look_ahead = [&] {
        if (!ahead) return;
        prefetch(ahead);
        ahead = turns.after(store_, view_.now, ahead);
    };
    for (int turn = 0; turn < turns_ahead; ++turn) look_ahead();
    for (current_ = turns.first(store_, view_.now); current_;
         current_ = turns.after(store_, view_.now, current_)) {
        look_ahead();
        wake(current_, take_turn(current_));
        ++effort_.turns;
    }
    turns.clear(store_, view_.now);
    return effort_;
}

void Factory::wake(PartId part, Tick at) {
    if (at == no_limit) return;
    // A null id is above all others, so between ticks no part's turn is still to come.
    const Tick soonest = part > current_ ? view_.now : view_.now + 1;
    view_.fields.turns.add(store_, std::clamp(at, soonest, view_.now + TurnWheel::horizon - 1), part);
}

void Factory::wake_each(std::span<const PartId> parts, Tick at) {
    for (const PartId part : parts) wake(part, at);
}

void Factory::wake_all() {
    for (const PartId part : layout_.parts.ids()) wake(part);
}

void Factory::stop(PartId part) {
    for (Tick tick = 0; tick < TurnWheel::horizon; ++tick) view_.fields.turns.remove(store_, tick, part);
}

/// In a large factory, a turn would otherwise spend most of its time waiting for the ends of belts to load.
void Factory::prefetch(PartId part) const {
    const PartKind kind = layout_.kind_of(part);
    if (kind != PartKind::belt && kind != PartKind::inserter) return;
    const Link link = kind == PartKind::belt ? layout_.outlet_of(layout_.as_belt(part))
                                             : layout_.link_of(layout_.as_inserter(part));
    for (const Lane side : both_lanes) {
        if (link.from.belt) view_.lane(link.from.belt, side).prefetch_front();
        if (link.to.belt) view_.lane(link.to.belt, side).prefetch_back();
    }
}

Tick Factory::take_turn(PartId part) {
    switch (layout_.kind_of(part)) {
        case PartKind::machine: return run_machine(Layout::as_machine(part));
        case PartKind::inserter: return run_inserter(layout_.as_inserter(part));
        case PartKind::splitter: {
            const Tick left = run_splitter(layout_.as_splitter(part), Lane::left);
            return std::min(left, run_splitter(layout_.as_splitter(part), Lane::right));
        }
        case PartKind::belt: break;
    }
    return run_belt(layout_.as_belt(part));
}

Tick Factory::run_machine(MachineId id) {
    const FactoryFields& fields = view_.fields;
    const Layout::Neighbours& neighbours = layout_.neighbours_of({.machine = id});
    if (const auto finished = referent<RecipeId>(store_.get(fields.recipe, id))) {
        if (store_.get(fields.finishes, id) > view_.now) return store_.get(fields.finishes, id);
        for (const auto [thing, count] : layout_.recipes[finished].outputs) {
            add_to(fields.outputs, id, thing, count);
        }
        store_.set(fields.recipe, id, 0);
        store_.set(fields.finishes, id, 0);
        store_.set(fields.made, id, store_.get(fields.made, id) + 1);
        ++effort_.changes;
        wake_each(neighbours.takers);
        host_->batch_made(id, finished);
    }
    const RecipeId next = view_.next_batch(id);
    if (!next) return no_limit;
    if (!view_.queries.holds(layout_.factory.machines[id].condition)) return view_.now + 1;
    for (const auto [thing, count] : layout_.recipes[next].inputs) add_to(fields.inputs, id, thing, -count);
    const Tick finishes = view_.now + layout_.duration_of(id, next);
    store_.set(fields.recipe, id, reference_to(next));
    store_.set(fields.finishes, id, finishes);
    ++effort_.changes;
    wake_each(neighbours.givers);
    return finishes;
}

Tick Factory::run_inserter(InserterId id) {
    const FactoryFields& fields = view_.fields;
    const Inserter& inserter = layout_.factory.inserters[id];
    if (store_.get(fields.ready, id) > view_.now) return store_.get(fields.ready, id);
    const Link link = layout_.link_of(id);
    const Transfer transfer =
        view_.next_transfer(link, static_cast<Lane>(store_.get(fields.inserter_side, id)));
    if (transfer.at > view_.now) return transfer.at;
    if (!view_.queries.holds(inserter.condition)) return view_.now + 1;
    carry_out(link, transfer);
    count_traffic(current_, Lane::left);
    if (link.from.belt) {
        store_.set(fields.inserter_side, id, static_cast<std::int64_t>(other_than(transfer.from_lane)));
    }
    store_.set(fields.ready, id, view_.now + inserter.every);
    return view_.now + inserter.every;
}

/// Each lane takes its belts in turn on both sides. It has one bit of `splitter_sides` for the next belt to
/// take from, and one for the next to give to.
Tick Factory::run_splitter(SplitterId id, Lane side) {
    const Splitter& splitter = layout_.factory.splitters[id];
    const std::size_t shift = side == Lane::left ? 0 : 2;
    const std::size_t pairs = splitter.from.size() * splitter.to.size();
    Tick next = no_limit;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const auto sides = static_cast<std::size_t>(store_.get(view_.fields.splitter_sides, id));
        const std::size_t own = sides >> shift;
        const std::size_t input = (own + (pair / splitter.to.size())) % splitter.from.size();
        const std::size_t output = ((splitter.has_priority ? 0 : own / 2) + pair) % splitter.to.size();
        const Link link = layout_.link_of(id, input, output);
        const Transfer transfer = view_.from_lane(link, side);
        next = std::min(next, transfer.at);
        if (transfer.at > view_.now) continue;
        carry_out(link, transfer);
        const std::size_t flipped = (1 - input) + (2 * (1 - output));
        store_.set(view_.fields.splitter_sides, id,
                   static_cast<std::int64_t>((sides & ~(std::size_t{3} << shift)) | (flipped << shift)));
        // A lane gives one thing in a tick at most, so this goes no more than two deep.
        return run_splitter(id, side);
    }
    return next;
}

Tick Factory::run_belt(BeltId id) {
    const auto drain = [&](const Link& link) {
        if (!link.from || !link.to) return no_limit;
        const bool merges_lanes = link.from.belt && !link.keeps_lanes;
        while (true) {
            const Lane first =
                merges_lanes ? static_cast<Lane>(store_.get(view_.fields.belt_side, id)) : Lane::left;
            const Transfer transfer = view_.next_transfer(link, first);
            if (transfer.at > view_.now) return transfer.at;
            carry_out(link, transfer);
            if (merges_lanes) {
                store_.set(view_.fields.belt_side, id,
                           static_cast<std::int64_t>(other_than(transfer.from_lane)));
            }
        }
    };
    const Tick outlet = drain(layout_.outlet_of(id));
    return std::min(outlet, drain(layout_.inlet_of(id)));
}

void Factory::add_to(FieldId buffer, MachineId machine, ThingId thing, Count change) {
    store_.set(buffer, row_of(machine.index(), thing.index()), view_.count(buffer, machine, thing) + change);
}

void Factory::carry_out(const Link& link, const Transfer& transfer) {
    // A machine that is at work looks at its buffers when it finishes.
    const auto change_buffer = [&](FieldId buffer, MachineId machine, Count change) {
        add_to(buffer, machine, transfer.thing, change);
        if (store_.get(view_.fields.recipe, machine) == 0) wake(Layout::part_of(machine));
    };
    ++effort_.changes;
    if (link.from.belt) take_from_belt(link.from.belt, transfer.from_lane);
    if (link.from.machine) change_buffer(view_.fields.outputs, link.from.machine, -1);
    if (link.from.place) host_->take(link.from.place, transfer.thing);

    if (link.to.belt) put_on_belt(link.to.belt, transfer);
    if (link.to.machine) change_buffer(view_.fields.inputs, link.to.machine, 1);
    if (link.to.place) {
        host_->put(link.to.place, transfer.thing);
        wake_takers_of(link.to.place);
    }
}

void Factory::take_from_belt(BeltId belt, Lane side) {
    const LaneView before = view_.lane(belt, side);
    before.pop(store_);
    count_traffic(layout_.part_of(belt), side);
    const Layout::Neighbours& neighbours = layout_.neighbours_of({.belt = belt});
    // Only a full lane gains room sooner by this. The taker whose turn it is works out its own next turn.
    if (before.is_full()) wake_each(neighbours.givers, view_.lane(belt, side).room_comes());
    if (neighbours.takers.size() > 1 && before.size() > 1) {
        wake_each(neighbours.takers, view_.lane(belt, side).front_arrives());
    }
}

void Factory::put_on_belt(BeltId belt, const Transfer& transfer) {
    const LaneView before = view_.lane(belt, transfer.to_lane);
    before.push(store_, transfer.thing, transfer.entry);
    if (before.is_empty()) {
        wake_each(layout_.neighbours_of({.belt = belt}).takers,
                  view_.lane(belt, transfer.to_lane).front_arrives());
    }
}

void Factory::count_traffic(PartId part, Lane side) {
    if (!traffic_.empty()) ++traffic_[(2 * std::size_t{part.index()}) + static_cast<std::size_t>(side)];
}

}  // namespace steelyard::production
