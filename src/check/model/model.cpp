#include "check/model/model.hpp"

#include "world/world_state.hpp"

namespace steelyard::search {
namespace {

/// Roughly the most that one move can have to copy, flood and evaluate, in units of a small room's.
std::uint64_t size_of(const RoomData& room, const RuleAnalysis& rules, const Layout& layout) {
    constexpr std::uint64_t small_room = 64;
    const std::uint64_t size =
        layout.words + room.wiring.gates.size() + room.things.size() + room.passages.size() + rules.code_size;
    return 1 + (size / small_room);
}

}  // namespace

Model::Model(const World& world, const Headroom& headroom, AlikeThings alike)
    : room(RoomData::of(world.room())),
      rules(room),
      carry(WorldState::of(world).base_rules(the_player)),
      stock(world),
      kinds(room, rules, stock, alike),
      place_classes(room, rules),
      floors(room, rules, stock, kinds, place_classes),
      places(room),
      layout(room, stock, kinds, places, headroom),
      carried(static_cast<Slot>(room.places.size() + 1)),
      cost_of_move(size_of(room, rules, layout)) {}

}  // namespace steelyard::search
