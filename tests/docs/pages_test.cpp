// The manual's C++ examples. Each test plays the game's part around its page's; see pages.cmake.

#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "pages/includes.inc"
#include "support/life.hpp"
#include "support/manual.hpp"

// The examples' assertions hold in every build.
#undef assert
#define assert(...) ASSERT_TRUE((__VA_ARGS__))

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Page : public testing::Test {
protected:
    void SetUp() override { std::filesystem::current_path(project_path("")); }
    void TearDown() override { std::filesystem::current_path(before_); }

    static void report(const auto& /*error*/) { ADD_FAILURE() << "the example reported an error"; }

    /// A steady clock that gains a millisecond at each reading.
    Micros now() { return time_ += 1000; }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    Micros time_ = 0;
};

Room room_for_two() {
    return room_from(R"(
        format = 1
        map = "ag.b..>"
        players = { ada = { at = "a" }, bo = { at = "b" } }
        things.gem = { weight = 1, at = "g" }
        goal.reach = ">")");
}

TEST_F(Page, Library) {
#include "pages/library_1.inc"
    EXPECT_EQ(world.hash(), World(*room).hash());
}

bool pack_has(const std::string& path) {
    return path == "levels/hall.toml";
}

std::string pack_read(const std::string& /*path*/) {
    return read_text(project_path("examples/rooms/scale-sanctum.toml"));
}

std::optional<std::vector<std::string>> pack_names_in(const std::string& /*folder*/) {
    return std::nullopt;
}

TEST_F(Page, Loading) {
#include "pages/loading_1.inc"
    EXPECT_EQ(check(keep.value()).verdict(), Verdict::ok);
#include "pages/loading_2.inc"
    EXPECT_EQ(room.value().name(), "Scale Sanctum");
#include "pages/loading_3.inc"
    EXPECT_EQ(check(vault.value()).verdict(), Verdict::ok);
}

TEST_F(Page, Carrying) {
    {
#include "pages/carry_1.inc"
    }
#include "pages/carry_2.inc"
}

TEST_F(Page, Production) {
    {
#include "pages/production_1.inc"
    }
    int drawn = 0;
    const auto draw = [&](ThingId /*thing*/, Lane /*lane*/, Fraction /*position*/) { ++drawn; };
#include "pages/production_2.inc"
    EXPECT_GT(drawn, 40);
}

TEST_F(Page, Cells) {
    std::size_t uploaded = 0;
    const auto upload = [&](CellRect /*rect*/, const Bytes& pixels) { uploaded += pixels.size(); };
#include "pages/cells_1.inc"
    EXPECT_GT(uploaded, 4 * 64 * 48);
}

TEST_F(Page, CarryingPlacement) {
#include "pages/carry_3.inc"
}

TEST_F(Page, CarryingDataHandsAndEvents) {
#include "pages/carry_4.inc"
}

TEST_F(Page, Scales) {
#include "pages/scales_1.inc"
    EXPECT_EQ(view.target, 8);
}

TEST_F(Page, Routes) {
    std::vector<Cell> walked;
    const auto follow = [&](const std::vector<Cell>& corners) { walked = corners; };
    const auto step_to = [&](Cell cell) { walked = {cell}; };
#include "pages/paths_1.inc"
    EXPECT_EQ(walked.back(), (Cell{40, 7}));
    const std::vector<Cell> wells{{1, 1}, {60, 60}};
    const Cell here{3, 3};
#include "pages/paths_2.inc"
    EXPECT_THAT(walked, ElementsAre(Cell{2, 2}));
#include "pages/paths_3.inc"
}

TEST_F(Page, AskingWhy) {
    World world(load_room("examples/worlds/household.toml").value());
    Recorder recorder(world);
    for (int tick = 0; tick < 500; ++tick) recorder.step(world);
    const Replay replay = must(Replay::read(recorder.finish(world)));
    const ActorId ada = world.room().find_actor("ada");
    const OfferId sleep = world.room().cast().find_offer("bed.sleep");
#include "pages/minds_1.inc"
    EXPECT_EQ(now.tick, 500);
    EXPECT_THAT(must(then).candidates, testing::Contains(testing::Field(&Candidate::offer, sleep)));
}

TEST_F(Page, MindsAlone) {
    std::vector<Cell> walks;
    const auto ticks_on_my_navmesh = [](ActorId /*actor*/, Cell /*from*/, Cell /*to*/) { return Tick{5}; };
    const auto start_walking = [&](ActorId /*actor*/, Cell to) { walks.push_back(to); };
#include "pages/minds_2.inc"
    EXPECT_THAT(walks, ElementsAre(Cell{4, 2}));
    minds.step();
    EXPECT_EQ(minds.task(ada).stage, Task::Stage::performing);
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): the page's examples share their variables.
TEST_F(Page, GameLoop) {
    std::set<std::string> drawn;
    const auto draw = [&](const std::string& what, int /*x*/, int /*y*/) { drawn.insert(what); };
    const auto say = [&](const std::string& /*words*/) {};
#include "pages/game-loop_1.inc"
#include "pages/game-loop_2.inc"
#include "pages/game-loop_3.inc"
    EXPECT_THAT(drawn, testing::IsSupersetOf({"Ada", "stove", "log", "ripe field"}));
#include "pages/game-loop_4.inc"
    world.step();
    EXPECT_TRUE(world.task(ada.id).is_ordered);
#include "pages/game-loop_5.inc"
#include "pages/game-loop_6.inc"
    EXPECT_EQ(world.called(mira.id), "Mira");
}

TEST_F(Page, Saves) {
    const Bytes cooked = cook(room_for_two());
#include "pages/saves_1.inc"
    const Room& edited_room = *room;
#include "pages/saves_2.inc"
    EXPECT_EQ(error_of(done), "");
    const std::vector commands{Command::walk(Direction::east)};
#include "pages/saves_3.inc"
    EXPECT_FALSE(wrong);
    EXPECT_EQ(then.hash(), world.hash());
#include "pages/saves_4.inc"
    EXPECT_FALSE(is_desync);
    EXPECT_EQ(certain.hash(), world.hash());
}

TEST_F(Page, Sessions) {
    const Room room = room_for_two();
    const ActorId ada = room.find_actor("ada");
    const ActorId bo = room.find_actor("bo");
    Session theirs = Session::create(World(room), {.actors = {ada, bo}, .self = PeerId{1}}).value();
    Clock clock;
    std::size_t events = 0;
    const auto arrived = [&] { return std::vector<Bytes>{theirs.packet_for(PeerId{0})}; };
    const auto send = [&](const Bytes& packet) { must(theirs.receive(PeerId{0}, packet)); };
    const auto announce = [&](const std::vector<Event>& confirmed) { events += confirmed.size(); };
    const auto draw = [&](const World& /*world*/) { theirs.advance(); };
    const auto beep = [] { ADD_FAILURE(); };
    const auto show = [](const std::string& text) { ADD_FAILURE() << text; };
#include "pages/sessions_1.inc"
    for (int frame = 0; frame < 100; ++frame) {
        const bool wants_to_walk = frame == 0;
#include "pages/sessions_2.inc"
    }
    EXPECT_EQ(events, 1);
    EXPECT_EQ(theirs.world().place_of(ada), room.cell(1, 0));
}

TEST_F(Page, Stories) {
    World world(room_from(examples_in("stories", "toml").at(0)));
    std::vector<std::string> shown;
    const auto show = [&](const std::string& text) { shown.push_back(text); };
    const auto ask_the_player = [](const Prompt& prompt) { return prompt.options.at(1); };
    world.step();
#include "pages/stories_1.inc"
    EXPECT_THAT(shown, ElementsAre(HasSubstr("asks for a loan")));
    EXPECT_EQ(world.value(world.room().find_var("gold")), 40);
}

TEST_F(Page, Telemetry) {
    World scales(load_room("examples/rooms/scale-sanctum.toml").value());
    std::ostringstream log;
    Millis now_in_ms = 0;
#include "pages/telemetry_1.inc"
    for (const char* const line : {"take large", "put large on floor_pan"}) {
        give(scales, line);
        now_in_ms += 1000;
#include "pages/telemetry_2.inc"
    }
#include "pages/telemetry_3.inc"
    EXPECT_THAT(log.str(), testing::ContainsRegex("started.*\n.*abandoned"));
}

TEST_F(Page, Time) {
    const Room room = room_for_two();
    const ActorId ada = room.find_actor("ada");
    const ActorId bo = room.find_actor("bo");
#include "pages/time_1.inc"
    EXPECT_TRUE(outcomes[0].ok && outcomes[1].ok);

    bool is_running = true;
    const auto input = [] { return std::vector<Command>{}; };
    const auto draw = [&](const World& drawn, Fraction /*blend*/) { is_running = drawn.tick() < 61; };
#include "pages/time_2.inc"
    EXPECT_EQ(now() / 100'000, 10);

    std::string asked_for;
    const auto start_request = [&](const std::string& key) { asked_for = key; };
#include "pages/time_3.inc"
    EXPECT_EQ(asked_for, "name:fire+water");
}

}  // namespace
}  // namespace steelyard::test
