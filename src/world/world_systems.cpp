#include "world/logic.hpp"
#include "world/world_state.hpp"

// What a `WorldState` does with all of its systems at once.
namespace steelyard {

void WorldState::make_systems() {
    for (std::size_t slot = 0; slot < system_list.size(); ++slot) {
        slots_[slot] = system_list[slot](*this);
        if (slots_[slot]) systems_.push_back(slots_[slot].get());
    }
}

void WorldState::clear_systems() {
    for (System* one : systems_) one->before_start();
    store_.clear(fields_.walled);
    for (const FieldId field : store_.fields()) {
        if (field >= first_system_field_ && !store_.description(field).survives_restart) store_.clear(field);
    }
}

std::int64_t WorldState::value_in_system(Term term, ActorId actor) const {
    for (const System* one : systems_) {
        if (const std::optional<std::int64_t> value = one->value_of(term, actor)) return *value;
    }
    return 0;
}

void WorldState::note_system_change() {
    steelyard::wake(*this, data().wiring.of_systems);
    settle_and_announce();
}

Rosters WorldState::rosters(Field::Role role) const {
    const RoomData& room = data();
    Rosters all{fields_.actors.roster(store_, room.actors), roster_of("place", room.places),
                roster_of("thing", room.things), roster_of("var", room.vars),
                roster_of("scale", room.scales)};
    for (const System* one : systems_) one->add_rosters(all);
    if (role == Field::Role::cache) {
        all.insert(all.end(), {roster_of("pan", room.pans), roster_of("signal", room.signals),
                               roster_of("door", room.doors)});
    }
    return all;
}

}  // namespace steelyard
