// Saves, replays, rollback and caches, in worlds whose players and host do anything at all.

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/counting_resource.hpp"
#include "support/network.hpp"
#include "support/random_play.hpp"
#include "support/story.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using testing::IsEmpty;

Room hamlet() {
    return room_from(hamlet_text());
}

Room hamlet_in_areas() {
    const std::string text = hamlet_text();
    return room_from(R"(format = 1
areas = ["c", "S", "H", "W", "C", "b"]
restart = true
player = { at = "c", weight = 6 }
things.log = { weight = 4, at = "S", count = 6 }
pans.rack = { at = "S" }
scales.stacked = { pan = "rack", at_least = 12, include_avatar = true }
doors.lane = { between = ["c", "S"], length = 3 }
doors.porch = { between = ["S", "H"] }
doors.slope = { from = "c", to = "W", length = 2 }
doors.path = { between = ["W", "b"] }
doors.stile = { between = ["b", "H"], length = 4, open = "feasts % 2 == 0" }
doors.hatch = { between = ["b", "C"], open = "stacked" }
)" + text.substr(text.find("vars.feasts")));
}

void expect_posts_within_their_limits(const World& world) {
    const CastData& cast = CastData::of(world.room().cast());
    std::map<std::pair<ObjectId, std::uint32_t>, std::pair<Count, Count>> claims_and_users;
    for (const ActorId actor : world.room().actors()) {
        const Task task = world.task(actor);
        if (!task.offer) continue;
        const minds::Offer& offer = cast.offers[task.offer];
        ASSERT_EQ(world.object(task.object).kind, offer.kind);
        auto& [claims, users] = claims_and_users[{task.object, offer.post}];
        users += task.stage == Task::Stage::performing ? 1 : 0;
        const auto [slots, queue] = cast.kinds[offer.kind].posts[offer.post];
        ASSERT_LE(++claims, slots + queue);
        ASSERT_LE(users, slots);
    }
}

/// One world runs plainly. The other is saved, copied, stripped of its caches or sent down a false trail
/// first.
void upset(World& world, Dice& dice) {
    const int how = dice.between(0, 9);
    if (how == 0) must(world.restore(world.save()));
    if (how == 1) world = World(world);
    if (how == 2) WorldState::of(world).rebuild_caches();
    if (how == 3) std::ignore = world.why(ActorId{3}, OfferId{0});
    if (how != 4) return;
    const Checkpoint fork = world.checkpoint();
    for (int tick = 0; tick < 8; ++tick) world.step(random_commands(world, dice));
    ASSERT_TRUE(world.rewind(fork));
}

TEST(LivingWorlds, GoOnTheSameAfterAnySaveCopyRewindOrQuestion) {
    const std::vector rooms{hamlet(), hamlet_in_areas()};
    std::set<TaskEnding> seen;
    for (std::uint64_t seed = 0; seed < seeds(30) && !HasFailure(); ++seed) {
        Dice dice(seed);
        World plain(rooms[seed % 2], Seed{seed});
        World shaken(must(read_cooked_room(cook(plain.room()))), Seed{seed});
        std::map<ActorId, Tick> last_heard;
        while (plain.tick() < 400 && !HasFailure()) {
            const std::vector<Command> commands = random_commands(plain, dice);
            upset(shaken, dice);
            plain.step(commands);
            shaken.step(commands);
            ASSERT_THAT(all_differences(plain, shaken), IsEmpty())
                << "seed " << seed << ", tick " << plain.tick();
            expect_posts_within_their_limits(plain);
            for (const Event& event : plain.events()) {
                if (const auto* const ended = std::get_if<TaskEnded>(&event)) seen.insert(ended->ending);
                if (const auto* const decided = std::get_if<Decided>(&event)) {
                    last_heard[decided->actor] = plain.tick();
                }
            }
        }
        EXPECT_EQ(last_heard.size(), 5);
        for (const auto& [actor, tick] : last_heard) {
            EXPECT_GT(tick, 200) << "seed " << seed << ": a character hangs";
        }
    }
    EXPECT_GE(std::ssize(seen), enough(7));
    EXPECT_FALSE(seen.contains(TaskEnding::crowded)) << "with reservations, nobody is crowded out";
}

TEST(Stories, GoOnTheSameAfterAnySaveCopyRewindOrQuestion) {
    const Room room = room_from(fair_text());
    std::set<StoryEventId> seen;
    for (std::uint64_t seed = 0; seed < seeds(20) && !HasFailure(); ++seed) {
        Dice dice(seed);
        World plain(room, Seed{seed});
        World shaken(must(read_cooked_room(cook(room))), Seed{seed});
        while (plain.tick() < 500 && !HasFailure()) {
            const std::vector<Command> commands = random_commands(plain, dice);
            upset(shaken, dice);
            plain.step(commands);
            shaken.step(commands);
            ASSERT_THAT(all_differences(plain, shaken), IsEmpty())
                << "seed " << seed << ", tick " << plain.tick();
            for (const Event& event : plain.events()) {
                if (const auto* const fired = std::get_if<StoryEventFired>(&event)) seen.insert(fired->event);
            }
        }
    }
    EXPECT_GE(std::ssize(seen), enough(static_cast<int>(std::ranges::distance(room.story_events())) - 3));
}

TEST(Stories, ExplainEveryFiringOfAReplay) {
    World world(room_from(fair_text()), Seed{2});
    const Replay replay = must(Replay::read(play_randomly(world, 300, 4, {.key_frame_every = 16})));
    int explained = 0;
    for (const StoryEventId event : world.room().story_events()) {
        const std::optional<Account> account = replay.why(event, 300);
        ASSERT_EQ(account.has_value(), world.why(event).tick.has_value()) << world.room().name_of(event);
        if (!account) continue;
        const auto is_its_own = [&](const Account::Verdict& one) {
            return one.event == event && one.standing == Account::Standing::fits;
        };
        EXPECT_TRUE(std::ranges::any_of(account->verdicts, is_its_own)) << world.room().name_of(event);
        ++explained;
    }
    EXPECT_GT(explained, 15);
}

TEST(LivingWorlds, AgreeInRollbackSessions) {
    const World start(hamlet(), Seed{5});
    Network network({start, start}, {.mode = SessionOptions::Mode::rollback});
    Network alone({start}, {.mode = SessionOptions::Mode::sync_test, .max_rollback = 3});
    network.command_percent = alone.command_percent = 50;
    for (int frame = 0; frame < 600; ++frame) network.run_frame();
    for (int frame = 0; frame < 200; ++frame) alone.run_frame();

    const std::size_t agreed = std::min(network.hashes[0].size(), network.hashes[1].size());
    ASSERT_GT(agreed, 200);
    EXPECT_EQ(network.hashes[0][agreed - 1], network.hashes[1][agreed - 1]);
    EXPECT_GT(network.peers[0].ticks_rolled_back(), 100);
    EXPECT_EQ(alone.hashes[0].size(), 200);
}

TEST(LivingWorlds, RecordEditsThatAreMadeWhilePaused) {
    World world(room_from(bedsit));
    Recorder recorder(world);
    const auto edit = [&](std::string_view line) {
        EXPECT_TRUE(recorder.edit(world, command_in(world.room(), line)).ok);
    };
    recorder.step(world);
    edit("place fridge at 1,0");
    const Checkpoint between = world.checkpoint();
    edit("wall 9,0");
    recorder.step(world);
    ASSERT_TRUE(world.rewind(between));
    edit("remove fridge");
    recorder.step(world, {Command::wall(PlaceId{3})});
    recorder.apply(world, Command::wait(20));
    const std::uint64_t hash = world.hash();
    edit("break new_1");
    EXPECT_TRUE(recorder.follows(world));

    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_FALSE(replay.verify());
    EXPECT_EQ(replay.commands_of(2).size(), 3);
    EXPECT_EQ(replay.world_at(replay.last_tick()).hash(), hash);
}

TEST(LivingWorlds, ExplainEveryDecisionOfAReplayAsItWasMade) {
    World world(hamlet(), Seed{2});
    const Replay replay = must(Replay::read(play_randomly(world, 150, 4, {.key_frame_every = 16})));
    const ActorId who{3};
    int explained = 0;
    for (Tick tick = 0; tick <= replay.last_tick(); tick += 3) {
        const Task task = replay.world_at(tick).task(who);
        const std::optional<Choice> choice = replay.why(who, tick);
        ASSERT_EQ(choice.has_value(), task.chosen_at > 0);
        if (!choice || !task.offer) continue;
        const auto chosen =
            std::ranges::find(choice->candidates, Candidate::Standing::chosen, &Candidate::standing);
        ASSERT_NE(chosen, choice->candidates.end());
        EXPECT_EQ(std::tuple(chosen->offer, chosen->object), std::tuple(task.offer, task.object));
        EXPECT_TRUE(choice->tick == task.chosen_at || (choice->tick > task.chosen_at && choice->bar))
            << "a later decision is one to carry on";
        ++explained;
    }
    EXPECT_GT(explained, 25);
    EXPECT_FALSE(replay.why(the_player, 100));
}

TEST(LivingWorlds, OpenASaveAfterAPatch) {
    const std::string two_steps = replaced(bedsit, "[{ wait", "[{ wait = 1 }, { wait");
    World world(room_from(two_steps));
    run(world, 9);
    ASSERT_EQ(world.task(ada).step, 1);

    World grown = world;
    must(grown.reload(room_from(replaced(
        two_steps, "needs.hunger =",
        "needs.thirst.worst_in = 10\ncharacters.bo.at = '1,0'\nobjects.tap.at = '2,0'\nneeds.hunger ="))));
    EXPECT_EQ(level_of(grown, "thirst", grown.room().find_actor("bo")), 0);
    EXPECT_THAT(endings(grown, 8), testing::ElementsAre("17 ada finished"));

    must(world.reload(room_from(bedsit)));
    EXPECT_EQ(world.task(ada).stage, Task::Stage::idle) << "her step is gone";
    EXPECT_THAT(endings(world, 11), testing::ElementsAre("20 ada finished"));
}

TEST(LivingWorlds, OpenASaveWhenNoScriptGoesToAPlaceAnyMore) {
    World world(room_from(replaced(bedsit, "[{ wait", "[{ go = '7,0' }, { wait")));
    ASSERT_TRUE(world.edit(command_in(world.room(), "wall 8,0")).ok);
    run(world, 30);
    EXPECT_TRUE(world.reload(room_from(bedsit)));
}

TEST(LivingWorlds, AllocateNothingOnceWarm) {
    CountingResource memory;
    World world(load_room(project_path("examples/worlds/mine.toml")).value(), &memory);
    run(world, 3000);
    memory.allocations = 0;
    EXPECT_GT(run_for<Decided>(world, 1000).size(), 50);
    EXPECT_EQ(memory.allocations, 0);
}

}  // namespace
}  // namespace steelyard::test
