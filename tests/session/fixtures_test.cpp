// Files that an earlier version wrote. If one of these fails, mend the code: the files must not change.

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "steelyard/carry/stamina.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/items.hpp"
#include "support/rooms.hpp"
#include "support/scratch.hpp"

namespace steelyard::test {
namespace {

TEST(Release1, TheCookedRoomIsTheRoomOfItsSource) {
    EXPECT_EQ(cook(must(read_cooked_room(fixture_bytes("workshop.cooked")))), cook(fixture_room("workshop")));
}

TEST(Release1, TheSaveOpensWhole) {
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

TEST(Release1, TheScalesSaveOpensInMidWindow) {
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

TEST(Release1, TheReplaysMatch) {
    for (const auto& [name, hash] :
         {std::pair{"workshop.replay", 0x8D3265499B7C4818U}, {"yard.replay", 0x9B36D644E1CE49A9U}}) {
        const Replay replay = must(Replay::read(fixture_bytes(name)));
        EXPECT_FALSE(replay.verify()) << name;
        EXPECT_TRUE(replay.is_from_start());
        EXPECT_EQ(replay.world_at(1000).hash(), hash);
    }
}

Room source_of(const std::string& stem) {
    return load_room(project_path("tests/fixtures/release-1/" + stem + ".toml")).value();
}

TEST(Release1, TheCookedRoomsAreThoseOfTheirSources) {
    for (const std::string stem : {"quarry", "lanes"}) {
        EXPECT_EQ(cook(must(read_cooked_room(fixture_bytes(stem + ".cooked")))), cook(source_of(stem)));
    }
}

TEST(Release1, TheSaveOpensInMidStepAndTheReplayMatches) {
    World world(source_of("quarry"));
    must(world.restore(fixture_bytes("quarry.save")));
    const Room& room = world.room();
    EXPECT_EQ(std::tuple(world.hash(), world.busy_for(), world.heading_of()),
              std::tuple(0x9DD0C31F8C628601U, 1, room.cell(5, 1)));
    EXPECT_EQ(std::tuple(world.weight_of(room.find_thing("ice")), world.load()), std::tuple(5, 3));
    EXPECT_FALSE(world.is_pit(room.cell(5, 1)));
    EXPECT_FALSE(must(Replay::read(fixture_bytes("quarry.replay"))).verify());
}

TEST(Release1, TheSavesOfAnInventoryAndOfStaminaOpenWhole) {
    Inventory bag = carrier(10);
    must(bag.restore(fixture_bytes("bag.save")));
    std::vector<Stack> expected = well_stocked().stacks();
    // That release had no positions, so the gap that the eaten dust left in the bag is closed.
    for (Stack& stack : expected) stack.position -= stack.in == Pocket{} ? 1 : 0;
    EXPECT_EQ(bag.stacks(), expected);
    EXPECT_EQ(bag.save(), fixture_bytes("bag.save"));
    EXPECT_EQ(bag.breakdown(), well_stocked().breakdown());
    Stamina stamina = Stamina::create({}).value();
    must(stamina.restore(fixture_bytes("stamina.save")));
    EXPECT_EQ(std::pair(stamina.level().whole_percent(), stamina.is_exhausted()),
              std::pair(Count{2498}, true));
}

TEST(Release1, ACookedRoomKeepsItsExpectations) {
    const Room cooked = must(read_cooked_room(fixture_bytes("assay.cooked")));
    EXPECT_EQ(cook(cooked), cook(load_room(project_path("tests/fixtures/release-1/assay.toml")).value()));
    const CheckResult result = check(cooked);
    EXPECT_EQ(result.violations.at(0).kind, Violation::Kind::unique);
    EXPECT_EQ(std::ranges::count(result.warnings, "lead", &Warning::subject), 0);
}

/// The first release cooked this as its default.
const std::string released_memories = "max_memories = 32";

TEST(Release1, TheWorldOpensInMidScript) {
    World world(room_from(hamlet_text()));
    const Room& room = world.room();
    EXPECT_EQ(cook(must(read_cooked_room(fixture_bytes("hamlet.cooked")))),
              cook(room_from(replaced(hamlet_text(), "[minds]", "[minds]\n" + released_memories))));
    must(world.restore(fixture_bytes("hamlet.save")));
    const ActorId hauler = room.find_actor("villager_2");
    EXPECT_EQ(std::tuple(world.tick(), world.hash(), world.load(hauler), world.need(hauler, NeedId{0}).parts),
              std::tuple(21, 0x665BA07AFD7E7632U, 8, 2333));
    EXPECT_EQ(std::pair(room.cast().name_of(world.task(hauler).offer), world.task(hauler).step),
              std::pair(std::string("stump.stack"), Count{1}));
    const Replay replay = must(Replay::read(fixture_bytes("hamlet.replay")));
    EXPECT_TRUE(replay.is_from_earlier_version());
    EXPECT_EQ(replay.world_at(1000).hash(), 0x6E57404D8192125BU);
}

TEST(Release1, TheCastAndTheSaveOfItsMindsOpenWhole) {
    const Cast cast = must(read_cooked_cast(fixture_bytes("lodge.cooked")));
    const std::string source = "minds." + released_memories + "\n" + fixture_text("lodge.toml");
    Scratch scratch;
    EXPECT_EQ(cook(cast), cook(load_cast(scratch.write("lodge.toml", source)).value()));
    Minds minds = Minds::create(cast).value();
    must(minds.restore(fixture_bytes("lodge.save")));
    EXPECT_EQ(std::tuple(minds.tick(), minds.need(ActorId{0}, NeedId{0}).parts, minds.hash()),
              std::tuple(4, 4200, 0xBF8EEDC448FBFD7FU));
}

TEST(Release1, TheStoryOpensWithItsPromptsAndMemories) {
    World world(room_from(fixture_text("fair.toml")));
    const Room& room = world.room();
    EXPECT_EQ(cook(must(read_cooked_room(fixture_bytes("fair.cooked")))), cook(room));
    must(world.restore(fixture_bytes("fair.save")));
    EXPECT_EQ(std::pair(world.tick(), world.hash()), std::pair(Tick{62}, std::uint64_t{0xBD019C3F55A42A58U}));
    const Prompt prompt = world.prompts().at(0);
    EXPECT_EQ(std::tuple(room.name_of(prompt.event), prompt.deadline), std::tuple("adopt", 63));
    const Recollection memory = world.recall(room.find_actor("calf")).at(0);
    EXPECT_EQ(std::tuple(memory.text, memory.tick), std::tuple("goer_4 has 5 coins", 49));
    const Replay replay = must(Replay::read(fixture_bytes("fair.replay")));
    EXPECT_TRUE(replay.is_from_earlier_version());
    EXPECT_EQ(replay.world_at(1000).hash(), 0xE7345AEED995B91AU);
}

TEST(Release1, TheSocietyOfMindsOpensWhole) {
    const Cast cast = must(read_cooked_cast(fixture_bytes("salon.cooked")));
    const std::string source =
        replaced(fixture_text("salon.toml"), "idle = 2", "idle = 2, " + released_memories);
    Scratch scratch;
    EXPECT_EQ(cook(cast), cook(load_cast(scratch.write("salon.toml", source)).value()));
    Minds minds = Minds::create(cast).value();
    must(minds.restore(fixture_bytes("salon.save")));
    EXPECT_EQ(std::tuple(minds.tick(), minds.relation(ActorId{0}, RelationId{0}, ActorId{1}),
                         minds.recall(ActorId{0}).size(), minds.hash()),
              std::tuple(30, 18, 2, 0x7C9C5E65582E2F04U));
}

TEST(Release1, NoEarlierFormatIsRead) {
    const Bytes cooked = fixture_bytes("workshop.cooked");
    const ByteView body = must(unseal(Format::cooked, cooked)).rest();
    EXPECT_THAT(error_of(read_cooked_room(seal(Format::cooked, body, 4))),
                testing::HasSubstr("no release had format 4"));
}

Bytes of_format_6(const std::string& name) {
    return fixture_bytes("../format-6/" + name);
}

TEST(Format6, TheWorldsReplaysMatch) {
    for (const std::string name : {"hamlet.replay", "fair.replay"}) {
        const Replay replay = must(Replay::read(of_format_6(name)));
        EXPECT_FALSE(replay.verify()) << name;
        EXPECT_FALSE(replay.is_from_earlier_version()) << name;
    }
}

TEST(Format6, TheCookedStoryAndTheSavesOpenWhole) {
    for (const std::string stem : {"hamlet", "fair"}) {
        const Replay replay = must(Replay::read(of_format_6(stem + ".replay")));
        World world(stem == "fair" ? must(read_cooked_room(of_format_6("fair.cooked")))
                                   : room_from(hamlet_text()));
        EXPECT_EQ(cook(world.room()), cook(replay.room())) << stem;
        must(world.restore(of_format_6(stem + ".save")));
        EXPECT_EQ(world.hash(), replay.world_at(500).hash()) << stem;
    }
}

}  // namespace
}  // namespace steelyard::test
