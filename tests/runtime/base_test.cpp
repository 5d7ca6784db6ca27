#include <gtest/gtest.h>

#include "base/store.hpp"
#include "base/wake_queue.hpp"
#include "base/wide.hpp"
#include "steelyard/base/saturating.hpp"
#include "support/dice.hpp"

namespace steelyard::test {
namespace {

TEST(Saturating, StopsAtTheEnds) {
    EXPECT_EQ(saturating::add(INT64_MAX, 1), INT64_MAX);
    EXPECT_EQ(saturating::add(INT64_MIN, -1), INT64_MIN);
    EXPECT_EQ(saturating::add(INT64_MIN, INT64_MAX), -1);
    EXPECT_EQ(saturating::subtract(0, INT64_MIN), INT64_MAX);
    EXPECT_EQ(saturating::subtract(-2, INT64_MAX), INT64_MIN);
    EXPECT_EQ(saturating::multiply(INT64_MIN, -1), INT64_MAX);
    EXPECT_EQ(saturating::multiply(-1, INT64_MIN), INT64_MAX);
    EXPECT_EQ(saturating::multiply(INT64_MAX, -2), INT64_MIN);
    EXPECT_EQ(saturating::multiply(-2, INT64_MAX), INT64_MIN);
    EXPECT_EQ(saturating::multiply(3'037'000'499, 3'037'000'499), 9'223'372'030'926'249'001);
    EXPECT_EQ(saturating::multiply(3'037'000'500, 3'037'000'500), INT64_MAX);
    EXPECT_EQ(saturating::divide(INT64_MIN, -1), INT64_MAX);
    EXPECT_EQ(saturating::remainder(INT64_MIN, -1), 0);
}

TEST(Wide, DivisionUndoesAProduct) {
    EXPECT_EQ(Wide::product(INT64_MAX, INT64_MAX), (Wide{0x3FFF'FFFF'FFFF'FFFF, 1}));
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const auto a = static_cast<std::int64_t>(dice.bits() >> (1U + (static_cast<unsigned>(round) % 60U)));
        const auto b = static_cast<std::int64_t>((dice.bits() >> 1U) | 2U);
        Wide product = Wide::product(a, b);
        const std::uint64_t extra = product.low == UINT64_MAX ? 0 : 1;
        product.low += extra;
        const auto [quotient, remainder] = divide(product, Wide::of(b));
        ASSERT_EQ(quotient, Wide::of(a));
        ASSERT_EQ(remainder, (Wide{0, extra}));
    }
}

struct Described {
    Store store{std::pmr::get_default_resource()};
    FieldId dense = store.declare({.name = "dense", .rows = 8});
    FieldId sparse = store.declare({"sparse", Field::Shape::sparse});
    FieldId cache = store.declare({.name = "cache", .role = Field::Role::cache, .rows = 8});

    void scribble(Dice& dice) {
        for (int write = 0; write < 30; ++write) {
            const auto field = dice.pick<FieldId>({dense, sparse, cache});
            const std::uint64_t row = dice.bits() % 8;
            store.set(field, row, dice.between(-1, 1));
        }
    }
};

TEST(Store, RewindsToEachMarkInTurn) {
    Described state;
    Dice dice(2);
    std::vector<std::pair<std::size_t, Store>> history;
    for (int step = 0; step < 20; ++step) {
        history.emplace_back(state.store.mark(), Store(state.store, std::pmr::get_default_resource()));
        state.scribble(dice);
    }
    for (; !history.empty(); history.pop_back()) {
        EXPECT_TRUE(state.store.first_difference(history.back().second));
        state.store.rewind(history.back().first);
        EXPECT_FALSE(state.store.first_difference(history.back().second));
        EXPECT_EQ(state.store.hash(), history.back().second.hash());
    }
}

TEST(Store, TheHashDependsOnTheValuesAlone) {
    Described scribbled;
    Dice dice(3);
    scribbled.scribble(dice);
    Described direct;
    for (const FieldId field : {direct.sparse, direct.dense}) {
        for (const auto [row, value] : scribbled.store.entries(field)) direct.store.set(field, row, value);
    }
    EXPECT_EQ(direct.store.hash(), scribbled.store.hash());
    direct.store.set(direct.sparse, 99, 1);
    EXPECT_NE(direct.store.hash(), scribbled.store.hash());
}

TEST(Store, NamesTheFirstDifference) {
    Described ours;
    Described theirs;
    ours.store.set(ours.sparse, 70, 1);
    theirs.store.set(theirs.sparse, 7, 3);
    const auto difference = ours.store.first_difference(theirs.store).value_or(Store::Difference{});
    EXPECT_EQ(std::tuple(difference.field, difference.row, difference.ours, difference.theirs),
              std::tuple("sparse", 7U, 0, 3));
}

TEST(Store, KeepsNoJournalUnlessAsked) {
    Described state;
    state.store.set(state.dense, 0, 1);
    EXPECT_EQ(state.store.mark(), 0);
    state.store.set(state.dense, 0, 2);
    EXPECT_EQ(state.store.mark(), 1);
    state.store.forget();
    state.store.set(state.dense, 0, 3);
    EXPECT_EQ(state.store.mark(), 0);
}

TEST(WakeQueue, WakesInOrderOfTickThenSubject) {
    Store store(std::pmr::get_default_resource());
    const WakeQueue queue(store, "queue");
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

}  // namespace
}  // namespace steelyard::test
