#include "world/world_state.hpp"

#include <utility>

#include "world/changes.hpp"
#include "world/systems/questions/question_system.hpp"

namespace steelyard {
namespace {

std::uint64_t row_of_pile(Spot spot, std::uint32_t thing) {
    return row_of(spot.carrier ? spot.carrier.index() : spot.place.index(), thing);
}

}  // namespace

WorldState::WorldState(Room room, std::pmr::memory_resource* memory)
    : room_(std::move(room)),
      store_(memory),
      fields_(store_, data()),
      events_(memory),
      reweighed_(memory),
      scratch_(data().most_effects, memory) {
    make_systems();
}

WorldState::WorldState(const WorldState& other, std::optional<Store::Mark> as_of,
                       std::pmr::memory_resource* memory)
    : room_(other.room_),
      store_(other.store_, memory, as_of),
      fields_(store_, data()),
      events_(memory),
      reweighed_(memory),
      scratch_(other.scratch_, memory) {
    make_systems();
}

const ActorDefinition& WorldState::body_of_added(ActorId actor) const {
    const auto pattern = referent<TemplateId>(store_.get(fields_.actors.templates(), actor));
    return pattern ? *data().body_of_template[pattern] : data().actors[the_player];
}

void WorldState::add_actor(ActorId free, TemplateId made_from, PlaceId place) {
    fields_.actors.add(store_, free, made_from);
    store_.set(fields_.place, free, reference_to(place));
    count_in(free, 1);
    steelyard::wake(*this, data().wiring.of_place);
}

void WorldState::clear_actor(ActorId actor) {
    for (const Pile& pile : piles(Spot::with(actor))) {
        move_things(*this, pile.thing, pile.spot, Spot::nowhere(), pile.count);
    }
    count_in(actor, -1);
    set_busy(actor, 0);
    for (const auto column : {fields_.place, fields_.capacity_is_set, fields_.capacity, fields_.burden}) {
        store_.set(column, actor, 0);
    }
    std::erase(reweighed_, actor);
    steelyard::wake(*this, data().wiring.of_place);
}

void WorldState::remove_added_actors() {
    for (const ActorId actor : actors()) {
        fields_.actors.rename(store_, actor, {});
        if (data().actors.contains(actor) || !is_character(actor)) continue;
        clear_actor(actor);
        fields_.actors.remove(store_, actor);
    }
}

CarryRules WorldState::base_rules(ActorId actor) const {
    CarryRules rules = body_of(actor).carry;
    if (store_.get(fields_.capacity_is_set, actor) != 0) rules.capacity = store_.get(fields_.capacity, actor);
    return rules;
}

Burden WorldState::burden(ActorId actor) const {
    return static_cast<Burden>(store_.get(fields_.burden, actor));
}

Crowd WorldState::crowd_on(PanId pan) const {
    return {store_.get(fields_.pan_bodies, pan), store_.get(fields_.pan_loads, pan)};
}

void WorldState::count_in(ActorId actor, Count sign) {
    const PlaceId place = place_of(actor);
    if (!place) return;
    add(fields_.occupants, place, sign);
    for (System* observer : observers_) observer->actor_counted(actor, place, sign > 0);
    if (data().places[place].pan) add_to_pan(actor, sign * body_of(actor).weight, sign * load(actor));
}

void WorldState::add_to_pan(ActorId actor, Weight body, Weight load) {
    const PanId pan = place_of(actor) ? data().places[place_of(actor)].pan : PanId{};
    const auto is_off_stage = [actor](const System* observer) { return observer->is_off_stage(actor); };
    if (!pan || std::ranges::any_of(observers_, is_off_stage)) return;
    add(fields_.pan_bodies, pan, body);
    add(fields_.pan_loads, pan, load);
}

void WorldState::set_place(ActorId actor, PlaceId place) {
    if (place == place_of(actor)) return;
    events_.emplace_back(ActorMoved{actor, place_of(actor), place});
    count_in(actor, -1);
    store_.set(fields_.place, actor, reference_to(place));
    count_in(actor, 1);
}

ActorId WorldState::first_busy(ActorId from) const {
    const std::optional<Entry> entry = store_.rows(fields_.busy).first_from(from.index());
    return entry ? ActorId{static_cast<std::size_t>(entry->row)} : ActorId{};
}

void WorldState::set_busy(ActorId actor, Tick ticks, PlaceId heading) {
    store_.set(fields_.busy, actor.index(), ticks);
    store_.set(fields_.heading, actor.index(), reference_to(heading));
}

void WorldState::set_capacity(ActorId actor, std::optional<Weight> capacity) {
    store_.set(fields_.capacity_is_set, actor, capacity ? 1 : 0);
    store_.set(fields_.capacity, actor, capacity.value_or(0));
    reweighed_.push_back(actor);
}

void WorldState::add_load(ActorId actor, Weight weight, Count hands) {
    if (!data().containers.empty()) {
        const Weight relief = Luggage(*this, actor).packed().relief;
        weight -= relief - store_.get(fields_.relief, actor.index());
        store_.set(fields_.relief, actor.index(), relief);
    }
    add(fields_.load, actor, weight);
    add(fields_.hands_used, actor, hands);
    add_to_pan(actor, 0, weight);
    reweighed_.push_back(actor);
}

void WorldState::settle_and_announce() {
    // A burden is a cause of what settling does, unless a modifier makes it an effect.
    if (data().modifiers.empty()) announce_burdens();
    settle(*this);
    announce_burdens();
    for (System* observer : observers_) observer->room_settled();
}

void WorldState::note_change_at(PlaceId place) {
    for (System* observer : observers_) observer->place_changed(place);
}

std::vector<PlaceId> WorldState::walls() const {
    std::vector<PlaceId> places;
    for (const Entry entry : store_.entries(fields_.walled)) {
        places.emplace_back(static_cast<std::size_t>(entry.row));
    }
    return places;
}

void WorldState::set_walled(PlaceId place, bool is_wall) {
    store_.set(fields_.walled, place.index(), is_wall ? 1 : 0);
    events_.emplace_back(WallChanged{place, is_wall});
    note_change_at(place);
}

void WorldState::announce_burdens() {
    for (const ModifierDefinition& modifier : data().modifiers) reweighed_.push_back(modifier.actor);
    for (const ActorId actor : reweighed_) {
        const Burden now = burden_of(load(actor), carry_rules_of(*this, actor));
        if (now == burden(actor)) continue;
        events_.emplace_back(BurdenChanged{actor, burden(actor), now});
        store_.set(fields_.burden, actor, static_cast<std::int64_t>(now));
    }
    reweighed_.clear();
}

Count WorldState::count(Spot spot, ThingId thing) const {
    return store_.get(field_of(spot), row_of_pile(spot, thing.index()));
}

std::optional<Pile> WorldState::first_pile(Spot spot, std::uint32_t from_thing) const {
    const std::uint64_t from = row_of_pile(spot, from_thing);
    const std::optional<Entry> entry = store_.rows(field_of(spot)).first_from(from);
    if (!entry || owner_in(entry->row) != owner_in(from)) return std::nullopt;
    return Pile{spot, ThingId{item_in(entry->row)}, entry->value};
}

ThingId WorldState::block_on(PlaceId place) const {
    if (!data().is_map()) return {};
    const Spot spot = Spot::on(place);
    for (auto pile = first_pile(spot, 0); pile; pile = first_pile(spot, pile->thing.index() + 1)) {
        if (data().things[pile->thing].is_block) return pile->thing;
    }
    return {};
}

std::vector<Pile> WorldState::piles(Spot spot) const {
    std::vector<Pile> found;
    for_each_pile(spot, [&](ThingId thing, Count count) { found.push_back({spot, thing, count}); });
    return found;
}

void WorldState::for_each_pile(const std::function<void(const Pile&)>& visit) const {
    for (const FieldId field : {fields_.lying, fields_.carried}) {
        store_.rows(field).for_each(0, UINT64_MAX, [&](Entry entry) {
            const auto holder = static_cast<std::size_t>(owner_in(entry.row));
            visit({field == fields_.lying ? Spot::on(PlaceId{holder}) : Spot::with(ActorId{holder}),
                   ThingId{item_in(entry.row)}, entry.value});
            return true;
        });
    }
}

std::vector<Pile> WorldState::piles() const {
    std::vector<Pile> found;
    for_each_pile([&](const Pile& pile) { found.push_back(pile); });
    return found;
}

void WorldState::shift(ThingId thing, Spot from, Spot to, Count count) {
    add_things(from, thing, -count);
    add_things(to, thing, count);
    events_.emplace_back(ThingsMoved{thing, count, from, to});
    for (System* observer : observers_) observer->things_moved({thing, count, from, to});
}

void WorldState::add_things(Spot spot, ThingId thing, Count change) {
    if (spot == Spot::nowhere()) {
        add(fields_.total, thing, -change);
    } else {
        store_.set(field_of(spot), row_of_pile(spot, thing.index()), count(spot, thing) + change);
        if (spot.place) note_change_at(spot.place);
    }
}

void WorldState::set_weight_of_cells(PanId pan, Weight weight) {
    if (weight == weight_of_cells(pan)) return;
    store_.set(fields_.pan_cells, pan, weight);
    steelyard::wake(*this, data().wiring.of_pan[pan]);
}

void WorldState::remove_all_things() {
    for (const FieldId field :
         {fields_.carried, fields_.lying, fields_.total.field, fields_.pan_weight.field, fields_.filled,
          fields_.lost.field, fields_.thing_phase.field, fields_.relief}) {
        store_.clear(field);
    }
    for (const ActorId actor : actors()) add_load(actor, -load(actor), -hands_used(actor));
    note_change_at({});
}

std::optional<Pile> WorldState::first_pile_of(ThingId thing) const {
    const std::vector<Pile> all = piles();
    const auto found = std::ranges::find(all, thing, &Pile::thing);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

void WorldState::set_filled(PlaceId pit, bool is_filled) {
    store_.set(fields_.filled, pit.index(), is_filled ? 1 : 0);
    if (is_filled) events_.emplace_back(PitFilled{pit});
    note_change_at(pit);
}

Tick WorldState::phase(DecayId id) const {
    const Decay& decay = data().decays[id];
    return decay.thing ? store_.get(fields_.thing_phase, decay.thing)
                       : store_.get(fields_.var_phase, decay.var);
}

void WorldState::set_phase(DecayId id, Tick ticks) {
    const Decay& decay = data().decays[id];
    decay.thing ? store_.set(fields_.thing_phase, decay.thing, ticks)
                : store_.set(fields_.var_phase, decay.var, ticks);
}

void WorldState::set_lost(DecayId id, Weight weight) {
    if (weight == lost(id)) return;
    const ThingId thing = data().decays[id].thing;
    const Weight loss = weight - lost(id);
    store_.set(fields_.lost, thing, weight);
    for (System* observer : observers_) {
        if (loss > 0) observer->weight_lost(thing, loss);
    }
    events_.emplace_back(WeightChanged{thing, weight_of(*this, thing)});
}

void WorldState::fit_to_rules(const Save* save) {
    const RoomData& room = data();
    const auto cap = [this](FieldId field, const auto& most_in_row) {
        for (const auto [row, value] : store_.entries(field)) {
            store_.set(field, row, std::min<std::int64_t>(value, most_in_row(row)));
        }
    };
    const auto last_phase = [&](DecayId id) { return id ? room.decays[id].every - 1 : 0; };
    const auto index = [](std::uint64_t row) { return static_cast<std::size_t>(row); };
    cap(fields_.var_phase.field, [&](auto row) { return last_phase(room.decay_of_var[VarId{index(row)}]); });
    cap(fields_.thing_phase.field,
        [&](auto row) { return last_phase(room.decay_of_thing[ThingId{index(row)}]); });
    cap(fields_.lost.field, [&](auto row) {
        const DecayId id = room.decay_of_thing[ThingId{index(row)}];
        return id ? room.things[ThingId{index(row)}].weight - room.decays[id].down_to : 0;
    });
    cap(fields_.filled, [&](auto row) { return room.places[PlaceId{index(row)}].fills ? 1 : 0; });
    cap(fields_.brought, [&](auto row) {
        const Allowance* const allowed = room.allowance(ActorId{index(owner_in(row))}, ThingId{item_in(row)});
        return allowed != nullptr ? allowed->most - allowed->least : 0;
    });
    cap(fields_.walled, [&](auto /*row*/) { return room.is_world ? 1 : 0; });
    if (!room.secrets.empty()) {
        set_case(true_case() % room.cases());
        set_ruled_out(true_case(), false);
    }
    fields_.actors.fit(store_);
    for (const ActorId actor : room.actors.ids()) {
        store_.set(fields_.actors.templates(), actor, reference_to(room_.template_of(actor)));
    }
    for (System* one : systems_) one->fit_to_rules(save);
}

void WorldState::set(VarId var, std::int64_t value) {
    store_.set(fields_.var, var, value);
    events_.emplace_back(VarChanged{var, value});
}

void WorldState::set(ScaleId scale, bool on) {
    store_.set(fields_.scale_on, scale, on ? 1 : 0);
    events_.emplace_back(ScaleChanged{scale, on});
}

void WorldState::set(DoorId door, bool open) {
    store_.set(fields_.door_open, door, open ? 1 : 0);
    events_.emplace_back(DoorChanged{door, open});
    for (System* observer : observers_) observer->door_changed(door);
}

void WorldState::set(Status status) {
    store_.set(fields_.status, 0, static_cast<std::int64_t>(status));
    events_.emplace_back(StatusChanged{status});
}

void WorldState::announce_trigger(ActionId trigger, ActorId actor) {
    events_.emplace_back(Triggered{trigger, actor});
    if (const std::string& key = data().actions[trigger].ask; !key.empty()) system<QuestionSystem>().ask(key);
}

GateId WorldState::next_awake() {
    const auto gate = fields_.awake.pop_due(store_, tick());
    if (!gate) return {};
    ++settling_work_;
    return GateId{*gate};
}

void WorldState::rebuild_caches() {
    store_.clear_caches();
    for (const ActorId actor : actors()) count_in(actor, 1);
    for (const Pile& pile : piles()) {
        add(fields_.total, pile.thing, pile.count);
        weigh_in(*this, pile);
    }
    for (System* one : systems_) one->rebuild_caches();
    wake_all(*this);
    settle_and_announce();
    events_.clear();
    settling_work_ = 0;
}

}  // namespace steelyard
