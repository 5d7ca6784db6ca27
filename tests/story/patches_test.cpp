// What is pending in a save never turns into something else after a patch.

#include "story/patches.hpp"

#include <set>

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "support/story.hpp"
#include "world/saves.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string gift = "{ after = 10, text = 'A gift.' }";
const std::string fine = "{ after = 5, text = 'A fine.' }";

Room deal_with(const std::string& follow_ups) {
    return room_from("format = 1\nvars.gold = {}\nevents.deal = { on = 'start', then = [" + follow_ups +
                     "] }");
}

Bytes saved_after(const Room& room, Tick ticks) {
    World world(room);
    run(world, ticks);
    return world.save();
}

/// The first release wrote the same, but with no outlines.
Bytes without_outlines(const Bytes& bytes) {
    Save save = must(unsealed<Save>(Format::save, bytes));
    EXPECT_EQ(std::erase_if(save.rosters, [](const Roster& one) { return one.noun == story::Outline::noun; }),
              1);
    return seal(Format::save, encoded(save));
}

std::vector<std::string> told_after_loading(const Room& room, const Bytes& save) {
    World world(room);
    must(world.restore(save));
    return told(world, 200);
}

TEST(StoryPatches, MayAddRemoveReorderAndRewordFollowUps) {
    const Bytes one = saved_after(deal_with(gift), 2);
    EXPECT_THAT(told_after_loading(deal_with(fine + "," + gift), one), ElementsAre("11 A gift."));
    EXPECT_THAT(told_after_loading(deal_with("{ after = 10, text = 'A present.' }"), one),
                ElementsAre("11 A present."));
    EXPECT_THAT(told_after_loading(deal_with(fine + ", { after = 20, text = 'A gift.', add.gold = 1 }"), one),
                ElementsAre("11 A gift."));

    const Room both = deal_with(fine + "," + gift);
    EXPECT_THAT(told_after_loading(deal_with(gift + "," + fine), saved_after(both, 2)),
                ElementsAre("6 A fine.", "11 A gift."));
    EXPECT_THAT(told_after_loading(deal_with(gift), saved_after(both, 7)), ElementsAre("11 A gift."));
}

TEST(StoryPatches, FollowAFollowUpThatIsWrittenWithinOneThatMoved) {
    const std::string nested = "{ after = 1, text = 'A letter.', then = " + gift + " }";
    const std::string decoy = "{ after = 1, text = 'A summons.', then = " + fine + " }";
    EXPECT_THAT(told_after_loading(deal_with(decoy + "," + nested), saved_after(deal_with(nested), 3)),
                ElementsAre("12 A gift."));
}

TEST(StoryPatches, ThatLeaveAPendingFollowUpInDoubtRefuseTheSaveByName) {
    const Bytes save = saved_after(deal_with(gift), 2);
    for (const std::string& list : {fine, fine + ", { after = 10, text = 'A present.' }"}) {
        EXPECT_THAT(error_of(World(deal_with(list)).restore(save)), HasSubstr("'deal.then'")) << list;
    }
    EXPECT_THAT(told_after_loading(deal_with(fine), saved_after(deal_with(gift), 20)), IsEmpty());
}

TEST(StoryPatches, KeepEachCharacterInItsRoleWhenRolesAreReordered) {
    const std::string duel = R"(format = 1
characters = { hero = {}, villain = {} }
events.meet = { on = "start", roles = ["hero", "villain"], then = { after = 5, text = "{hero} beats {villain}" } }
)";
    EXPECT_THAT(told_after_loading(room_from(replaced(duel, R"("hero", "villain")", R"("villain", "hero")")),
                                   saved_after(room_from(duel), 2)),
                ElementsAre("6 hero beats villain"));
    const std::string renamed =
        replaced(replaced(duel, R"(["hero", "villain"])", "{ a.from = 'hero', b.from = 'villain' }"),
                 "{hero} beats {villain}", "{a} beats {b}");
    EXPECT_THAT(told_after_loading(room_from(renamed), saved_after(room_from(duel), 2)),
                ElementsAre("6 hero beats villain"));
}

TEST(StoryPatches, ThatAddCharactersMakeARoundMissNobodyAndRepeatNobody) {
    const std::string roll = R"(format = 1
budgets.story.per_tick = 24
characters.folk.count = 10
events.call = { on = { start = true, each = true }, text = "{self}" }
)";
    World world(room_from(roll));
    std::vector<std::string> lines = told(world, 2);
    must(world.reload(room_from(replaced(roll, "characters", "characters.new.count = 3\ncharacters"))));
    std::ranges::copy(told(world, 20), std::back_inserter(lines));
    std::set<std::string> called;
    for (const std::string& line : lines) called.insert(line.substr(line.find(" folk")));
    EXPECT_EQ(std::tuple(lines.size(), called.size()), std::tuple(10, 10));
}

TEST(StoryPatches, ThatTakeAwayAnEventsOptionsEndItsPrompt) {
    const std::string asked = "format = 1\nevents.ask = { on = 'start', options.yes = {} }";
    World world(room_from(asked));
    run(world, 2);
    must(world.reload(room_from(replaced(asked, ", options.yes = {}", ""))));
    EXPECT_EQ(run_for<StoryEventLapsed>(world, 1).size(), 1);
    EXPECT_THAT(world.prompts(), IsEmpty());
}

TEST(SavesOfTheFirstRelease, CarryOnWhereTheListIsAsItWas) {
    const Room room = deal_with(fine + "," + gift);
    EXPECT_THAT(told_after_loading(room, without_outlines(saved_after(room, 2))),
                ElementsAre("6 A fine.", "11 A gift."));
}

std::string listed(const std::string& first, const std::string& second) {
    return first + "," + second;
}

TEST(SavesOfTheFirstRelease, AreRefusedByNameWhereTheListHasChanged) {
    const Room patched = deal_with(fine + "," + gift);
    for (const std::string& list : {gift, listed(gift, fine)}) {
        const Bytes save = without_outlines(saved_after(deal_with(list), 2));
        EXPECT_THAT(error_of(World(patched).restore(save)), HasSubstr("'deal.then'")) << list;
    }
}

TEST(SavesOfTheFirstRelease, AreRefusedByNameWhereTheEntriesAroundOneHaveMoved) {
    const auto around = [](int delay, const std::string& inner) {
        return "{ after = " + std::to_string(delay) + ", then = " + inner + " }";
    };
    const std::string late_fine = replaced(fine, "5", "10");
    const std::string asks = "{ after = 1, options.yes = {} }";
    for (const auto& [one, other] : std::vector<std::pair<std::string, std::string>>{
             {around(1, fine), around(1, gift)},
             {around(2, late_fine), around(3, gift)},
             {around(1, around(1, fine)), around(1, around(1, gift))},
             {around(2, asks), around(3, asks)}}) {
        const Room room = deal_with(listed(one, other));
        const Bytes save = without_outlines(saved_after(room, 5));
        EXPECT_THAT(error_of(World(deal_with(listed(other, one))).restore(save)),
                    HasSubstr("'deal.then.then"))
            << one;
        EXPECT_EQ(told_after_loading(room, save), told_after_loading(room, saved_after(room, 5))) << one;
    }
}

TEST(SavesOfTheFirstRelease, CarryOnWhereOnlyADelayHasChanged) {
    const std::string list = "{ after = 1, then = " + fine + " }, { after = 1, then = " + gift + " }";
    EXPECT_THAT(told_after_loading(deal_with(replaced(list, "10", "20")),
                                   without_outlines(saved_after(deal_with(list), 3))),
                ElementsAre("7 A fine.", "12 A gift."));
}

}  // namespace
}  // namespace steelyard::test
