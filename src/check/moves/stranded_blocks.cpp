#include "check/moves/stranded_blocks.hpp"

#include <algorithm>

#include "check/moves/dead_cells.hpp"

namespace steelyard::search {

StrandedBlocks::StrandedBlocks(const Model& model) : strands_(model.carried + 1) {
    const RoomData& room = model.room;
    // A zone's reset puts back only some of the blocks.
    using enum Mechanic;
    constexpr Mechanics accepted{logic,   carrying,  map,   spawning,   throwing, pit_filling,
                                 bonuses, bag_slots, reset, destroying, triggers};
    if (!model.rules.uses_only(accepted) || !room.is_map() || !room.zone_rooms.empty()) return;
    const std::vector<int> pushes = pushes_to(room, room.pan_places);
    for (const PlaceId cell : room.places.ids()) {
        strands_[cell.index() + 1] = pushes[cell.index()] == no_way ? 1 : 0;
    }

    // One that is stranded from the start is left out, so that a survey can tell whether it has moved.
    for (const Pile& pile : model.inventory.now) {
        const ThingClassId kind = model.thing_classes.of[pile.thing];
        if (!room.things[pile.thing].is_block || model.thing_classes.all[kind].is_named) continue;
        const PackedThingClass& packed = model.layout.things[kind];
        if (packed.capacity() == 1 && pushes[pile.spot.place.index()] != no_way &&
            blocks_.size() < most_blocks) {
            blocks_.push_back(&packed);
        }
    }
    if (blocks_.size() == 1) blocks_.clear();
}

}  // namespace steelyard::search
