#include <gmock/gmock.h>

#include "economy/rates.hpp"
#include "production/plain_factory.hpp"
#include "production/works.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/random_factory.hpp"
#include "support/random_play.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

std::vector<ThingCount> listed(const PlainFactory::Counts& counts) {
    std::vector<ThingCount> all;
    for (const auto& [thing, count] : counts) {
        if (count > 0) all.push_back({thing, count});
    }
    return all;
}

bool is_the_same(const World& world, PlainFactory& plain) {
    const RoomData& room = RoomData::of(world.room());
    const auto belt_agrees = [&](auto id) {
        return world.items_on(room.factory_layout.part_of(id)) == plain.items_on(id);
    };
    const auto machine_agrees = [&](auto id) {
        const PartView ours = world.part(production::Layout::part_of(id));
        const PlainFactory::MachineState& theirs = plain.machines[id];
        return ours.made == theirs.made && ours.recipe == theirs.recipe &&
               ours.inputs == listed(theirs.inputs) && ours.outputs == listed(theirs.outputs);
    };
    const auto place_agrees = [&](PlaceId place) {
        return std::ranges::equal(
            world.piles(Spot::on(place)), listed(plain.places[place]),
            [](Pile pile, ThingCount some) { return pile.thing == some.thing && pile.count == some.count; });
    };
    return std::ranges::all_of(room.factory.belts.ids(), belt_agrees) &&
           std::ranges::all_of(room.factory.machines.ids(), machine_agrees) &&
           std::ranges::all_of(room.places.ids(), place_agrees);
}

TEST(RandomFactories, AgreeWithMovingEachThing) {
    int busy = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(200); ++seed) {
        const std::string text = random_factory(seed, false);
        World world(room_from(text));
        PlainFactory plain(world.room());
        for (int tick = 1; tick <= 500; ++tick) {
            world.step();
            plain.tick();
            if (tick % 25 == 0) {
                ASSERT_TRUE(is_the_same(world, plain)) << "tick " << tick << " of\n" << text;
            }
        }
        busy += plain.moves > 100 ? 1 : 0;
    }
    EXPECT_GT(busy, enough(50));
}

/// How many of each thing there are anywhere, with those that batches have used, less those that they have
/// made.
class Ledger {
public:
    explicit Ledger(const World& world) : room_(RoomData::of(world.room())), made_(room_.things.size()) {}

    void note(const World& world) {
        for (const Event& event : world.events()) {
            if (std::holds_alternative<Restarted>(event)) made_ = Table<ThingId, Count>(made_.size());
            const auto* const batch = std::get_if<BatchMade>(&event);
            if (batch == nullptr) continue;
            for (const auto [thing, count] : room_.recipes[batch->recipe].inputs) made_[thing] -= count;
            for (const auto [thing, count] : room_.recipes[batch->recipe].outputs) made_[thing] += count;
        }
    }

    [[nodiscard]] std::vector<Count> balance(const World& world) const {
        Table<ThingId, Count> sum(made_.size());
        for (const Pile& pile : world.piles()) sum[pile.thing] += pile.count;
        for (const PartId id : world.room().parts()) {
            const PartView part = world.part(id);
            for (const auto& held :
                 {part.inputs, part.outputs,
                  part.recipe ? room_.recipes[part.recipe].inputs : std::vector<ThingCount>{}}) {
                for (const auto [thing, count] : held) sum[thing] += count;
            }
            for (const BeltItem& item : world.items_on(id)) ++sum[item.thing];
        }
        for (const ThingId thing : sum.ids()) sum[thing] -= made_[thing];
        return sum.rows();
    }

private:
    const RoomData& room_;
    Table<ThingId, Count> made_;
};

TEST(RandomFactories, ConserveThingsButForWhatRecipesMakeAndUse) {
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(60); ++seed) {
        const std::string text = replaced(random_factory(seed, true), "pits.chute", "pans.chute");
        World world(room_from(text));
        Ledger ledger(world);
        const std::vector<Count> at_first = ledger.balance(world);
        Dice dice(seed);
        for (int tick = 1; tick <= 1000; ++tick) {
            dice.chance(5) ? world.step(random_commands(world, dice)) : world.step();
            ledger.note(world);
            if (tick % 50 == 0) {
                ASSERT_EQ(ledger.balance(world), at_first) << "tick " << tick << " of\n" << text;
            }
        }
    }
}

/// The second world gives every part a turn in every tick, and the third is cooked, saved and rolled back.
TEST(RandomFactories, KeepTheirHashesThroughSleepSavesAndRollbacks) {
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(60); ++seed) {
        const std::string text = random_factory(seed, true);
        World world(room_from(text));
        World awake = world;
        World stored(must(read_cooked_room(cook(world.room()))));
        Dice dice(seed);
        for (int tick = 1; tick <= 300; ++tick) {
            const std::vector<Command> commands =
                dice.chance(10) ? random_commands(world, dice) : std::vector<Command>{};
            WorldState::of(awake).rebuild_caches();
            if (dice.chance(3)) must(stored.restore(stored.save()));
            if (dice.chance(3)) {
                const Checkpoint before = stored.checkpoint();
                run_for(stored, dice.between(1, 80));
                stored.rewind(before);
            }
            for (World* one : {&world, &awake, &stored}) one->step(commands);
            ASSERT_EQ(awake.hash(), world.hash()) << "tick " << tick << " of\n" << text;
            ASSERT_EQ(stored.hash(), world.hash()) << "tick " << tick << " of\n" << text;
        }
    }
}

/// A thing and a belt before the others change every number in a save, and nothing that a player could see.
TEST(RandomFactories, CarryOnThroughAPatchThatRenumbersThem) {
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(40); ++seed) {
        const std::string text = random_factory(seed, true);
        const Room patched = room_from(
            replaced(text, "things.t0", "things.dust.weight = 1\nbelts.spare.length = 7\nthings.t0"));
        World world = after_running(text, 150);
        World other = world;
        must(other.reload(patched));
        run_for(world, 150);
        run_for(other, 150);
        for (const PartId part : world.room().parts()) {
            std::vector<BeltItem> items = world.items_on(part);
            for (BeltItem& item : items) item.thing = ThingId{item.thing.index() + 1};
            const PartId same = patched.find_part(world.room().name_of(part));
            ASSERT_EQ(other.items_on(same), items) << text;
            ASSERT_EQ(other.part(same).made, world.part(part).made) << text;
        }
    }
}

/// Plays whole cycles of a steady chain in a real world, and returns whether it made anything.
bool expect_the_same_in_a_world(const Room& room, const economy::Chain& chain, bool is_alone) {
    const Count cycles = 1 + (1000 / chain.ticks);
    World world(room);
    run_for(world, chain.since);
    const World before = world;
    run_for(world, cycles * chain.ticks);
    for (const economy::PartLoad& load : chain.parts) {
        if (world.part(load.part).kind != PartKind::machine) continue;
        EXPECT_EQ(world.part(load.part).made - before.part(load.part).made, cycles * load.done);
    }
    for (const auto& [place, thing, count] : is_alone ? chain.outputs : std::vector<economy::Flow>{}) {
        const Count gained = world.count(Spot::on(place), thing) - before.count(Spot::on(place), thing);
        EXPECT_EQ(gained, world.is_pit(place) ? 0 : cycles * count);
    }
    return std::ranges::any_of(chain.recipes, &economy::RecipeLoad::batches);
}

TEST(RandomFactories, SettleDownToTheirRates) {
    int productive = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(300); ++seed) {
        // A place that is only taken from would be endless for the rates, so only the supply has a pile.
        const std::string text = replaced(random_factory(seed, false), ", yard = 3", "");
        SCOPED_TRACE(text);
        const Room room = room_from(text);
        const auto& places = RoomData::of(room).factory_layout.places();
        const auto is_a_bare_supply = [&](const auto& place) {
            return place.second.givers.empty() && room.name_of(place.first) != "supply";
        };
        if (std::ranges::any_of(places, is_a_bare_supply)) continue;
        const auto is_not_really_there = [start = World(room)](const auto& pile) {
            return start.count(Spot::on(pile.place), pile.thing) == 0;
        };
        const std::vector<economy::Chain> chains = economy::steady_states(room, 300'000);
        for (const economy::Chain& chain : chains) {
            if (!chain.is_steady || chain.since + chain.ticks > 10'000) continue;
            if (std::ranges::any_of(chain.endless, is_not_really_there)) continue;
            productive += expect_the_same_in_a_world(room, chain, chains.size() == 1) ? 1 : 0;
        }
        if (HasFailure()) return;
    }
    EXPECT_GT(productive, enough(15));
}

}  // namespace
}  // namespace steelyard::test
