// Files that an earlier version wrote. If one of these fails, mend the code: the files must not change.

#include <gmock/gmock.h>

#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

TEST(Format1, TheCookedRoomIsTheRoomOfItsSource) {
    EXPECT_EQ(cook(must(read_cooked(fixture_bytes("workshop.cooked")))), cook(fixture_room("workshop")));
}

TEST(Format1, TheSaveOpensWhole) {
    World world(fixture_room("workshop"));
    must(world.restore(fixture_bytes("workshop.save")));
    const Room& room = world.room();
    const ActorId bo = room.find_actor("bo");
    EXPECT_EQ(std::tuple(world.tick(), world.seed(), world.hash()),
              std::tuple(12, Seed{0xFEDCBA9876543210U}, 0x82F7B2B469700370U));
    EXPECT_EQ(room.name_of(world.place_of()), "loft");
    EXPECT_EQ(world.load(), 12);
    EXPECT_EQ(world.count(Spot::with(bo), room.find_thing("ingot")), 1);
    EXPECT_EQ(world.carry_rules(bo).capacity, 12);
    EXPECT_EQ(world.value(room.find_var("heat")), -1);
    EXPECT_TRUE(world.is_on(room.find_scale("seal"))) << "only its latch holds it";
    EXPECT_EQ(world.answer_to("name:ore+fire"), "fonte br\u00FBl\u00E9e");
    EXPECT_THAT(world.questions(), testing::ElementsAre("name:ore+fire", "a", "b"));
    world.step();
    EXPECT_THAT(world.questions(), testing::ElementsAre("name:ore+fire", "a", "b", "c", "d"));
}

TEST(Format1, TheScalesSaveOpensInMidWindow) {
    ScaleSet set = ScaleSet::create(
                       {{{"plate", every_kind, 2}}, {{"gauge", ScaleRule::equals(8), "plate"}}, {{"lever"}}})
                       .value();
    must(set.restore(fixture_bytes("plate.save")));
    EXPECT_EQ(set.value(SignalId{0}), 7);
    EXPECT_EQ(set.debug_list().size(), 3);
    EXPECT_TRUE(set.advance(149).empty());
    set.advance(1);
    EXPECT_TRUE(set.is_on(ScaleId{0}));
    EXPECT_EQ(set.view(ScaleId{0}).settled.text, "? / 8");
}

TEST(Format1, TheReplaysMatch) {
    for (const auto& [name, hash] :
         {std::pair{"workshop.replay", 0x8D3265499B7C4818U}, {"yard.replay", 0x9B36D644E1CE49A9U}}) {
        const Replay replay = must(Replay::read(fixture_bytes(name)));
        EXPECT_FALSE(replay.verify()) << name;
        EXPECT_TRUE(replay.is_from_start());
        EXPECT_EQ(replay.world_at(1000).hash(), hash);
    }
}

}  // namespace
}  // namespace steelyard::test
