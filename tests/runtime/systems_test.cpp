// What systems are built from: timers, random streams and work budgets.

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "base/random_stream.hpp"
#include "base/snapshot.hpp"
#include "base/wake_queue.hpp"
#include "base/work_queue.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using BeeId = Id<struct BeeTag>;

TEST(WakeQueue, WakesInOrderOfTickThenSubject) {
    Store store(std::pmr::get_default_resource());
    const WakeQueue queue(store, "queue", "bee");
    for (const auto& [tick, subject] :
         std::vector<std::pair<Tick, std::uint32_t>>{{5, 0}, {2, 9}, {2, 4}, {2, 9}}) {
        queue.schedule(store, tick, subject);
    }
    EXPECT_EQ(queue.pop_due(store, 1), std::nullopt);
    EXPECT_EQ(queue.pop_due(store, 4), 4);
    EXPECT_EQ(queue.pop_due(store, 4), 9);
    EXPECT_EQ(queue.pop_due(store, 4), std::nullopt);
    EXPECT_EQ(queue.pop_due(store, 5), 0);
    EXPECT_EQ(store.hash(), 0);
}

struct Streams {
    explicit Streams(std::int64_t start) { store.set(seed, 0, start); }

    Store store{std::pmr::get_default_resource()};
    FieldId seed = store.declare({"seed"});
    RandomStream loot{store, "random.loot", seed};
    RandomStream mood{store, "random.mood", seed};
};

TEST(RandomStream, DependsOnItsSeedAndNameAndNoOtherStream) {
    Streams first(1);
    Streams second(1);
    Streams third(2);
    const std::uint64_t mood = second.mood.bits(second.store);
    const std::uint64_t loot = first.loot.bits(first.store);
    EXPECT_EQ(second.loot.bits(second.store), loot);
    EXPECT_NE(mood, loot);
    EXPECT_NE(third.loot.bits(third.store), loot);
    EXPECT_NE(first.loot.bits(first.store), loot);
}

TEST(RandomStream, FavoursNoPartOfALargeRange) {
    // A plain remainder would land in the first third half of the time.
    constexpr std::uint64_t third = std::uint64_t{1} << 62U;
    Streams streams(3);
    std::map<std::uint64_t, int> counts;
    for (int draw = 0; draw < 9000; ++draw) ++counts[streams.loot.below(streams.store, 3 * third) / third];
    EXPECT_EQ(counts.size(), 3);
    for (const auto& [part, count] : counts) EXPECT_NEAR(count, 3000, 150);
}

/// Jobs of known sizes, which note the tick at which each is finished.
struct Workshop {
    explicit Workshop(Budget rules) : budget(rules) {}

    void add(Work size) { queue.add(store, left.add(size)); }

    std::vector<Work> run(int ticks) {
        std::vector<Work> spent(static_cast<std::size_t>(ticks));
        for (Work& in_tick : spent) {
            in_tick = queue.serve(store, budget, [&](BeeId job, Work allowed) {
                const Work done = std::min(allowed, left[job]);
                left[job] -= done;
                if (left[job] == 0) finished.push_back(job.index());
                return Progress{done, left[job] == 0};
            });
        }
        return spent;
    }

    Budget budget;
    Store store{std::pmr::get_default_resource()};
    WorkQueue<BeeId> queue{store, "queue", "drawn", "bee"};
    Table<BeeId, Work> left;
    std::vector<std::uint32_t> finished;
};

TEST(WorkQueue, SpendsItsBankInBurstsAndThenWhatEachTickGives) {
    Workshop shop({.per_tick = 10, .cap = 35, .burst = 25});
    shop.add(105);
    EXPECT_THAT(shop.run(8), ElementsAre(25, 25, 15, 10, 10, 10, 10, 0));
    shop.add(1000);
    EXPECT_THAT(shop.run(2), ElementsAre(20, 10));
}

TEST(WorkQueue, BanksNoMoreThanItsCapAndIsThenAsNew) {
    Workshop shop({.per_tick = 10, .cap = 35, .burst = 1000});
    shop.add(45);
    EXPECT_THAT(shop.run(1), ElementsAre(45));
    EXPECT_NE(shop.store.hash(), 0);
    shop.run(100);
    EXPECT_EQ(shop.store.hash(), 0);
    shop.add(1000);
    EXPECT_THAT(shop.run(2), ElementsAre(45, 10));
}

TEST(WorkQueue, ServesInOrderAndLetsNoJobStarveTheRest) {
    Workshop shop({.per_tick = 10});
    for (const Work size : {4, 1000, 4, 4}) shop.add(size);
    shop.run(2);
    EXPECT_THAT(shop.finished, ElementsAre(0, 2, 3));
    EXPECT_EQ(shop.queue.waiting(shop.store), 1);
    shop.run(100);
    EXPECT_THAT(shop.finished, ElementsAre(0, 2, 3, 1));
}

/// A system that the library knows nothing of. It only declares its state: bees that sleep for a random time,
/// and then queue for work of a random size.
struct Hive {
    explicit Hive(std::vector<std::string> bees) : rosters{{"bee", std::move(bees)}} {
        for (std::uint32_t bee = 0; bee < size(); ++bee) sleeping.schedule(store, 0, bee);
    }

    [[nodiscard]] std::size_t size() const { return rosters.front().names.size(); }
    Work roll(std::uint64_t sides) { return 1 + static_cast<Work>(dice.below(store, sides)); }

    void step() {
        const Tick now = store.get(tick);
        while (const auto bee = sleeping.pop_due(store, now)) {
            store.set(to_do, BeeId{*bee}, roll(9));
            jobs.add(store, BeeId{*bee});
        }
        jobs.serve(store, {.per_tick = 2, .cap = 6, .burst = 4}, [&](BeeId bee, Work allowed) {
            const Work done = std::min(allowed, store.get(to_do, bee));
            store.set(to_do, bee, store.get(to_do, bee) - done);
            if (store.get(to_do, bee) == 0) sleeping.schedule(store, now + roll(20), bee.index());
            return Progress{done, store.get(to_do, bee) == 0};
        });
        store.set(tick, 0, now + 1);
    }

    void take_on(const Hive& other) {
        const Snapshot read = must(decoded<Snapshot>(encoded(snapshot_of(other.store))));
        must(restore(store, rosters, {read, other.rosters}));
    }

    Rosters rosters;
    Store store{std::pmr::get_default_resource()};
    FieldId tick = store.declare({"hive.tick"});
    Column<BeeId> to_do{store.declare({.name = "bee.to_do", .rows = size(), .owner = "bee"})};
    WakeQueue sleeping{store, "bee.sleeping", "bee"};
    RandomStream dice{store, "random.bees", store.declare({"hive.seed"})};
    WorkQueue<BeeId> jobs{store, "bees.queue", "bees.drawn", "bee"};
};

TEST(ANewSystem, IsSavedInMidActionFromItsDescriptionAlone) {
    const std::vector<std::string> bees{"ann", "bea", "cat", "dot"};
    Hive steady(bees);
    auto reloaded = std::make_unique<Hive>(bees);
    int ticks_with_waiting_work = 0;
    for (int tick = 0; tick < 300; ++tick) {
        steady.step();
        reloaded->step();
        auto next = std::make_unique<Hive>(bees);
        next->take_on(*reloaded);
        reloaded = std::move(next);
        ASSERT_EQ(reloaded->store.hash(), steady.store.hash()) << tick;
        ticks_with_waiting_work += steady.jobs.waiting(steady.store) > 0 ? 1 : 0;
    }
    EXPECT_GT(ticks_with_waiting_work, 50);
}

TEST(ANewSystem, KeepsItsTimersAndQueueByNameThroughAPatch) {
    Hive before({"ann", "bea", "cat"});
    for (int tick = 0; tick < 3; ++tick) before.step();
    ASSERT_GT(before.jobs.waiting(before.store), 0);
    Hive after({"new", "cat", "ann", "bea"});
    after.take_on(before);
    EXPECT_THAT(
        differences({snapshot_of(before.store), before.rosters}, {snapshot_of(after.store), after.rosters}),
        ElementsAre(Difference{"bee.sleeping", "0", "new", "0", "1"}));
}

}  // namespace
}  // namespace steelyard::test
