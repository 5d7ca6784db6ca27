#include "world/wiring.hpp"

#include <cassert>

#include "world/access.hpp"

namespace steelyard {
namespace {

GateOrder order_of(const RoomDefinition& room) {
    return order_gates(room.scales.size(), room.signals.size(),
                       [&](Gate gate) { return reads_of(room, gate).gates; });
}

/// Enters a gate among the readers of everything that it reads.
void subscribe(Wiring& wiring, GateId gate, const Access& reads) {
    const auto join = [gate](Wiring::Readers& readers) {
        if (readers.empty() || readers.back() != gate) readers.push_back(gate);
    };
    // A new member of `Access` does not compile until it is handled here.
    const auto& [gates, vars, pans, actors_on, actors_in, things, things_in, weights, load, pits, systems,
                 mechanics] = reads;
    for (const auto [kind, index] : gates) {
        join(kind == Gate::Kind::scale ? wiring.of_scale[ScaleId{index}] : wiring.of_signal[SignalId{index}]);
    }
    for (const VarId var : vars) join(wiring.of_var[var]);
    for (const PanId pan : pans) join(wiring.of_pan[pan]);
    for (const ThingId thing : things) join(wiring.of_thing[thing]);
    for (const ThingId thing : weights) join(wiring.of_thing[thing]);
    if (!actors_on.empty() || !actors_in.empty()) join(wiring.of_place);
    if (load) join(wiring.of_load);
    if (pits) join(wiring.of_pits);
    if (systems) join(wiring.of_systems);
}

}  // namespace

Wiring::Wiring(const RoomDefinition& room)
    : of_pan(room.pans.size()),
      of_thing(room.things.size()),
      of_var(room.vars.size()),
      of_scale(room.scales.size()),
      of_signal(room.signals.size()) {
    GateOrder order = order_of(room);
    assert(order.circles.empty());
    gates.rows() = std::move(order.gates);
    for (const DoorId door : room.doors.ids()) gates.add({Gate::Kind::door, door.index()});
    gates.add({Gate::Kind::goal, 0});
    for (const GateId gate : gates.ids()) subscribe(*this, gate, reads_of(room, gates[gate]));
}

std::vector<std::vector<Gate>> Wiring::circles(const RoomDefinition& room) {
    return order_of(room).circles;
}

}  // namespace steelyard
