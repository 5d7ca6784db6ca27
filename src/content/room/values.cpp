#include "content/room/draft.hpp"
#include "content/text.hpp"
#include "world/wiring.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// Each modifier adds a signal, after those of `[signals]`.
void read_modifiers(Draft& draft) {
    for (const Node* entry : draft.names.entries(Kind::modifier)) {
        const Fields fields = draft.fields_of("modifier", *entry, keys_of<Bonus>({"if", "for"}));
        fields.report_missing({"capacity", "capacity_percent", "slots"},
                              "'capacity', 'capacity_percent' or 'slots'");
        ActorId whose = the_player;
        if (const Node* name = fields.find("for"); name != nullptr && name->text != "player") {
            const auto player = draft.named<ActorId>(Kind::player, name);
            if (player) whose = draft.actor_of(player.index());
        }
        const SignalId signal = draft.room.signals.add({entry->key, draft.expression(fields.find("if"), 1)});
        read_keys(fields, draft.room.modifiers.emplace_back(ModifierDefinition{signal, whose}));
    }
}

void report_circles(const Draft& draft) {
    const auto entry_of = [&](Gate gate) {
        if (gate.kind == Gate::Kind::scale) return draft.names.entries(Kind::scale)[gate.index];
        const std::vector<const Node*>& signals = draft.names.entries(Kind::signal);
        return gate.index < signals.size() ? signals[gate.index]
                                           : draft.names.entries(Kind::modifier)[gate.index - signals.size()];
    };
    for (const std::vector<Gate>& circle : Wiring::circles(draft.room)) {
        const Node* const first = entry_of(circle.front());
        std::string path;
        for (const Gate gate : circle) path += entry_of(gate)->key + " -> ";
        draft.report(first->key_position, "{} depends on itself, in a circle: {}{}", quote(first->key), path,
                     first->key);
    }
}

}  // namespace

void read_vars_and_signals(Draft& draft) {
    for (const Node* entry : draft.names.entries(Kind::var)) {
        const Fields fields = draft.fields_of("var", *entry, keys_of<VarDefinition>({"loses"}));
        const VarDefinition var = read_var(draft, *entry, fields);
        read_decay(draft, draft.resolver(), fields.find("loses"), {.var = VarId{draft.room.vars.size()}},
                   {var.min, std::clamp(var.max, var.min, RoomDefinition::max_number)}, draft.room);
        draft.room.vars.add(var);
    }
    for (const ScaleDefinition& scale : draft.room.scales) {
        if (scale.progress) draft.room.vars.add({.name = scale.name, .max = std::ssize(scale.readings)});
    }
    for (std::string& name : draft.names_of_records()) draft.room.vars.add({std::move(name)});
    for (const Node* entry : draft.names.entries(Kind::signal)) {
        draft.room.signals.add({entry->key, draft.expression(entry, 0)});
    }
    read_modifiers(draft);
    report_circles(draft);
}

}  // namespace steelyard::content
