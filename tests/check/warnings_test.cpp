// A room for each warning: its message, and that it ends when the room is mended or silences it.
#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/checked.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Case {
    std::string warning;
    std::string message;
    std::string from;
    std::string to;
};

void expect_only(const Room& room, const Case& expected) {
    EXPECT_THAT(warnings_of(room), ElementsAre(expected.warning));
    EXPECT_THAT(checked_text(room), HasSubstr(expected.message));
    EXPECT_EQ(check(room).verdict(), Verdict::ok);
}

void expect_warning(const std::string& text, const Case& expected) {
    expect_only(room_from(text), expected);
    const Room mended = room_from(replaced(text, expected.from, expected.to));
    EXPECT_THAT(warnings_of(mended), IsEmpty());
    EXPECT_EQ(check(mended).verdict(), Verdict::ok);
    const auto silencing = [&](const std::string& what) {
        return must(read_cooked_room(cook(room_from(text + "\nexpect.silence = ['" + what + "']"))));
    };
    const std::string name = expected.warning.substr(0, expected.warning.find(':'));
    EXPECT_THAT(warnings_of(silencing(name)), IsEmpty());
    EXPECT_THAT(warnings_of(silencing(expected.warning.ends_with(':') ? name : expected.warning)), IsEmpty());
    EXPECT_THAT(warnings_of(silencing(name == "starts_on" ? "skippable" : "starts_on")),
                ElementsAre(expected.warning));
}

const std::string with_body =
    replaced(sanctum, "equals = 8", "at_least = 8, include_avatar = true, latch = true") +
    "player.weight = 70\n";

TEST(Warnings, DeadEnd) {
    expect_warning(sanctum + "reset = 'hall'\nthings.curse = { weight = 150, at = 'hall', keep = true }",
                   {"dead_end:curse",
                    "Warning dead_end:curse. Only a reset rescues the dead end after 1 action: taking curse "
                    "cannot be undone (line 12):\n      take curse   ← fatal",
                    "keep = true", "keep = false"});
    expect_warning(replaced(sanctum, "equals = 8", "equals = 8, latch = true") +
                       "reset = 'hall'\nthings.coin = { weight = 0, at = 'player' }\n"
                       "vars.paid.max = 2\nactions.pay = { spend.coin = 1, set.paid = 'paid + 1' "
                       "}\ngoal.when = 'paid >= 2'",
                   {"dead_end:", "The room cannot be won without a reset", "paid >= 2", "paid >= 1"});
}

TEST(Warnings, Destructible) {
    expect_warning(
        replaced(sanctum, "equals = 8", "equals = 7, after = 'true'") +
            "restart = true\nactions.melt.spend = { small = 1 }",
        {"destructible:small",
         "small can be destroyed when it is needed, after 2 actions; only a restart rescues that dead end",
         "small = 1", "medium = 1"});
}

TEST(Warnings, SilencingOneOfTwoAlikeThingsLeavesTheOther) {
    const std::string room =
        replaced(replaced(sanctum, "weight = 2", "weight = 3"), "equals = 8", "equals = 6") +
        "reset = 'hall'\npits.well.at = 'hall'\n";
    EXPECT_THAT(warnings_of(room_from(room)), ElementsAre("destructible:small"));
    EXPECT_THAT(warnings_of(room_from(room + "expect.silence = 'destructible:small'")),
                ElementsAre("destructible:medium"));
}

TEST(Warnings, BodyWeight) {
    expect_warning(with_body,
                   {"body_weight:pedestal", "The player's own weight can trip pedestal after walking alone",
                    "include_avatar = true", "include_avatar = false"});
    // Where the things alone cannot do it, the body is part of the puzzle.
    EXPECT_THAT(warnings_of(room_from(replaced(with_body, "at_least = 8", "at_least = 78"))), IsEmpty());
}

TEST(Warnings, CarriedThings) {
    const Case expected{"carried_things:pedestal",
                        "What the player carries can trip pedestal after 1 action: ore", "pans.plate = {",
                        "pans.plate = { accepts = ['medium', 'large'],"};
    expect_warning(sanctum + "things.ore = { weight = 4, count = 2, at = 'player' }", expected);
    expect_warning(sanctum + "things.ore.weight = 4\nplayer.may_carry = { ore = [0, 2] }", expected);
    expect_warning(
        replaced(replaced(with_body, "weight = 70", "weight = 0"), "latch", "include_load = true, latch"),
        {"carried_things:pedestal", "after 2 actions: medium and large", "include_load = true",
         "include_load = false"});
}

TEST(Warnings, StartsOn) {
    expect_warning(
        sanctum + "things.slab = { weight = 8, at = 'plate' }",
        {"starts_on:pedestal", "pedestal is on at the start (line 8)", "at = 'plate'", "at = 'hall'"});
}

TEST(Warnings, Skippable) {
    const std::string room =
        sanctum + "doors.hatch = { between = ['hall', 'vault'], open = 'player.has(small)' }";
    expect_warning(
        room, {"skippable:pedestal",
               "A solution of 1 action never turns pedestal on (line 8):\n      take small → hatch opens",
               "player.has(small)", "player.has(small) and pedestal"});
    // A scale that is there to be kept off is no puzzle.
    EXPECT_THAT(warnings_of(room_from(sanctum +
                                      "scales.alarm = { pan = 'plate', at_least = 9 }\ngoal.lose = 'alarm'")),
                IsEmpty());
}

TEST(Warnings, MixedWeights) {
    const std::string room =
        replaced(sanctum, "weight = 5,", "weight = 5, hidden = true,") + "legend.things = ['small']";
    expect_warning(room, {"mixed_weights:large",
                          "Hidden and shown weights are mixed: large hides, unlike medium (line 6)",
                          "['small']", "['small', 'medium']"});
}

TEST(Warnings, ManyThings) {
    std::string room = sanctum;
    for (const char* name : {"a", "b", "c", "d"}) {
        room.append("things.").append(name).append(" = { weight = 20, at = 'hall' }\n");
    }
    expect_warning(room, {"many_things:pedestal", "pedestal has 7 things to choose from",
                          "things.d = { weight = 20", "things.d = { weight = 0"});
}

TEST(Warnings, ManyTargets) {
    expect_warning(replaced(sanctum, "equals = 8", "equals = 8, after = 'b'") +
                       "scales.a = { pan = 'plate', equals = 2, latch = true }\n"
                       "scales.b = { pan = 'plate', equals = 7, latch = true, after = 'a' }",
                   {"many_targets:plate", "plate has three or more targets, from pedestal, a and b",
                    "equals = 7", "equals = 8"});
}

TEST(Warnings, OfZones) {
    Scratch scratch;
    const std::string member =
        replaced(sanctum, "pans.plate = {", "pans.plate = { accepts = ['medium', 'large'],") +
        "restart = true\n";
    const std::string sound =
        replaced(member, "things.small  = { weight = 2, at = \"hall\" }", "") + "legend.unit = 'stone'\n";
    const auto zone = [&](const std::string& first, const std::string& second, const std::string& more = "") {
        scratch.write("first.toml", first);
        scratch.write("second.toml", second);
        return room_from("format = 1\nrestart = false\nrooms = ['first.toml', 'second.toml']\n" + more,
                         scratch.path("zone.toml"));
    };
    EXPECT_THAT(warnings_of(zone(sound, sound)), IsEmpty());
    const std::string hiding = replaced(sound, "equals = 8", "equals = 8, hidden = true");
    expect_only(zone(hiding, sound),
                {"first_scale_hidden:first.pedestal",
                 "first.pedestal is the zone's first scale, and hides its weights", "", ""});
    EXPECT_THAT(warnings_of(zone(sound, hiding)), IsEmpty());
    const std::string bare = replaced(sound, "legend.unit = 'stone'", "");
    expect_only(zone(bare, sound), {"no_legend:first.pedestal",
                                    "first has no legend (" + scratch.path("first.toml") + ":8)", "", ""});
    EXPECT_THAT(warnings_of(zone(sound, bare)), IsEmpty());
    const std::string other = replaced(sound, "'stone'", "'pound'");
    expect_only(zone(sound, other),
                {"mixed_units:second", "The unit is 'stone' in first, but 'pound' in second", "", ""});

    // A room silences only its own, and the zone any.
    EXPECT_THAT(warnings_of(zone(bare + "expect.silence = 'no_legend'", sound)), IsEmpty());
    EXPECT_THAT(warnings_of(zone(bare, sound + "expect.silence = 'no_legend'")),
                ElementsAre("no_legend:first.pedestal"));
    EXPECT_THAT(warnings_of(zone(sound, other, "expect.silence = 'mixed_units:second'")), IsEmpty());
    EXPECT_THAT(warnings_of(zone(replaced(sound, "equals = 8", "equals = 8, latch = true"),
                                 replaced(sound, "accepts = ['medium', 'large'],", ""))),
                ElementsAre("carried_things:second.pedestal"));
}

TEST(Warnings, ASearchThatIsCutShortSaysSoAndChangesNoVerdict) {
    const std::string room = sanctum + "reset = 'hall'\npits.chasm.at = 'hall'";
    const CheckResult cut = check(room_from(room), {.review_moves = 10});
    EXPECT_EQ(cut.verdict(), Verdict::ok);
    EXPECT_THAT(cut.warnings, IsEmpty());
    EXPECT_THAT(checked_text(room, {.review_moves = 10}),
                HasSubstr("The search for dead_end and destructible was cut short"));
    EXPECT_THAT(check(room_from(room)).cut_short, IsEmpty());
}

TEST(Warnings, FailOnlyUnderStrictAndTheGoodExamplesHaveNone) {
    EXPECT_EQ(steelyard({"check", case_file("pit-with-reset")}).status, 0);
    EXPECT_EQ(steelyard({"check", "--strict", case_file("pit-with-reset")}).status, 1);
    for (const char* folder : {"rooms", "rules", "zones", "tiled"}) {
        // The twelve coins are too slow for a build that is not optimised.
        if (is_brief() && std::string_view(folder) == "rules") continue;
        const ProgramRun run = steelyard({"check", "--strict", (project_path("examples") / folder).string()});
        EXPECT_EQ(run.status, 0) << run.out;
        EXPECT_EQ(run.out.find("cut short"), std::string::npos) << run.out;
    }
}

}  // namespace
}  // namespace steelyard::test
