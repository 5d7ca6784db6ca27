// Who exists is state: pools grow, and a reused id can be told from the old one.

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "rules/codec.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/counting_resource.hpp"
#include "support/random_play.hpp"
#include "support/story.hpp"
#include "world/design_notes.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Cast lodge_cast() {
    return load_cast(project_path("tests/fixtures/release-1/lodge.toml")).value();
}

TEST(Pools, MindsTakeMemoryOnlyForWhoExists) {
    CountingResource memory;
    Minds minds = Minds::create(lodge_cast(), {.characters = 1'000'000, .objects = 200'000}, &memory).value();
    EXPECT_LT(memory.bytes_asked_for, 100'000);
    for (int added = 0; added < 3000; ++added) {
        ASSERT_EQ(minds.add_character(TemplateId{0}, {1, 1}).index(), added);
    }
    EXPECT_GT(memory.bytes_asked_for, 100'000);
    EXPECT_EQ(minds.need(ActorId{2999}, NeedId{0}).whole_percent(), 60);
    EXPECT_FALSE(minds.template_of(ActorId{3000}));
}

TEST(Pools, AReusedIdOfMindsHasANewGenerationThroughASave) {
    Minds minds = Minds::create(lodge_cast(), {.objects = 1}).value();
    const ActorId lodger = minds.add_character(TemplateId{0}, {1, 1});
    const ObjectId fridge = minds.place(KindId{0}, {2, 2});
    EXPECT_EQ(std::pair(minds.generation(lodger), minds.generation(fridge)), std::pair(Count{0}, Count{0}));
    minds.remove(lodger);
    minds.remove(fridge);
    ASSERT_EQ(minds.add_character(TemplateId{0}, {1, 1}), lodger);
    ASSERT_EQ(minds.place(KindId{0}, {2, 2}), fridge);

    Minds restored = Minds::create(lodge_cast(), {.objects = 1}).value();
    must(restored.restore(minds.save()));
    EXPECT_EQ(std::pair(restored.generation(lodger), restored.generation(fridge)),
              std::pair(Count{1}, Count{1}));
    EXPECT_EQ(restored.hash(), minds.hash());
    EXPECT_EQ(restored.generation(ActorId{77}), 0);
}

TEST(Pools, IdsThatAreNoLongerUsedNeedNoRoomAfterARestore) {
    Minds minds = Minds::create(lodge_cast(), {.objects = 50}).value();
    for (int placed = 0; placed < 50; ++placed) minds.remove(minds.place(KindId{0}, {2, 2}));
    Minds smaller = Minds::create(lodge_cast(), {.objects = 5}).value();
    must(smaller.restore(minds.save()));
    EXPECT_EQ(smaller.place(KindId{0}, {2, 2}), ObjectId{0});
}

TEST(Pools, AnObjectsGenerationFollowsRemovalsRewindsAndRestarts) {
    World world(room_from(bedsit + "restart = true\nminds.spare_objects = 0\nplayer.at = '9,0'\n"));
    const ObjectId fridge = world.room().find_object("fridge");
    const Checkpoint before = world.checkpoint();
    play(world, {"remove fridge", "place fridge at 7,0"});
    EXPECT_EQ(std::pair(world.object(fridge).place, world.object(fridge).generation),
              std::pair(world.room().cell(7, 0), Count{1}));
    must(world.restore(world.save()));
    play(world, {"restart"});
    EXPECT_EQ(world.object(fridge).generation, 2);

    World rewound(world.room());
    ASSERT_EQ(rewound.checkpoint(), before);
    play(rewound, {"remove fridge"});
    ASSERT_TRUE(rewound.rewind(before));
    EXPECT_EQ(rewound.object(fridge).generation, 0);
}

const std::string roll_call = bedsit + R"(restart = true
player.at = "10,0"
characters.cat.at = "1,0"
hooks.roll = { every = 1000, at = 60, each = true, given = ["who"] }
events.greet = { on = "roll", if = "who.is(ada) == 1", text = "{who} is here" }
)";

ActorId add_to(World& world, std::string_view name) {
    EXPECT_TRUE(world.edit(Command::add(TemplateId{0}, world.room().cell(8, 0), std::string(name))).ok);
    return world.actors().back();
}

TEST(Pools, ACharacterWhoIsAddedToAWorldLivesInItAndIsSaved) {
    World world(room_from(roll_call));
    const ActorId bea = add_to(world, "Bea");
    EXPECT_EQ(bea.index(), 3);
    EXPECT_EQ(level_of(world, "hunger", bea), 80);
    run(world, 30);

    World restored(world.room());
    must(restored.restore(world.save()));
    EXPECT_THAT(all_differences(world, restored), IsEmpty());
    EXPECT_THAT(told(restored, 40), ElementsAre("60 ada is here", "60 Bea is here"));
    EXPECT_LT(level_of(restored, "hunger", bea), 80) << "she has eaten";
    run(world, 40);
    EXPECT_EQ(restored.hash(), world.hash());
}

TEST(Pools, ARewindOrARestartTakesAnAddedCharacterAway) {
    World world(room_from(roll_call));
    const Checkpoint before = world.checkpoint();
    const World fresh = world;
    add_to(world, "Bea");
    run(world, 20);
    ASSERT_TRUE(world.rewind(before));
    EXPECT_THAT(all_differences(world, fresh), IsEmpty());

    add_to(world, "Cy");
    run(world, 20);
    play(world, {"restart"});
    EXPECT_THAT(told(world, 70), ElementsAre("80 ada is here"));
    must(world.restore(world.save()));
}

TEST(Pools, ATemplatesCharactersNeedNotBeOneRangeOfIds) {
    const Room sorted = room_from(R"(format = 1
areas = ["hall"]
characters.cat = { at = "hall", count = 2, called = ["Tib", "Tab"] }
characters.dog = { at = "hall", count = 2 }
hooks.dawn = { start = true }
events.meet = { on = "dawn", roles = { a = { from = "cat" }, b = { from = "cat" } }, text = "{a} and {b}" }
)");
    RoomContent mixed{RoomData::of(sorted), *RoomData::of(sorted).notes};
    std::swap(mixed.characters[1], mixed.characters[2]);
    World world(must(read_cooked_room(seal(Format::cooked, encode_definition(inspect(mixed))))));
    EXPECT_THAT(told(world, 1), ElementsAre(testing::AnyOf("1 Tib and Tab", "1 Tab and Tib")));
}

}  // namespace
}  // namespace steelyard::test
