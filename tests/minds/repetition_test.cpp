// What repeating a move dulls, and what a character keeps in mind.

#include <gmock/gmock.h>

#include "support/story.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

TEST(Repetition, DullsNeedsAndRelationsButNotStatsOrVars) {
    World world(room_from(R"toml(format = 1
minds.idle = 1
needs = { rage = {}, fear = {} }
vars.noise = { max = 1000 }
stats.hp = { start = 100, max = 100 }
relations.liking = {}
characters = { ann.needs.rage = 100, bob = { lacks = ["rage"] } }
[moves.punch]
advertises = { rage = -100 }
script = [{ wait = 3, add = { other.hp = -20, noise = 20, other.fear = 16, "other.liking(self)" = -16 } }]
)toml"));
    const ActorId ann = world.room().find_actor("ann");
    const ActorId bob = world.room().find_actor("bob");
    ASSERT_EQ(run_for<TaskEnded>(world, 16).size(), 4);
    EXPECT_EQ(stat(world, "bob", "hp"), 20);
    EXPECT_EQ(var(world, "noise"), 80);
    EXPECT_EQ(level_of(world, "fear", bob), 16 + 8 + 4 + 2);
    EXPECT_EQ(world.relation(bob, RelationId{0}, ann), -(16 + 8 + 4 + 2));
}

TEST(Repetition, IsKeptInMindHoweverManyOtherMovesComeBetween) {
    World world(room_from(R"x(format = 1
minds = { idle = 1, spread = 0 }
characters = { ada = {}, folk.count = 40 }
moves.greet = { if = "self.is(ada)", script = [{ wait = 1 }] }
influences.polite = { wants = 50, reason = "manners" }
)x"));
    std::map<ActorId, int> greetings;
    for (const auto& [tick, answered] : run_for<MoveAnswered>(world, 160)) ++greetings[answered.other];
    EXPECT_THAT(greetings, testing::AllOf(testing::SizeIs(40), testing::Each(testing::Pair(testing::_, 2))));
}

/// Ann remembers a murder, and then something of each of forty others.
const std::string chatter = R"toml(format = 1
memories.murder = {}
memories.smalltalk = { lasts = "2 days", importance = 90 }
characters = { ann = {}, bob = {}, folk.count = 40 }
events.crime = { on = "start", roles = ["ann", "bob"], set = { "ann.murder(bob)" = true } }
events.chat = { on = { every = 1000, at = 10, each = true }, if = "self.is(folk)", roles = ["ann"], set = { "ann.smalltalk(self)" = true } }
)toml";

std::map<std::string, int> memories_after_chatting(const std::string& text) {
    World world(room_from(text));
    run(world, 100);
    std::map<std::string, int> counts;
    for (const Recollection& memory : world.recall(world.room().find_actor("ann"))) {
        ++counts[world.room().cast().name_of(memory.memory)];
    }
    return counts;
}

TEST(Memories, AreAllKeptUntilTheyFadeUnlessTheWorldSetsALimit) {
    using Counts = std::map<std::string, int>;
    EXPECT_EQ(memories_after_chatting(chatter), (Counts{{"murder", 1}, {"smalltalk", 40}}));
    EXPECT_EQ(memories_after_chatting(replaced(chatter, "lasts = \"2 days\", ", "")),
              (Counts{{"murder", 1}, {"smalltalk", 40}}));
    EXPECT_EQ(memories_after_chatting(chatter + "minds.max_memories = 32"),
              (Counts{{"murder", 1}, {"smalltalk", 31}}));
    EXPECT_EQ(memories_after_chatting(chatter + "minds.max_memories = 1"), (Counts{{"murder", 1}}));
}

TEST(Memories, ThatHaveFadedLeaveTheirSpaceToNewOnes) {
    World world(room_from(R"toml(format = 1
memories.smalltalk.lasts = 2
characters = { ann = {}, folk.count = 40 }
events.chat = { on.every = 1, roles = ["ann", "folk"], set = { "ann.smalltalk(folk)" = true } }
)toml"));
    run(world, 300);
    const WorldState& state = WorldState::of(world);
    EXPECT_EQ(state.store().entries(state.system<MindSystem>().fields.society.memories.subjects).size(), 2);
}

}  // namespace
}  // namespace steelyard::test
