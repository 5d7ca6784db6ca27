#include "base/store.hpp"

#include <map>

#include <gtest/gtest.h>

#include "base/checksum.hpp"
#include "base/snapshot.hpp"
#include "support/dice.hpp"

namespace steelyard::test {
namespace {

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
        store.intern(std::to_string(dice.between(1, 12)));
    }
};

auto contents_of(const Store& store) {
    return std::tuple(store.hash(), snapshot_of(store), snapshot_of(store, Field::Role::cache));
}

TEST(SparseRows, AgreesWithAnOrderedMap) {
    SparseRows rows(std::pmr::get_default_resource());
    std::map<std::uint64_t, std::int64_t> model;
    Dice dice(1);
    for (int step = 0; step < 60'000; ++step) {
        // It fills and empties by turns, so that leaves split, vanish and are used again.
        const bool is_filling = (step / 10'000) % 2 == 0;
        const Entry entry{dice.bits() % 1500, dice.chance(is_filling ? 80 : 1) ? dice.between(1, 9) : 0};
        ASSERT_EQ(rows.exchange(entry), std::exchange(model[entry.row], entry.value));
        if (entry.value == 0) model.erase(entry.row);

        const std::uint64_t probe = dice.bits() % 1600;
        const auto next = model.lower_bound(probe);
        ASSERT_EQ(rows.first_from(probe).value_or(Entry{}),
                  (next != model.end() ? Entry{next->first, next->second} : Entry{}));
        ASSERT_EQ(rows.last().value_or(Entry{}).row, model.empty() ? 0 : model.rbegin()->first);
        ASSERT_EQ(rows.size(), model.size());
    }
}

TEST(Store, RewindsToEachMarkInTurn) {
    Described state;
    Dice dice(2);
    std::vector<std::pair<Store::Mark, decltype(contents_of(state.store))>> history;
    for (int step = 0; step < 20; ++step) {
        history.emplace_back(state.store.mark(), contents_of(state.store));
        state.scribble(dice);
    }
    for (; !history.empty(); history.pop_back()) {
        const auto& [mark, then] = history.back();
        EXPECT_NE(contents_of(state.store), then);
        EXPECT_EQ(contents_of(Store(state.store, std::pmr::get_default_resource(), mark)), then);
        state.store.rewind(mark);
        EXPECT_EQ(contents_of(state.store), then);
    }
}

TEST(Store, KeepsLaterMarksWhenItForgetsEarlierOnes) {
    Described state;
    Dice dice(4);
    Store::Mark before = state.store.mark();
    for (int step = 0; step < 50; ++step) {
        state.scribble(dice);
        const Store::Mark mark = state.store.mark();
        const auto then = contents_of(state.store);
        for (int later = dice.between(1, 4); later > 0; --later) state.scribble(dice);
        state.store.forget_before(mark);
        EXPECT_FALSE(state.store.remembers(std::exchange(before, mark)));
        state.store.rewind(mark);
        EXPECT_EQ(contents_of(state.store), then);
    }
}

TEST(Store, TheHashDependsOnTheValuesAlone) {
    Described scribbled;
    Dice dice(3);
    scribbled.scribble(dice);
    Described direct;
    direct.store.declare({.name = "added later", .rows = 5});
    for (const FieldId field : {direct.sparse, direct.dense}) {
        for (const auto [row, value] : scribbled.store.entries(field)) direct.store.set(field, row, value);
    }
    EXPECT_NE(direct.store.hash(), scribbled.store.hash());
    direct.store.intern(scribbled.store.texts().front());
    EXPECT_EQ(direct.store.hash(), scribbled.store.hash());
    direct.store.set(direct.sparse, 99, 1);
    EXPECT_NE(direct.store.hash(), scribbled.store.hash());
}

TEST(Store, KeepsNoJournalUnlessAsked) {
    Described state;
    state.store.set(state.dense, 0, 1);
    EXPECT_EQ(state.store.mark(), 0);
    state.store.set(state.dense, 0, 2);
    const Store::Mark mark = state.store.mark();
    state.store.forget(state.store);
    const Store::Mark fresh = state.store.mark();
    state.store.forget(state.store);
    state.store.set(state.dense, 0, 3);
    EXPECT_EQ(state.store.mark(), fresh + 1);
    EXPECT_FALSE(state.store.remembers(mark));
}

TEST(Snapshot, AChangeGivesTheLaterStateBack) {
    Described state;
    Dice dice(5);
    for (int step = 0; step < 20; ++step) {
        const Snapshot before = snapshot_of(state.store);
        state.scribble(dice);
        state.store.set(state.dense, 0, step % 2 == 0 ? INT64_MIN : INT64_MAX);
        const Snapshot after = snapshot_of(state.store);
        EXPECT_EQ(with_change(before, change_between(before, after)), after);
        EXPECT_TRUE(change_between(after, after).fields.empty());
    }
}

TEST(Encoding, WritesTheBytesThatTheFormatStates) {
    EXPECT_EQ(encoded(std::uint64_t{300}), (Bytes{0xAC, 0x02}));
    EXPECT_EQ(encoded(std::vector<std::int64_t>{0, -1, 1, -64, 64}), (Bytes{5, 0, 1, 2, 127, 0x80, 0x01}));
    EXPECT_EQ(encoded(Hash{0x0102}), (Bytes{2, 1, 0, 0, 0, 0, 0, 0}));
    EXPECT_EQ(encoded(std::vector{TextId{}, TextId{0}}), (Bytes{2, 0, 1}));
    EXPECT_EQ(checksum(std::string_view()), 0xEF46DB3751D8E999U);
    for (const std::int64_t value : {INT64_MIN, INT64_MAX}) {
        EXPECT_EQ(decoded<std::int64_t>(encoded(value)), value);
    }
}

TEST(Encoding, RefusesWhatDoesNotFit) {
    EXPECT_FALSE(decoded<bool>(Bytes{2}));
    EXPECT_FALSE(decoded<int>(encoded(std::int64_t{1} << 31U)));
    EXPECT_FALSE(decoded<std::uint64_t>(Bytes{255, 255, 255, 255, 255, 255, 255, 255, 255, 2}));
    EXPECT_FALSE(decoded<std::uint64_t>(Bytes{1, 0}));
    EXPECT_FALSE(decoded<std::vector<std::string>>(encoded(UINT64_MAX)));
}

}  // namespace
}  // namespace steelyard::test
