#include "check/model/model.hpp"

#include <algorithm>

#include "world/world_state.hpp"

namespace steelyard::search {

Model::Model(const World& world, const Headroom& headroom, AlikeThings alike)
    : room(RoomData::of(world.room())),
      rules(room),
      players(room.actors.size()),
      inventory(world),
      thing_classes(room, rules, inventory, alike),
      place_classes(room, rules, inventory),
      floors(room, rules, inventory, thing_classes, place_classes),
      places(room),
      layout(room, inventory, thing_classes, places, headroom),
      carried(static_cast<Slot>(room.places.size() + 1)) {
    for (const ActorId player : room.actors.ids()) {
        carry.at(player.index()) = WorldState::of(world).base_rules(player);
    }
    // This is roughly the most that one move can have to copy, flood and evaluate.
    const std::uint64_t size =
        layout.words + room.wiring.gates.size() + room.things.size() + room.passages.size() + rules.code_size;
    constexpr std::uint64_t small_room = 64;
    cost_of_move = 1 + (size / small_room);
}

/// How many of a thing an action will spawn is not known beforehand, so keys start narrow, and the task
/// starts again with wider ones whenever they are outgrown. The last run dominates the time.
std::optional<SearchLimits::Kind> attempt(const World& root, CheckOptions& options, const Task& task,
                                          AlikeThings alike) {
    constexpr Count growth = 8;
    const RoomData& room = RoomData::of(root.room());
    using enum Mechanic;
    constexpr Mechanics accepted{logic,       carrying, areas,     map,           spawning, throwing,
                                 pit_filling, bonuses,  bag_slots, decay,         reset,    destroying,
                                 triggers,    pulling,  sliding,   several_actors};
    // Where commands take time, those of several players overlap, which no trace could show.
    const bool can_take_turns = room.actors.size() == 1 || (room.actors.size() <= most_players && !room.time);
    if (!can_take_turns || !RuleAnalysis(room).uses_only(accepted)) return SearchLimits::Kind::players;
    Headroom headroom(room.things.size(), 2);
    while (true) {
        SearchMeter meter(options);
        std::optional<SearchLimits::Kind> stopped_by;
        try {
            task(Model(root, headroom, alike), meter);
        } catch (const Outgrown& outgrown) {
            headroom[outgrown.thing] *= growth;
            continue;
        } catch (const LimitReached& limit) {
            stopped_by = limit.kind;
        }
        options.limits.moves -= std::min(options.limits.moves, meter.moves());
        return stopped_by;
    }
}

}  // namespace steelyard::search
