#include "steelyard/session/telemetry.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/checked.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

/// A game with the sanctum's scale on its own physics.
struct Game {
    Game() { note(telemetry.watch(scales, now)); }

    void after(Millis time, EntityId entity, Weight weight) {
        scales.describe(entity, {weight});
        weight > 0 ? static_cast<void>(scales.touch(entity, 0, PanId{0})) : scales.remove(entity);
        scales.advance(250);
        note(telemetry.watch(scales, now += time));
    }

    std::string leaving_after(Millis time) {
        note(telemetry.leave(now += time));
        return log;
    }

    void note(std::span<const TelemetryEvent> events) {
        for (const TelemetryEvent& event : events) log += event.json_line();
    }

    ScaleSet scales = ScaleSet::create({{{"plate"}}, {{"pedestal", ScaleRule::equals(8), "plate"}}}).value();
    Telemetry telemetry{"room"};
    Millis now = 5000;
    std::string log;
};

/// Puts each weight on the pan, a second apart, and leaves two seconds later.
std::string visit(const std::vector<Weight>& weights) {
    Game game;
    EntityId entity = 0;
    for (const Weight weight : weights) game.after(1000, ++entity, weight);
    return game.leaving_after(2000);
}

ProgramRun analysed(const std::string& log, const std::string& form = "--json") {
    Scratch scratch;
    return steelyard(
        {"telemetry", form, scratch.write("room.toml", sanctum), scratch.write("log.jsonl", log)});
}

TEST(Telemetry, AnAttemptHasItsStateItsSumAtAbandonAndItsTimeOnThePan) {
    Game game;
    game.after(9000, 1, 5);
    game.after(1000, 1, 0);
    game.after(4000, 2, 2);
    const std::string log = game.leaving_after(300);
    EXPECT_EQ(std::ranges::count(log, '\n'), 4);
    World world(room_from(sanctum));
    play(world, {"take small", "put small on plate"});
    Json last = Json::parse(log.substr(log.rfind('{')));
    EXPECT_EQ(std::stoull(last.at("state_hash").get<std::string>(), nullptr, 16),
              world.readout(ScaleId{0}).state_hash);
    last.erase("state_hash");
    EXPECT_EQ(
        last,
        Json::parse(
            R"({"event": "abandoned", "room": "room", "scale": "pedestal", "reading": 2, "right": 0, "time_ms": 5300, "on_pan_ms": 1300})"));
    EXPECT_EQ(Game().leaving_after(1000), "");

    const std::string name = "\"<a>\\\n\x01é";
    EXPECT_EQ(Json::parse(TelemetryEvent{TelemetryEvent::Kind::read, name, "s"}.json_line()).at("room"),
              name);
}

TEST(TelemetryCommand, GivesTheSolveRateTheMedianTimeAndTheClusters) {
    const std::string log =
        visit({5, 3}) + visit({3, 5, 2}) + visit({5, 2}) + visit({2, 5}) + visit({2, 3}) + visit({5});
    const ProgramRun run = analysed(log + visit({3}).substr(0, visit({3}).find('\n') + 1), "--level=1");
    EXPECT_EQ(run.out, R"(room: 16 events
pedestal: solved 2 of 6 (33 %), in a median of 1.0 s, with 1.0 s on the pan; 1 started and never ended
  2 gave up at 7 (small + large), after a median of 3.0 s
  1 gave up at 5 (large), after a median of 2.0 s
  1 gave up at 5 (small + medium), after a median of 3.0 s
)");
    EXPECT_EQ(run.status, 0);
    const Json scale = Json::parse(analysed(log).out).at("scales").at(0);
    EXPECT_EQ(std::tuple(scale.at("solve_rate"), scale.at("median_time_ms"),
                         scale.at("clusters").at(0).at("attempts")),
              std::tuple(1.0 / 3, 1000, 2));
}

TEST(TelemetryCommand, FlagsAColliderThatIsCountedTwice) {
    const ProgramRun run = analysed(visit({3, 3}), "--level=1");
    EXPECT_THAT(run.out, AllOf(HasSubstr("cannot make 6, which is in 2 events, first at"),
                               HasSubstr("log.jsonl:2. Is a collider of medium counted twice?")));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(analysed(visit({1}), "--level=1").out, HasSubstr("other weights than this file"));
}

TEST(TelemetryCommand, ReadsLogsAsGamesWriteThemAndNamesEachBadLine) {
    const std::string log = visit({5, 3}) + visit({2});
    const std::string clean = analysed(log).out;
    EXPECT_EQ(analysed("\xEF\xBB\xBF" + with_crlf(log + "\n{\"event\": \"jumped\"}\n{\"fps\": 60}")).out,
              clean);
    EXPECT_EQ(analysed(replaced(log, "\"reading\":5,", "\"player\": 7, \"reading\": 5.0,")).out, clean);
    EXPECT_EQ(
        Json::parse(analysed(log + replaced(visit({}) + log, R"("room":"room")", R"("room":"attic")")).out)
            .at("other_events"),
        1);

    const ProgramRun run = analysed(log + R"({"event": "solved", "scale": "pedestal", "reading": 8}
{"event": "read", "scale": "pedastal", "reading": 8}
{"event": "read", "scale": "pedestal", "reading": 1e300}
{"event": "rea)");
    EXPECT_EQ(std::tuple(run.status, run.out), std::tuple(2, clean));
    EXPECT_THAT(run.err,
                AllOf(HasSubstr(":5:1: error: this event needs a whole number from 0 as its 'time_ms'"),
                      HasSubstr("did you mean 'pedestal'?"),
                      HasSubstr(":7:1: error: this event needs a whole number as its 'reading'"),
                      HasSubstr(":8:1: error: this line is not one whole JSON object")));
}

TEST(TelemetryCommand, MakesNothingUpOfWhatALineLeavesOutOrGetsWrong) {
    const ProgramRun run =
        analysed(R"({"event": "solved", "scale": "pedestal", "reading": 7, "time_ms": 10})");
    const Json scale = Json::parse(run.out).at("scales").at(0);
    EXPECT_EQ(std::tuple(run.status, scale.at("false_solves"), scale.at("median_on_pan_ms")),
              std::tuple(1, 1, nullptr));
    EXPECT_THAT(analysed(R"({"event": "abandonned", "scale": "pedestal", "reading": 7})").err,
                HasSubstr("did you mean 'abandoned'?"));
    Scratch scratch;
    const std::string log = scratch.write("log", R"({"event": "read", "scale": "beam", "reading": -3})");
    EXPECT_THAT(steelyard({"telemetry", case_file("balance"), log}).err, HasSubstr("needs its 'right'"));

    const std::string loaded =
        scratch.write("room.toml", sanctum + "things.slab = { weight = 8, at = 'plate' }");
    EXPECT_EQ(steelyard({"run", loaded, "--telemetry", scratch.path("quiet")}, "take slab from plate").status,
              0);
    EXPECT_EQ(read_text(scratch.path("quiet")), "");
}

TEST(TelemetryCommand, ReadsWhatRunLogs) {
    Scratch scratch;
    const std::string room = scratch.write("room.toml", sanctum);
    const std::string log = scratch.path("log.jsonl");
    const std::string start = "take large\nput large on plate\ntake medium\n";
    for (const std::string& script : {start, start + "put medium on plate"}) {
        EXPECT_EQ(steelyard({"run", room, "--telemetry", log}, script).status, 0);
    }
    EXPECT_THAT(steelyard({"telemetry", room, log}).out,
                HasSubstr("solved 1 of 2 (50 %), in a median of 2.0 s"));
    scratch.write("log.jsonl", R"({"event": "abandoned", "scale": "pedestal", "reading": 2, "time_ms": 5})");
    EXPECT_EQ(steelyard({"run", room, "--telemetry", log}, start).status, 0);
    EXPECT_THAT(steelyard({"telemetry", room, log}).out, HasSubstr("solved 0 of 2"));
    EXPECT_EQ(steelyard({"run", room, "--telemetry", room}, start).status, 2);
    EXPECT_EQ(read_text(room), sanctum);
}

}  // namespace
}  // namespace steelyard::test
