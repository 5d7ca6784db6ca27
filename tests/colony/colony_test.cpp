// The example colony over long runs, with and without a meddling host.

#include <map>
#include <regex>

#include <gmock/gmock.h>

#include "support/random_play.hpp"
#include "support/story.hpp"
#include "world/systems/jobs/job_system.hpp"

namespace steelyard::test {
namespace {

using testing::IsEmpty;

constexpr Tick day = 720;

/// Counts what happens, by the name of each story event and of each offer that is finished.
void note_deeds(const World& world, std::map<std::string, int>& deeds) {
    for (const Event& event : world.events()) {
        if (const auto* const fired = std::get_if<StoryEventFired>(&event)) {
            ++deeds[world.room().name_of(fired->event)];
        }
        const auto* const ended = std::get_if<TaskEnded>(&event);
        if (ended != nullptr && ended->ending == TaskEnding::finished) {
            ++deeds[world.room().cast().name_of(ended->offer)];
        }
    }
}

TEST(Colony, LastsAHundredDaysOnEachOfTwentySeeds) {
    const Room room = example_world("colony");
    for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
        World world(room, Seed{seed});
        std::map<std::string, int> deeds;
        while (world.tick() < 100 * day) {
            world.step();
            note_deeds(world, deeds);
        }
        for (const char* const deed :
             {"tree.chop", "woodpile.stack", "sawhorse.saw", "field.reap", "stove.cook", "bed_frame.build",
              "stakes.build", "welcome", "born", "grown", "old_age", "raid", "granary.rob"}) {
            EXPECT_GT(deeds[deed], 0) << deed << " on seed " << seed;
        }
        EXPECT_GE(world.actors().size(), 6) << seed;
        EXPECT_GT(deeds["table.eat"], 700) << seed;
    }
}

Command meddling(const World& world, Dice& dice) {
    const Room& room = world.room();
    const auto any = [&]<class RowId>(IdRange<RowId> all) {
        return RowId{static_cast<std::size_t>(dice.between(0, static_cast<int>(all.end().index) - 1))};
    };
    const Handle<ActorId> who = world.handle_of(dice.pick(world.actors()));
    const ObjectId object = dice.pick(world.objects());
    const PlaceId place = any(room.places());
    OfferId offer = any(room.cast().offers());
    for (int tries = 0; tries < 30 && !world.preview(Command::order(who, offer, object)).ok; ++tries) {
        offer = any(room.cast().offers());
    }
    return dice.pick<Command>(
        {Command::add(any(room.cast().templates()), place, {}, who),
         Command::add(TemplateId{0}, place, "Guest"),
         world.actors().size() > 7 ? Command::dismiss(who) : Command::rename(who, "Stayer"),
         world.actors().size() > 7 ? Command::dismiss(who) : Command::interrupt(who), Command::interrupt(who),
         Command::order(who, offer, object), Command::order_next(who, offer, object),
         Command::set_stat(who, any(room.cast().stats()), dice.between(0, 10)), Command::move(object, place),
         Command::place(any(room.cast().kinds()), place), Command::remove(object), Command::wall(place),
         Command::unwall(place)});
}

/// Each reservation belongs to a job in hand that fetches, and together they are what the world says is
/// reserved.
void expect_sound_reservations(const World& world) {
    const auto& jobs = WorldState::of(world).system<JobSystem>();
    std::map<std::pair<PlaceId, ThingId>, Count> held;
    for (const ActorId actor : WorldState::of(world).actors()) {
        for (const auto [place, thing, count] : jobs.reservations_of(actor)) {
            const Task task = world.task(actor);
            ASSERT_TRUE(task.offer);
            ASSERT_LT(task.step, std::ssize(RoomData::of(world.room()).cast.offers[task.offer].fetches()));
            held[{place, thing}] += count;
        }
    }
    for (const Pile& pile : world.piles()) {
        if (!pile.spot.place) continue;
        ASSERT_EQ(jobs.reserved(pile.spot.place, pile.thing), (held[{pile.spot.place, pile.thing}]));
    }
}

TEST(Colony, NoReservationOutlivesItsJobAndEachPerishableThingHasAnAge) {
    const Room room = example_world("colony");
    for (std::uint64_t seed = 0; seed < seeds(6); ++seed) {
        World world(room, Seed{seed});
        Dice dice(seed);
        while (world.tick() < 20 * day) {
            dice.chance(3) ? world.step({meddling(world, dice)}) : world.step();
            ASSERT_NO_FATAL_FAILURE(expect_sound_reservations(world)) << seed << " at " << world.tick();
            for (const auto& [spot, thing, count] : world.piles()) {
                Count aged = 0;
                for (const AgedPile& stack : world.ages(spot)) aged += stack.thing == thing ? stack.count : 0;
                ASSERT_EQ(aged, RoomData::of(room).spoilage_of[thing] != nullptr ? count : 0);
            }
        }
    }
}

TEST(Colony, ThingsAreConservedButForWhatRecipesMakeAndUse) {
    // With no effect that makes or destroys anything, a log is always worth two planks, and a grain a meal.
    std::string text = read_text(project_path("examples/worlds/colony.toml"));
    text = std::regex_replace(replaced(text, R"(, make = "sledge")", ""),
                              std::regex(R"((make|destroy) = (\{[^}]*\}|"\w+"))"),
                              "transfer = { thing = 'plank', to = 'here' }");
    text = replaced(text, R"(, spoils = { after = "2 days", into = "scraps" })", "");
    const Room room = room_from(
        replaced(replaced(text, "log = { weight = 12 }", "log = { weight = 12, at = 'T', count = 9 }"),
                 "plank.count < 12", "true"));
    const auto worth_of = [&](const World& world) {
        std::map<std::string, Count> all;
        for (const Pile& pile : world.piles()) all[room.name_of(pile.thing)] += pile.count;
        return std::pair((2 * all["log"]) + all["plank"], all["grain"] + all["meal"]);
    };
    for (std::uint64_t seed = 0; seed < seeds(6); ++seed) {
        World world(room, Seed{seed});
        Dice dice(seed);
        const auto at_first = worth_of(world);
        std::map<std::string, int> deeds;
        while (world.tick() < 10 * day) {
            dice.chance(3) ? world.step({meddling(world, dice)}) : world.step();
            note_deeds(world, deeds);
            ASSERT_EQ(worth_of(world), at_first) << seed << " at " << world.tick();
        }
        EXPECT_GT(deeds["sawhorse.saw"], 0) << seed;
    }
}

TEST(Colony, ASaveOrARollbackAcrossBirthsAndDeathsChangesNothing) {
    const std::string text = read_text(project_path("examples/worlds/colony.toml"));
    const std::vector rooms{room_from(text),
                            room_from(text + "[budgets]\ndecisions.per_tick = 60\nroutes.per_tick = 100"),
                            room_from(text + "[desires]\nplenty.value = 'meal.count + bed.count'")};
    int turnover = 0;
    for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(3, seeds(6)); ++seed) {
        World world(rooms[seed % rooms.size()], Seed{seed});
        Dice dice(seed);
        for (int round = 0; round < effort(120); ++round) {
            World loaded(world.room());
            must(loaded.restore(world.save()));
            ASSERT_THAT(all_differences(world, loaded), IsEmpty()) << seed << " at " << world.tick();
            const Checkpoint before = world.checkpoint();
            for (int tick = 0; tick < 10; ++tick) world.step({meddling(world, dice)});
            ASSERT_TRUE(world.rewind(before));
            for (int tick = dice.between(1, 90); tick > 0; --tick) {
                const std::vector<Command> commands =
                    dice.chance(6) ? std::vector{meddling(world, dice)} : std::vector<Command>{};
                world.step(commands);
                loaded.step(commands);
                ASSERT_EQ(world.hash(), loaded.hash()) << seed << " at " << world.tick();
                for (const Event& event : world.events()) {
                    turnover += std::holds_alternative<CharacterRemoved>(event) ? 1 : 0;
                }
            }
            world.forget_checkpoints();
        }
    }
    EXPECT_GT(turnover, enough(150));
}

}  // namespace
}  // namespace steelyard::test
