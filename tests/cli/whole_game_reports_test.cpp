// How the reports word what only the check of a large game gives. The results are edited to be such.

#include <gmock/gmock.h>

#include "report/advice.hpp"
#include "report/json.hpp"
#include "report/wording.hpp"
#include "support/checked.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

report::CheckedRoom checked_room_of(const Room& room) {
    return {"room.toml", {}, room, {}, check(room)};
}

report::CheckedRoom with_longer_traces(report::CheckedRoom checked) {
    CheckResult& result = checked.result;
    if (result.solution) result.solution->is_shortest = false;
    if (result.softlock) result.softlock->is_shortest = false;
    for (Softlock& softlock : result.softlocks) softlock.trace.is_shortest = false;
    for (Violation& violation : result.violations) violation.trace.is_shortest = false;
    for (Warning& warning : result.warnings) {
        if (warning.trace) warning.trace->is_shortest = false;
        if (warning.dead_end) warning.dead_end->trace.is_shortest = false;
    }
    return checked;
}

report::Json room_json_of(const report::CheckedRoom& checked) {
    return report::Json::parse(report::check_json({{checked}, {}})).at("rooms").at(0);
}

std::vector<std::string> advice_at_a_limit(report::CheckedRoom checked, bool wants_shortest) {
    checked.result.stopped_by = SearchLimits::Kind::moves;
    checked.wants_shortest = wants_shortest;
    return report::texts_of(report::advice_for(checked), [](const report::Remark& one) { return one.text; });
}

TEST(LongerTraces, AreMarkedInTheJson) {
    for (const auto& [stem, trace] : {std::pair{"pit", "/solution"},
                                      {"pit", "/softlock"},
                                      {"pit", "/softlocks/0"},
                                      {"pockets", "/violations/0"},
                                      {"pit-with-reset", "/warnings/0"}}) {
        const report::CheckedRoom checked = checked_room_of(case_room(stem));
        const report::Json::json_pointer field(std::string(trace) + "/shortest");
        EXPECT_EQ(room_json_of(checked).at(field), true) << trace;
        EXPECT_EQ(room_json_of(with_longer_traces(checked)).at(field), false) << trace;
    }
}

TEST(LongerTraces, AreNeverCalledShortestOrNearest) {
    for (const char* const stem : {"pit", "pit-with-reset"}) {
        report::CheckedRoom checked = checked_room_of(case_room(stem));
        checked.result.has_more_causes = true;
        const auto reports = [](const report::CheckedRoom& one) {
            const report::CheckedRooms all{{one}, {}};
            return std::vector{report::check_text(one, true), report::check_html(all),
                               report::check_sarif(all), report::check_junit(all)};
        };
        const auto exact = AllOf(HasSubstr("A shortest solution"), HasSubstr("the nearest 20 ways"));
        EXPECT_THAT(reports(checked),
                    ElementsAre(exact, exact, HasSubstr("the nearest 20 ways"), testing::_));
        const std::vector<std::string> longer = reports(with_longer_traces(checked));
        EXPECT_THAT(longer, testing::Each(Not(testing::ContainsRegex("shortest|fewest|nearest"))));
        EXPECT_THAT(longer[0],
                    AllOf(HasSubstr("A solution (there may be a shorter one):"), HasSubstr("Only 20 ways")));
    }
}

TEST(LongerTraces, GetAdviceOnlyWhereSomethingDemandsTheShortest) {
    const std::string raise = "Raise --max-moves";
    const report::CheckedRoom plain = checked_room_of(room_from(sanctum));
    EXPECT_THAT(advice_at_a_limit(plain, true), ElementsAre(raise));
    EXPECT_THAT(advice_at_a_limit(with_longer_traces(plain), false), ElementsAre(raise));
    EXPECT_THAT(advice_at_a_limit(with_longer_traces(plain), true),
                ElementsAre(StartsWith("Drop --shortest, to get a verdict"), raise));

    const report::CheckedRoom met = checked_room_of(room_from(sanctum + "expect.min_actions = 4"));
    const auto minimum =
        HasSubstr("min_actions, which needs the shortest solution: one of 4 actions was found");
    EXPECT_THAT(advice_at_a_limit(met, false), ElementsAre(raise));
    EXPECT_THAT(advice_at_a_limit(with_longer_traces(met), false), ElementsAre(minimum, raise));
    EXPECT_THAT(advice_at_a_limit(with_longer_traces(met), true),
                ElementsAre(minimum, StartsWith("Drop --shortest as well"), raise));

    const report::CheckedRoom failed = checked_room_of(room_from(sanctum + "expect.min_actions = 5"));
    EXPECT_THAT(advice_at_a_limit(with_longer_traces(failed), false), ElementsAre(raise));
}

TEST(ShortestOption, GivesShortestTraces) {
    const ProgramRun run = steelyard({"check", "--shortest", "--json", case_file("pit")});
    const report::Json room = report::Json::parse(run.out).at("rooms").at(0);
    EXPECT_EQ(room.at("solution").at("shortest"), true);
    EXPECT_EQ(room.at("softlock").at("shortest"), true);
}

TEST(CoveredStates, AreExactInTheJsonAndReadableInTheText) {
    report::CheckedRoom checked = checked_room_of(room_from(sanctum));
    checked.result.states = 1234;
    checked.result.covered.clear();
    EXPECT_EQ(room_json_of(checked).at("covered"), nullptr);
    EXPECT_THAT(report::check_text(checked, false), HasSubstr("4 actions, 1,234 states)"));

    checked.result.covered = "41538374868278621028243970633760768";
    EXPECT_EQ(room_json_of(checked).at("covered"), checked.result.covered);
    EXPECT_EQ(room_json_of(checked).at("states"), 1234);
    EXPECT_THAT((std::vector{report::check_text(checked, false), report::check_html({{checked}, {}})}),
                testing::Each(HasSubstr("4 actions, about 4.2 × 10^34 states covered, 1,234 held")));
}

TEST(CoveredStates, AreRoundedOnlyPastFifteenDigits) {
    EXPECT_EQ(report::large_number("7"), "7");
    EXPECT_EQ(report::large_number("999999999999999"), "999,999,999,999,999");
    EXPECT_EQ(report::large_number("1000000000000000"), "about 1.0 × 10^15");
    EXPECT_EQ(report::large_number("994" + std::string(400, '9')), "about 9.9 × 10^402");
    EXPECT_EQ(report::large_number("995" + std::string(400, '0')), "about 1.0 × 10^403");
}

TEST(ProgressText, SaysWhatIsKnownSoFar) {
    EXPECT_EQ(report::progress_text({1, 2000}), "checking: 1 state, 2,000 moves");
    EXPECT_THAT(report::progress_text({.has_solution = true}),
                StartsWith("can be won; looking for faults: "));
    for (const bool can_be_won : {false, true}) {
        EXPECT_THAT(report::progress_text({.has_solution = can_be_won, .has_verdict = true}),
                    StartsWith("verdict settled; explaining: "));
    }
}

TEST(TimeLimit, IsNotBlamedForWhatSomethingElseStopped) {
    const Room room = room_from(sanctum);
    const auto [result, timed_out_after] =
        report::check_within(report::Seconds(0), room, {.is_interrupted = [] { return true; }});
    EXPECT_EQ(result.stopped_by, SearchLimits::Kind::interrupted);
    EXPECT_FALSE(timed_out_after);

    report::CheckedRoom checked = checked_room_of(room);
    checked.result.stopped_by = SearchLimits::Kind::states;
    checked.timed_out_after = report::Seconds(5);
    EXPECT_EQ(room_json_of(checked).at("limit"), "states");
    EXPECT_THAT(report::check_text(checked, false),
                AllOf(HasSubstr("Raise --max-states"), Not(HasSubstr("Time ran out"))));
}

TEST(TimeLimit, IsNamedInAnExplanationThatItMayHaveCutShort) {
    report::CheckedRoom checked = checked_room_of(case_room("pit"));
    checked.result.softlocks.front().impasse.is_whole = false;
    checked.timed_out_after = report::Seconds(0.25);
    EXPECT_THAT(report::check_text(checked, false),
                AllOf(HasSubstr("before --max-seconds or --review-moves ran out"),
                      HasSubstr("Time ran out after 0.25 seconds. The verdict stands")));
}

}  // namespace
}  // namespace steelyard::test
