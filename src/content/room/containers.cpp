#include <algorithm>

#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

const Node* container_of(const Draft& draft, ThingId thing) {
    return draft.names.entries(Symbol::Kind::thing)[thing.index()]->find("container");
}

/// Why a thing is never put in a container. It is empty if the thing can be.
std::string_view objection_to_stowing(const Draft& draft, ThingId id) {
    const Thing& thing = draft.room.things[id];
    if (thing.is_block) return "a block";
    if (thing.is_bulky) return "bulky";
    if (thing.worn_on) return "worn";
    return container_of(draft, id) != nullptr ? "a container itself" : "";
}

std::vector<ThingId> read_accepts(const Draft& draft, const Node* list) {
    std::vector<ThingId> accepted;
    if (list != nullptr && list->kind == Node::Kind::array && list->children.empty()) {
        draft.report(list->position, "'accepts' is empty; leave it out for a container that takes anything");
    }
    for (const Node& name : one_or_many(list)) {
        const auto thing = draft.named<ThingId>(Symbol::Kind::thing, &name);
        if (!thing) continue;
        if (const std::string_view why = objection_to_stowing(draft, thing); !why.empty()) {
            draft.report(name.position, "{} is {}, so it never goes in a container", quote(name.text), why);
        }
        accepted.push_back(thing);
    }
    std::ranges::sort(accepted);
    return accepted;
}

bool can_hold_anything(const Draft& draft, const ContainerDefinition& container) {
    const auto fits = [&](ThingId thing) {
        const auto decay = std::ranges::find(draft.room.decays, thing, &Decay::thing);
        const Weight least =
            decay != draft.room.decays.end() ? decay->down_to : draft.room.things[thing].weight;
        return least <= container.limit;
    };
    return container.slots > 0 && (container.accepts.empty() || std::ranges::any_of(container.accepts, fits));
}

}  // namespace

void read_containers(Draft& draft) {
    std::vector<ContainerDefinition>& containers = draft.room.containers;
    for (const ThingId id : draft.room.things.ids()) {
        const Node* const table = container_of(draft, id);
        if (table == nullptr) continue;
        if (containers.size() == RoomDefinition::max_containers) {
            draft.stop(table->key_position, "a world may have at most {} kinds of container",
                       RoomDefinition::max_containers);
        }
        Thing& thing = draft.room.things[id];
        if (thing.is_block) draft.report(table->key_position, "a block cannot be a container");
        if (thing.max_stack != no_limit && thing.max_stack != 1) {
            draft.report(table->key_position, "a container never stacks, so leave 'stack' out");
        }
        thing.max_stack = 1;
        const Fields fields =
            draft.fields_of(table, "'container'", keys_of<ContainerDefinition>({"accepts"}));
        ContainerDefinition container{.thing = id, .accepts = read_accepts(draft, fields.find("accepts"))};
        draft.read(fields, container);
        if (!can_hold_anything(draft, container)) {
            draft.report(table->key_position, "nothing fits in {}; raise its 'slots' or its 'limit'",
                         quote(thing.name));
        }
        containers.push_back(std::move(container));
    }
    std::ranges::sort(containers, {}, [](const ContainerDefinition& one) {
        return std::tuple{one.contents_percent, one.accepts.empty(), one.thing};
    });
}

}  // namespace steelyard::content
