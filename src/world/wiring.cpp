#include "world/wiring.hpp"

#include <cassert>

#include "rules/dependency_order.hpp"

namespace steelyard {
namespace {

/// A speed depends on the signals of modifiers. In a gate, `player` is the first.
template <class Visitor>
void for_each_modifier_behind(const RoomDefinition& room, Term term, const Visitor& visit) {
    if (kind_of(term) != TermKind::player_speed) return;
    for (const ModifierDefinition& modifier : room.modifiers) {
        if (modifier.actor == (subject_of(term) ? subject_of(term) : the_player)) visit(modifier.signal);
    }
}

/// Only scales and signals can be read, so only they need ordering. Scales are the first nodes.
DependencyOrder order_of(const RoomDefinition& room) {
    std::vector<std::vector<std::uint32_t>> needs;
    const auto first_signal = static_cast<std::uint32_t>(room.scales.size());
    const auto add_node = [&](const Expression& expression) {
        auto& needed = needs.emplace_back();
        for_each_term(expression, [&](Term term) {
            if (kind_of(term) == TermKind::scale) needed.push_back(term.first);
            if (kind_of(term) == TermKind::signal) needed.push_back(first_signal + term.first);
            for_each_modifier_behind(
                room, term, [&](SignalId signal) { needed.push_back(first_signal + signal.index()); });
        });
    };
    for (const ScaleDefinition& scale : room.scales) add_node(scale.after.value_or(Expression{}));
    for (const SignalDefinition& signal : room.signals) add_node(signal.value);
    return order_by_dependency(needs);
}

Gate gate_of_node(const RoomDefinition& room, std::uint32_t node) {
    const auto scales = static_cast<std::uint32_t>(room.scales.size());
    return node < scales ? Gate{Gate::Kind::scale, node} : Gate{Gate::Kind::signal, node - scales};
}

/// Enters one gate among the readers of everything that it reads.
struct Subscriber {
    const RoomDefinition& room;
    Wiring& wiring;
    GateId gate;

    void join(Wiring::Readers& readers) const {
        if (readers.empty() || readers.back() != gate) readers.push_back(gate);
    }

    void read_load_of(const Scale& scale) const {
        join(wiring.of_pan[scale.pan]);
        if (scale.right_pan) join(wiring.of_pan[scale.right_pan]);
        if (scale.include_avatar) join(wiring.of_place);
        if (scale.include_load) join(wiring.of_load);
    }

    void read(Term term) const {
        for_each_modifier_behind(room, term, [this](SignalId signal) { join(wiring.of_signal[signal]); });
        switch (kind_of(term)) {
            case TermKind::scale: join(wiring.of_scale[ScaleId{term.first}]); break;
            case TermKind::signal: join(wiring.of_signal[SignalId{term.first}]); break;
            case TermKind::var: join(wiring.of_var[VarId{term.first}]); break;
            case TermKind::reading: read_load_of(room.scales[ScaleId{term.first}]); break;
            case TermKind::pan_weight: join(wiring.of_pan[PanId{term.first}]); break;
            case TermKind::site_has:
            case TermKind::thing_count:
            case TermKind::thing_weight:
            case TermKind::player_has: join(wiring.of_thing[ThingId{term.first}]); break;
            case TermKind::player_load:
            case TermKind::player_speed: join(wiring.of_load); break;
            case TermKind::player_at: join(wiring.of_place); break;
            case TermKind::pit_filled: join(wiring.of_pits); break;
        }
    }

    void read(const Expression& expression) const {
        for_each_term(expression, [this](Term term) { read(term); });
    }

    void subscribe() const {
        const auto [kind, index] = wiring.gates[gate];
        switch (kind) {
            case Gate::Kind::scale: {
                const ScaleDefinition& scale = room.scales[ScaleId{index}];
                read_load_of(scale);
                if (scale.after) read(*scale.after);
                if (scale.progress) join(wiring.of_var[scale.progress]);
                break;
            }
            case Gate::Kind::signal: read(room.signals[SignalId{index}].value); break;
            case Gate::Kind::door: read(room.doors[DoorId{index}].open); break;
            case Gate::Kind::goal:
                if (room.goal.reach) join(wiring.of_place);
                if (room.goal.when) read(room.goal.when->expression);
                if (room.goal.lose) read(room.goal.lose->expression);
        }
    }
};

}  // namespace

Wiring::Wiring(const RoomDefinition& room)
    : of_pan(room.pans.size()),
      of_thing(room.things.size()),
      of_var(room.vars.size()),
      of_scale(room.scales.size()),
      of_signal(room.signals.size()) {
    const DependencyOrder nodes = order_of(room);
    assert(nodes.circles.empty());
    for (const std::uint32_t node : nodes.order) gates.add(gate_of_node(room, node));
    for (const DoorId door : room.doors.ids()) gates.add({Gate::Kind::door, door.index()});
    gates.add({Gate::Kind::goal, 0});
    for (const GateId gate : gates.ids()) Subscriber{room, *this, gate}.subscribe();
}

std::vector<std::vector<Gate>> Wiring::circles(const RoomDefinition& room) {
    std::vector<std::vector<Gate>> found;
    for (const auto& circle : order_of(room).circles) {
        auto& members = found.emplace_back();
        for (const std::uint32_t node : circle) members.push_back(gate_of_node(room, node));
    }
    return found;
}

}  // namespace steelyard
