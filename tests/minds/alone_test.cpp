// `Minds`, with no world.

#include <gmock/gmock.h>

#include "steelyard/minds/minds.hpp"
#include "support/damage.hpp"
#include "support/life.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Cast lodge() {
    return load_cast(project_path("tests/fixtures/release-1/lodge.toml")).value();
}

std::vector<Cell> walks_in(std::span<const MindEvent> events) {
    std::vector<Cell> cells;
    for (const MindEvent& event : events) {
        if (const auto* const walk = std::get_if<WalkWanted>(&event)) cells.push_back(walk->to);
    }
    return cells;
}

/// Steps until a walk is wanted.
std::vector<Cell> next_walks(Minds& minds) {
    std::vector<Cell> cells;
    for (int tick = 0; tick < 12 && cells.empty(); ++tick) cells = walks_in(minds.step());
    return cells;
}

TEST(MindsAlone, AskTheHostHowFarItIsAndLeaveTheWalkingToIt) {
    const auto over_the_river = [](ActorId /*actor*/, Cell /*from*/, Cell to) {
        return to.x == 1 ? std::nullopt : std::optional<Tick>(to.x == 2 ? 90 : 10);
    };
    Minds minds = Minds::create(lodge(), {.walking_time = over_the_river}).value();
    for (const int x : {1, 2, 200}) minds.place(KindId{0}, {x, 0});
    const ActorId lodger = minds.add_character(TemplateId{0}, {0, 0});
    EXPECT_THAT(next_walks(minds), ElementsAre(Cell{200, 0}));
    EXPECT_EQ(minds.why(lodger).candidates.back().standing, Candidate::Standing::no_route);

    EXPECT_TRUE(minds.give_up(lodger));
    EXPECT_THAT(next_walks(minds), ElementsAre(Cell{2, 0}));
    EXPECT_TRUE(minds.set_need(lodger, NeedId{0}, Fraction::from_percent(90)));
    EXPECT_TRUE(minds.arrive(lodger));
    EXPECT_FALSE(minds.arrive(lodger));
    EXPECT_TRUE(std::holds_alternative<AnimationPlayed>(minds.step().front()));
    for (int tick = 0; tick < 5; ++tick) minds.step();
    EXPECT_EQ(minds.need(lodger, NeedId{0}).whole_percent(), 90 + 3 - 50);
}

TEST(MindsAlone, FollowTheHostsVarsAndObjects) {
    Minds minds = Minds::create(lodge()).value();
    const ObjectId fridge = minds.place(KindId{0}, {5, 5});
    const ActorId lodger = minds.add_character(TemplateId{0}, {0, 0});
    EXPECT_TRUE(minds.set_value("power", -4));
    EXPECT_EQ(minds.value("power"), 0);
    EXPECT_THAT(next_walks(minds), testing::IsEmpty());
    minds.set_value("power", 1);
    EXPECT_THAT(next_walks(minds), ElementsAre(Cell{5, 5}));
    EXPECT_TRUE(minds.move(fridge, {7, 7}));
    EXPECT_THAT(next_walks(minds), ElementsAre(Cell{7, 7}));

    EXPECT_TRUE(minds.remove(lodger));
    EXPECT_EQ(minds.add_character(TemplateId{0}, {7, 7}), lodger);
    EXPECT_EQ(minds.why(lodger).candidates.at(0).queueing, 0) << "the claim went with the character";
}

TEST(MindsAlone, RefuseWhatIsNotSound) {
    Minds minds = Minds::create(lodge(), {.characters = 1, .objects = 1, .width = 8, .height = 8}).value();
    EXPECT_FALSE(minds.place(KindId{1}, {0, 0}) || minds.place(KindId{0}, {8, 0}) ||
                 minds.add_character({}, {0, 0}));
    EXPECT_TRUE(minds.place(KindId{0}, {0, 0}) && minds.add_character(TemplateId{0}, {0, 0}));
    const std::uint64_t hash = minds.hash();
    EXPECT_FALSE(minds.place(KindId{0}, {0, 0}) || minds.add_character(TemplateId{0}, {0, 0}));
    EXPECT_FALSE(minds.remove(ActorId{}) || minds.remove(ObjectId{1}) || minds.move(ActorId{0}, {-1, 0}) ||
                 minds.arrive(ActorId{0}) || minds.set_need(ActorId{0}, NeedId{1}, {}) ||
                 minds.set_value("steam", 1) || minds.set_broken({}, true));
    EXPECT_EQ(minds.hash(), hash);
    EXPECT_THAT(Minds::create(lodge(), {.width = 0}).error(), HasSubstr("sides"));
    EXPECT_THAT(Minds::create(room_from(hamlet_text()).cast()).error(), HasSubstr("its world"));
}

TEST(MindsAlone, SaveInMidWalkAndAskForItAgain) {
    Minds minds = Minds::create(lodge(), {.seed = Seed{9}, .characters = 2, .objects = 2}).value();
    minds.place(KindId{0}, {50, 5});
    const ActorId lodger = minds.add_character(TemplateId{0}, {0, 0});
    ASSERT_EQ(next_walks(minds).size(), 1);

    Minds other = Minds::create(must(read_cooked_cast(cook(lodge())))).value();
    must(other.restore(minds.save()));
    minds.step();
    EXPECT_THAT(walks_in(other.step()), ElementsAre(Cell{50, 5}));
    for (Minds* const each : {&minds, &other}) {
        each->arrive(lodger);
        for (int tick = 0; tick < 100; ++tick) each->step();
    }
    EXPECT_EQ(other.hash(), minds.hash());

    EXPECT_THAT(error_of(Minds::create(lodge(), {.width = 9}).value().restore(minds.save())),
                HasSubstr("outside the map"));
    for_each_damage(minds.save(), [&](const Bytes& damaged, const std::string& how) {
        ASSERT_FALSE(other.restore(damaged)) << how;
    });
    EXPECT_EQ(other.hash(), minds.hash());
}

}  // namespace
}  // namespace steelyard::test
