// What rules read and write, and which engines accept them.

#include "check/model/rule_analysis.hpp"

#include <gmock/gmock.h>

#include "check/moves/quiet_moves.hpp"
#include "check/review/scale_uses.hpp"
#include "check/sweep/sweep.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"

namespace steelyard::test {
namespace {

using search::RuleAnalysis;
using testing::Contains;
using testing::IsEmpty;

const std::string plain_hall = R"(format = 1
areas = ["hall", "yard"]
player = { at = "hall", weight = 50 }
things = { gem = { weight = 1, at = "hall" }, key = { weight = 0, at = "hall" } }
pans.plate.at = "hall"
scales.gauge = { pan = "plate", at_least = 1 }
doors.gate = { between = ["hall", "yard"], open = "gauge" }
vars.bell = {}
goal.reach = "yard"
)";

RuleAnalysis analysis_of(const std::string& more) {
    return RuleAnalysis(RoomData::of(room_from(plain_hall + more)));
}

TEST(RuleAnalysis, SeesWhatEveryKindOfRuleReads) {
    EXPECT_THAT(analysis_of("").reads.things, IsEmpty());
    for (const char* rule :
         {"signals.s = 'key.count'", "expect.never = ['player.has(key)']",
          "expect.allow_stuck = 'yard.has(key)'", "actions.a.if = 'key.count'",
          "actions.a.add.bell = 'key.count'", "actions.a.spend.key = 1", "goal.lose = 'key.count > 1'",
          "vars.fuse = { start = 1, loses = { while = 'key.count' } }"}) {
        EXPECT_THAT(analysis_of(rule).reads.things, Contains(ThingId{1})) << rule;
    }
    EXPECT_FALSE(analysis_of("").reads.load);
    EXPECT_TRUE(analysis_of("signals.s = 'player.speed'").reads.load);
    const RuleAnalysis weighs_the_player =
        analysis_of("scales.s = { pan = 'plate', equals = 1, include_avatar = true }");
    EXPECT_THAT(weighs_the_player.reads.actors_on, Contains(PanId{0}));
}

TEST(RuleAnalysis, SeesWhatEffectsAndDecaysWrite) {
    EXPECT_THAT(analysis_of("actions.a.if = 'bell'").writes.vars, IsEmpty());
    EXPECT_THAT(analysis_of("actions.a.set.bell = 1").writes.vars, Contains(VarId{0}));
    EXPECT_THAT(analysis_of("vars.fuse = { start = 1, loses = 1 }").writes.vars, Contains(VarId{1}));
    EXPECT_THAT(analysis_of("actions.a.spawn.gem = 'plate'").writes.pans, Contains(PanId{0}));
}

TEST(RuleAnalysis, ASweepTakesOnlyWhatItLists) {
    const auto can_be_swept = [](const std::string& text) {
        const World world(room_from(text));
        return can_sweep(search::Model(world, search::Headroom(2, 2)), {.allow_reset = true});
    };
    EXPECT_TRUE(can_be_swept(plain_hall + "actions.a = { add = { bell = 1 }, go = 'yard' }"));
    for (const char* rule :
         {"reset = 'hall'", "actions.a.spend.key = 1", "pans.ledge = { at = 'yard', throw_from = 'hall' }",
          "pits.hole = { at = 'hall', fills = true }", "modifiers.m.capacity = 1",
          "vars.fuse = { start = 1, loses = 1 }"}) {
        EXPECT_FALSE(can_be_swept(plain_hall + rule)) << rule;
    }
    EXPECT_FALSE(can_be_swept(replaced(plain_hall, "weight = 50", "slots = 1")));
}

TEST(RuleAnalysis, ShortcutsTakeOnlyWhatTheyList) {
    const Room sound = room_from(plain_hall);
    RuleAnalysis rules(RoomData::of(sound));
    EXPECT_TRUE(search::QuietMoves::accepts(rules));
    EXPECT_TRUE(is_plainly_needed(RoomData::of(sound), rules, ScaleId{0}));
    rules.mechanics.add(Mechanic::systems);
    EXPECT_FALSE(search::QuietMoves::accepts(rules));
    EXPECT_FALSE(is_plainly_needed(RoomData::of(sound), rules, ScaleId{0}));
}

TEST(RuleAnalysis, AMoveThatChangesOnlyALevelIsNoticed) {
    // The gem leaves the scale off, so only its level tells that the gem is there.
    const std::string heavy = replaced(plain_hall, "at_least = 1", "at_least = 2");
    const std::string by_level = replaced(heavy, "open = \"gauge\"", "open = 'gauge.level == 50'");
    EXPECT_EQ(check(room_from(heavy)).verdict(), Verdict::unsolvable);
    EXPECT_EQ(check(room_from(by_level)).verdict(), Verdict::ok);
    const std::string trap =
        "scales.trap = { pan = 'plate', at_least = 0, latch = true, after = 'gauge.level' }\n";
    EXPECT_EQ(check(room_from(by_level + trap + "expect.never = ['trap']")).verdict(), Verdict::violated);
}

TEST(RuleAnalysis, ATermThatNoEngineKnowsLeavesTheRoomUndecided) {
    const Room sound = room_from(plain_hall);
    ASSERT_EQ(check(sound).verdict(), Verdict::ok);
    RoomContent content{RoomData::of(sound), *RoomData::of(sound).notes};
    content.signals.add({"late", Expression{make_term(TermKind::hour)}});
    EXPECT_EQ(check(RoomData::make(content)).verdict(), Verdict::undecided);
}

}  // namespace
}  // namespace steelyard::test
