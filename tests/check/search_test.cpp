#include <algorithm>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "check/search/state_table.hpp"
#include "report/check_report.hpp"
#include "support/answers.hpp"
#include "support/endless_room.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using Limit = SearchLimits::Kind;

/// A hall with a pan, whose goal is a weight on it.
Room hall(const std::string& things, int goal, const std::string& more = "") {
    return room_from(
        fmt::format("format = 1\nareas = ['hall']\nplayer.at = 'hall'\npans.pan.at = 'hall'\n"
                    "goal.when = 'pan.weight == {}'\n{}\n[things]\n{}",
                    goal, more, things));
}

std::string single_things(int count, int first_weight, int step) {
    std::string things;
    for (int index = 0; index < count; ++index) {
        things += fmt::format("t{} = {{ weight = {}, at = 'hall' }}\n", index, first_weight + (index * step));
    }
    return things;
}

/// A hall that is won in two actions, and has more states than any engine can follow.
Room endless_hall(const std::string& more = "") {
    return room_from(endless_stirring +
                     "things.crate = { weight = 1, at = 'hall' }\npans.pan.at = 'hall'\ngoal.when = "
                     "'pan.weight == 1 and x != 2'\n" +
                     more);
}

TEST(Reductions, AlikeThingsAreMergedButStillTakeAnActionEach) {
    const CheckResult result = check(hall(single_things(30, 1, 0), 30));
    EXPECT_EQ(answers_of(result), Answers{60});
    EXPECT_EQ(result.states, 31 * 32 / 2);
}

TEST(Reductions, ThingsThatNoRuleNoticesCostNothing) {
    const std::string crate = "crate = { weight = 1, at = 'hall' }\n";
    EXPECT_EQ(check(hall(crate + "note = { weight = 0, count = 1000000, at = 'hall' }", 1)).states,
              check(hall(crate, 1)).states);
}

TEST(Reductions, FreeWalkingIsOneState) {
    const std::string field = repeated(repeated(".", 200) + "\n", 200);
    const CheckResult result = check(
        room_from("format = 1\nplayer.at = '0,0'\ngoal.reach = '199,199'\nmap = '''\n" + field + "'''"));
    EXPECT_EQ(result.states, 2);
    EXPECT_EQ(result.solution.value_or(Trace{}).commands.size(), 398);
}

TEST(Reductions, ASpareBlockMayGoWhereItCanNeverReachThePan) {
    const Room room = room_from(R"(
        format = 1
        restart = true
        map = "@a...\n#.###\n#a###\n#P###"
        player.at = "@"
        things.box = { weight = 1, at = "a", push = true }
        pans.pan.at = "P"
        scales.scale = { pan = "pan", at_least = 1 }
        goal = { when = "scale", reach = "1,2" }
    )");
    EXPECT_EQ(answers_of(check(room)), Answers{2});
}

TEST(Reductions, ABlockMayPassItsPanWheneverTheRulesGiveThatAPoint) {
    // The second push takes the block to the last cell, from which it can never come back.
    const auto answers = [](const std::string& rules) {
        return answers_of(
            check(room_from("format = 1\nrestart = true\nmap = '@aP.'\nplayer = { at = '@', weight = 1 }\n"
                            "things.box = { weight = 1, at = 'a', push = true }\npans.pan.at = "
                            "'P'\nscales.s.pan = 'pan'\nscales.s.at_least = 1\n" +
                            rules)));
    };
    const std::string on_the_pan = "goal = { when = 's', reach = 'pan' }\n";
    EXPECT_EQ(answers(on_the_pan), Answers{});
    EXPECT_EQ(answers(on_the_pan + "scales.s.latch = true"), Answers{2});
    EXPECT_EQ(answers(on_the_pan + "scales.s.hysteresis = 1"), Answers{2});
    EXPECT_EQ(answers(on_the_pan + "scales.s.include_avatar = true"), Answers{2});
    EXPECT_EQ(answers("goal = { when = 's or true', reach = 'pan' }"), Answers{2});
    EXPECT_EQ(answers("goal = { when = 'not s and true', reach = 'pan' }"), Answers{2});
    EXPECT_EQ(
        answers(
            "goal.when = 's and v'\nreset = '@'\nvars.v = {}\nactions.mark = { at = 'pan', set.v = '1' }"),
        Answers{5});
    EXPECT_EQ(answers("goal.when = 's and false'\nexpect.never = ['player.at(pan)']").violations.size(), 1);
}

TEST(Reductions, AWeightlessThingThatStartsInADoorwayHoldsItOpen) {
    const Room room = room_from(
        "format = 1\nmap = '@DX'\nplayer.at = '@'\ngoal.reach = 'X'\n"
        "doors.gate = { at = 'D', open = 'false' }\nthings.leaf = { weight = 0, at = 'D' }");
    EXPECT_EQ(answers_of(check(room)), (Answers{0, 1}));
}

TEST(Reductions, KeysWidenAsThingsAreSpawned) {
    const Room room =
        hall("coin = { weight = 1 }", 70, "actions.mint = { if = 'coin.count < 70', spawn.coin = 'pan' }");
    const CheckResult result = check(room);
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(answers_of(result), Answers{70});
}

TEST(Limits, EachEndsTheSearchAsUndecided) {
    const Room room = endless_hall();
    const std::vector<std::pair<SearchLimits, Limit>> cases{{{.states = 5000}, Limit::states},
                                                            {{.memory = 200'000}, Limit::memory},
                                                            {{.moves = 20'000}, Limit::moves}};
    for (const auto& [limits, kind] : cases) {
        const CheckResult result = check(room, {limits});
        EXPECT_EQ(result.verdict(), Verdict::undecided);
        EXPECT_EQ(result.stopped_by, kind);
        EXPECT_EQ(answers_of(result), Answers{2});
        EXPECT_FALSE(result.has_fault());
    }
    EXPECT_EQ(check(room, {{.memory = 1}}).stopped_by, Limit::memory);
}

TEST(Limits, LongExpressionsMakeAMoveCountForMore) {
    const auto states_until_stopped = [](std::size_t terms) {
        const std::string counter =
            "vars.n.max = 1000000\nactions.up.set.n = 'n + 1" + repeated(" + 0", terms) + "'";
        return check(hall("", 1, counter), {{.moves = 10'000}}).states;
    };
    EXPECT_GT(states_until_stopped(0), 50 * states_until_stopped(5000));
}

TEST(Limits, ARoomWithEndlessThingsIsUndecided) {
    const Room room = hall("coin = { weight = 1 }", 1, "actions.mint.spawn.coin = 'hall'");
    EXPECT_EQ(check(room, {{.states = 20'000}}).verdict(), Verdict::undecided);
}

TEST(Limits, OneThatIsReachedAfterTheLastAnswerDoesNotCount) {
    const Room room =
        hall("a = { weight = 1, at = 'player' }\n" + single_things(9, 2, 1), 1, "restart = true");
    const CheckResult result = check(room, {{.states = 4}});
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(result.states, 4);
}

TEST(Limits, AFaultThatWasProvedBeforeOneIsKept) {
    const CheckResult result = check(endless_hall("expect.min_actions = 3"), {{.states = 5000}});
    EXPECT_EQ(result.verdict(), Verdict::undecided);
    EXPECT_TRUE(result.has_fault());
}

TEST(Limits, ANearSoftlockIsFoundWhileANeverIsStillOpen) {
    const std::string trap =
        "vars.broken = {}\nactions.smash.set.broken = '1'\nvars.n.max = 1000000\n"
        "actions.count = { if = 'not broken', set.n = 'n + 1' }\nexpect.never = ['n < 0']\n"
        "actions.fill = { if = 'not broken and coin.count == 0', spawn.coin = 'pan' }";
    const CheckResult result = check(hall("coin.weight = 1", 1, trap), {{.states = 5000}});
    EXPECT_EQ(result.verdict(), Verdict::undecided);
    EXPECT_EQ(answers_of(result), (Answers{1, 1}));
}

TEST(Check, NoResetTakesAwayResetAndRestartButNotALossesRestart) {
    EXPECT_EQ(answers_of(check(case_room("pit-with-reset"), {.no_reset = true})), (Answers{4, 2}));
    EXPECT_EQ(check(case_room("map-step-through"), {.no_reset = true}).verdict(), Verdict::softlock);
    EXPECT_EQ(check(case_room("river"), {.no_reset = true}).verdict(), Verdict::ok);
}

TEST(Check, ReportsProgress) {
    std::vector<std::uint64_t> states;
    const CheckResult result =
        check(hall(single_things(9, 1, 1), 3),
              {.on_progress = [&](const SearchProgress& progress) { states.push_back(progress.states); }});
    ASSERT_GE(states.size(), 2);
    EXPECT_TRUE(std::ranges::is_sorted(states));
    EXPECT_LE(states.back(), result.states);
}

TEST(StateTable, KeysWithTheSameHashStayApart) {
    const CheckOptions options;
    search::SearchMeter meter(options);
    search::StateTable table(128, meter);
    // The hash of {a, b} is mix(mix(a) ^ b), so all of these collide.
    const auto key = [](std::uint64_t index) { return std::array<search::Word, 2>{index, mix(index)}; };
    for (std::uint64_t index = 0; index < 500; ++index) {
        const search::Word hash = table.prepare(key(index));
        ASSERT_EQ(hash, table.prepare(key(0)));
        ASSERT_FALSE(table.find(key(index), hash));
        table.add(key(index), hash);
    }
    for (std::uint32_t index = 0; index < 500; ++index) {
        EXPECT_EQ(table.find(key(index), table.prepare(key(index))).index(), index);
    }
}

TEST(StateTable, KeysThatOutgrowTheirTagsStayApart) {
    const CheckOptions options;
    search::SearchMeter meter(options);
    search::StateTable table(54, meter);
    // These differ only in their top bits, for which a slot has no room once the table has grown.
    const auto key = [](std::uint64_t index) { return std::array<search::Word, 1>{index << 41U}; };
    for (std::uint64_t index = 0; index < 8000; ++index) {
        ASSERT_FALSE(table.find(key(index), table.prepare(key(index))));
        table.add(key(index), table.prepare(key(index)));
    }
    for (std::uint32_t index = 0; index < 8000; ++index) {
        ASSERT_EQ(table.find(key(index), table.prepare(key(index))).index(), index);
    }
}

Room bench_room(const std::string& stem) {
    return load_room(project_path("bench/rooms/" + stem + ".toml")).value();
}

TEST(Threads, ChangeNothingInAReportEvenAtALimit) {
    for (const SearchLimits limits : {SearchLimits{.states = 120'000}, SearchLimits{.moves = 1'500'000}}) {
        for (const std::string stem : {"blocked-exit", "warehouse", "ice-road"}) {
            const Room room = bench_room(stem);
            const auto report_with = [&](std::size_t threads) {
                const CheckResult result =
                    check(room, {.limits = limits, .review_moves = 0, .threads = threads});
                EXPECT_GT(result.states, 70'000);
                return report::check_json({{{stem, {}, room, limits, result}}, {}});
            };
            EXPECT_EQ(report_with(1), report_with(3));
        }
    }
}

TEST(Interruption, LeavesARoomUndecidedWithWhatIsKnown) {
    std::uint64_t states = 0;
    const CheckResult result =
        check(endless_hall(),
              {.on_progress = [&](const SearchProgress& now) { states = std::max(states, now.states); },
               .is_interrupted = [&] { return states > 200'000; }});
    EXPECT_EQ(result.verdict(), Verdict::undecided);
    EXPECT_EQ(result.stopped_by, SearchLimits::Kind::interrupted);
    EXPECT_EQ(actions_in(result.solution), 2);
}

TEST(Floors, AreMergedSoThatEightThingsInACourtyardCanBeProved) {
    const CheckResult result =
        check(bench_room("courtyard"), {.limits = {.states = 400'000}, .review_moves = 0});
    EXPECT_EQ(answers_of(result), Answers{8});
    EXPECT_EQ(result.verdict(), Verdict::ok);
}

TEST(Floors, AreNotMergedForAThingThatLiesInSeveralCells) {
    const Room room = room_from(R"(format = 1
map = "@.c.c.c."
player.at = "@"
things = { coin = { weight = 1, at = "c" }, gem = { weight = 9, at = "1,0" } }
goal.when = "player.has(coin) == 3")");
    EXPECT_EQ(answers_of(check(room)), Answers{3});
}

TEST(Sweeps, HoldEveryStateOfALargeRoomInFarFewerMoves) {
    const CheckResult result =
        check(bench_room("counting-house"), {.limits = {.moves = 20'000'000}, .review_moves = 0});
    EXPECT_EQ(answers_of(result), Answers{16});
    EXPECT_EQ(std::tuple(result.verdict(), result.states), std::tuple(Verdict::ok, 3'373'285));
}

}  // namespace
}  // namespace steelyard::test
