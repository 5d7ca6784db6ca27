#include <set>

#include <gmock/gmock.h>

#include "support/dice.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::IsSupersetOf;
using testing::Lt;

/// The option that leaves the meters nearest their middles, found by trying each.
Command most_prudent(const World& world, const Prompt& prompt) {
    std::pair<std::int64_t, Command> best{INT64_MAX, {}};
    for (const Prompt::Option& option : prompt.options) {
        World trial = world;
        if (!trial.apply(Command::choose(option.event)).ok) continue;
        std::int64_t strain = 0;
        for (const Meter& meter : trial.meters()) strain += (meter.value - 50) * (meter.value - 50);
        if (strain < best.first) best = {strain, Command::choose(option.event)};
    }
    return best.second;
}

template <class Policy>
World reign(const Room& room, std::uint64_t seed, const Policy& choose) {
    World world(room, Seed{seed});
    while (world.status() == Status::playing && world.tick() < 5000) {
        const std::vector<Prompt> prompts = world.prompts();
        prompts.empty() ? world.step() : world.step({choose(world, prompts.front())});
    }
    return world;
}

TEST(Kingdom, RewardsCareAndRunsFromIllnessThroughSuccessionToWar) {
    const Room room = example_world("kingdom");
    const auto is_top = [&](StoryEventId event) {
        return room.name_of(event).find('.') == std::string::npos;
    };
    EXPECT_GE(std::ranges::count_if(room.story_events(), is_top), 40);
    Dice dice(1);
    int careful_wins = 0;
    int careless_wins = 0;
    std::vector<std::string> road_to_war;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const World careful = reign(room, seed, most_prudent);
        const World careless = reign(room, seed, [&](const World& /*world*/, const Prompt& prompt) {
            return Command::choose(dice.pick(prompt.options).event);
        });
        ASSERT_NE(careful.status(), Status::playing);
        careful_wins += careful.status() == Status::won ? 1 : 0;
        careless_wins += careless.status() == Status::won ? 1 : 0;
        for (const Account::Link& link : careful.why(event_of(careful, "war")).chain) {
            if (link.event) road_to_war.push_back(room.name_of(link.event));
        }
    }
    EXPECT_GE(careful_wins, 14);
    EXPECT_LE(careless_wins, 7);
    EXPECT_THAT(road_to_war, IsSupersetOf({"illness", "death", "succession", "defiance"}));
}

constexpr Tick end_of_the_party = 2880;

TEST(Village, SomeButNeverAllComeToAPartyThatTheyHeardOfByTalk) {
    const Room room = example_world("village");
    ASSERT_EQ(std::ranges::distance(room.actors()) - std::ranges::distance(room.players()), 25);
    const MemoryId party = room.cast().find_memory("party");
    std::set<std::int64_t> turnouts;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        World world(room, Seed{seed});
        std::set<ActorId> knowing{room.find_actor("marigold")};
        for (const auto& [tick, told] : run_for<MemoryTold>(world, end_of_the_party)) {
            if (told.memory != party) continue;
            EXPECT_TRUE(knowing.contains(told.actor));
            knowing.insert(told.other);
        }
        for (const ActorId actor : room.actors()) {
            EXPECT_TRUE(knowing.contains(actor) || world.stat(actor, room.cast().find_stat("came")) == 0);
        }
        EXPECT_THAT(var(world, "guests"), AllOf(Ge(3), Lt(25))) << "seed " << seed;
        turnouts.insert(var(world, "guests"));
    }
    EXPECT_GT(turnouts.size(), 4);
}

TEST(Village, WithNoTalkTheHostIsAlone) {
    World world(room_from(
        replaced(read_text(project_path("examples/worlds/village.toml")), "tell = [\"news\"], ", "")));
    run(world, end_of_the_party);
    EXPECT_EQ(var(world, "guests"), 1);
}

TEST(Pet, GrowsIntoEachAdultByItsCareOrLeaves) {
    const Room room = example_world("pet");
    std::set<std::string> ends;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        World world(room, Seed{seed});
        const auto shunned = dice.pick<std::string>({"treat", "treat", "soak", "play", "none"});
        const int longest_absence = dice.between(2, 40);
        while (world.status() == Status::playing) {
            std::vector<std::string> menu = open_options(world);
            std::erase(menu, shunned);
            if (!menu.empty()) give(world, "choose " + dice.pick(menu));
            world.apply(Command::wait(dice.between(1, longest_absence)));
        }
        for (const StatId form : room.cast().stats()) {
            if (form.index() > 4 && world.stat(ActorId{1}, form) == 1) {
                ends.insert(world.status() == Status::won ? room.cast().name_of(form) : "gone");
            }
        }
    }
    EXPECT_THAT(ends, testing::UnorderedElementsAre("briar_rose", "thornback", "dandelion", "toadstool",
                                                    "marsh_king", "hearth_fern", "gone"));
}

/// It goes by the words alone.
class Mechanic {
public:
    explicit Mechanic(World& world) : world_(world) {}

    void mend_a_van() {
        const std::string engine = step("van.start");
        if (engine.find("sleeper") != std::string::npos) {
            step("bonnet");
            step("meter").find("but 14") != std::string::npos ? steps({"battery"})
                                                              : steps({"cover", "belt", "cover.undo"});
            steps({"bonnet.undo"});
        } else if (engine.find("limps") != std::string::npos) {
            steps({"bonnet", "cover", "plugs", "cover.undo", "bonnet.undo"});
        } else if (step("drive").find("needle") != std::string::npos) {
            step("bonnet").find("crust") != std::string::npos ? steps({"hose"})
                                                              : steps({"cover", "pump", "cover.undo"});
            steps({"bonnet.undo"});
        } else {
            steps({"wheel", step("jack").find("rumbles") != std::string::npos ? "bearing" : "pads",
                   "wheel.undo", "jack.undo"});
        }
        step("hand_back");
    }

    void steps(const std::vector<std::string>& names) {
        for (const std::string& name : names) step(name);
    }

private:
    std::string step(const std::string& name) {
        play(world_, {"choose " + name});
        std::string words;
        for (const std::string& text : texts(world_)) words += text;
        return words;
    }

    World& world_;
};

TEST(Garage, CanBeWonFromTheSymptomsAlone) {
    const Room room = example_world("garage");
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        World world(room, Seed{seed});
        world.step();
        Mechanic mechanic(world);
        mechanic.steps({"unlock", "power", "kettle"});
        for (int van = 0; van < 5; ++van) {
            play(world, {"wait 6"});
            mechanic.mend_a_van();
        }
        EXPECT_EQ(world.status(), Status::won) << "seed " << seed;
    }
}

}  // namespace
}  // namespace steelyard::test
