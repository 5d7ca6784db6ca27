#include <fmt/format.h>

#include "content/room/common.hpp"
#include "content/room/draft.hpp"
#include "content/text.hpp"
#include "world/wiring.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

VarDefinition read_decaying_var(Draft& draft, const Node& entry) {
    const Fields fields = draft.fields_of(Kind::var, entry, keys_of<VarDefinition>({"loses"}));
    VarDefinition var = read_var(entry, fields, draft.log);
    read_decay(draft, fields.find("loses"), {.var = VarId{draft.room.vars.size()}},
               {var.min, std::clamp(var.max, var.min, RoomDefinition::max_number)});
    return var;
}

}  // namespace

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
        draft.log.report(first->key_position, fmt::format("{} depends on itself, in a circle: {}{}",
                                                          quote(first->key), path, first->key));
    }
}

void read_vars_and_signals(Draft& draft) {
    for (const Node* entry : draft.names.entries(Kind::var)) {
        draft.room.vars.add(read_decaying_var(draft, *entry));
    }
    for (const ScaleDefinition& scale : draft.room.scales) {
        if (scale.progress) draft.room.vars.add({.name = scale.name, .max = std::ssize(scale.readings)});
    }
    for (const Node* entry : draft.names.entries(Kind::signal)) {
        draft.room.signals.add({entry->key, draft.expression(entry, 0)});
    }
}

}  // namespace steelyard::content
