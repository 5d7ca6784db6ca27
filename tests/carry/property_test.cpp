// Long random runs on three inventories, against sums and limits that are worked out afresh from their
// stacks.

#include <algorithm>
#include <array>
#include <map>

#include <gtest/gtest.h>

#include "support/dice.hpp"
#include "support/items.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

/// An inventory as a plain list, of which only ids, items, counts, pockets and own weights are trusted.
struct Ledger {
    explicit Ledger(const Inventory& inventory)
        : stacks(inventory.stacks()),
          modifiers(inventory.modifiers().begin(), inventory.modifiers().end()),
          base(inventory.capacity_parts().front().amount) {}

    [[nodiscard]] Weight weight_of(const Stack& stack) const {
        const auto& container = sample_catalog()[stack.item].container;
        return (stack.count * stack.each) +
               (container ? ((contents(stack.id) * container->contents_percent) + 99) / 100 : 0);
    }

    [[nodiscard]] Weight contents(const Pocket& pocket) const {
        Weight sum = 0;
        for (const Stack& stack : stacks) sum += stack.in == pocket ? weight_of(stack) : 0;
        return sum;
    }

    [[nodiscard]] Count used(const Pocket& pocket) const {
        return std::ranges::count(stacks, pocket, &Stack::in);
    }
    [[nodiscard]] Weight load() const {
        return contents(Bag{}) + contents(back) + contents(hand) + contents(fingers);
    }

    [[nodiscard]] Bonus bonus() const {
        Bonus sum;
        for (const Modifier& modifier : modifiers) sum = sum.plus(modifier.bonus);
        for (const Stack& stack : stacks) {
            if (stack.in == Pocket{back} || stack.in == Pocket{fingers}) {
                sum = sum.plus(sample_catalog()[stack.item].bonus);
            }
        }
        return sum;
    }

    [[nodiscard]] Weight capacity() const {
        return std::max<Weight>(0, base + bonus().capacity) *
               std::max<Weight>(0, 100 + bonus().capacity_percent) / 100;
    }

    [[nodiscard]] bool is_heavier_than_allowed(const Ledger& before) const {
        return load() > std::max(before.load(), capacity() * 3 / 2) ||
               std::ranges::any_of(stacks, [&](const Stack& stack) {
                   const auto& container = sample_catalog()[stack.item].container;
                   return container && before.find(stack.id) != nullptr &&
                          contents(stack.id) > std::max(before.contents(stack.id), container->limit);
               });
    }

    [[nodiscard]] const Stack* find(StackId id) const {
        const auto found = std::ranges::find(stacks, id, &Stack::id);
        return found != stacks.end() ? &*found : nullptr;
    }

    std::vector<Stack> stacks;
    std::vector<Modifier> modifiers;
    Weight base;
};

constexpr std::array<Count, 3> base_slots{3, 6, 40};

class Trial {
public:
    explicit Trial(std::uint64_t seed) : dice_(seed) {
        for (const Count slots : base_slots) bags_.push_back(carrier(slots, {dice_.between(20, 150)}));
    }

    void step(std::map<std::string, int>& seen) {
        const std::vector<Inventory> before = bags_;
        const std::string outcome = act();
        ++seen[outcome];
        SCOPED_TRACE(outcome);
        std::map<ItemId, Count> totals;
        for (std::size_t who = 0; who < bags_.size(); ++who) {
            if (outcome.ends_with("refused")) {
                EXPECT_EQ(bags_[who].save(), before[who].save());
            }
            expect_true_sums(who);
            expect_one_event_at_most(bags_[who], before[who].burden());
            if (!outcome.starts_with("set")) expect_nothing_outgrown(who, Ledger(before[who]));
            for (const Stack& stack : bags_[who].stacks()) totals[stack.item] += stack.count;
        }
        std::erase_if(made_, [](const auto& entry) { return entry.second == 0; });
        EXPECT_EQ(totals, made_) << "nothing is made or lost";
    }

private:
    Inventory& any_bag() { return bags_[static_cast<std::size_t>(dice_.between(0, 2))]; }
    ItemId any_item() { return ItemId{dice_.bits() % kinds_}; }
    Count any_count() { return dice_.chance(50) ? dice_.between(0, 3) : dice_.between(1, 40); }

    Stack any_stack(const Inventory& bag) {
        const std::vector<Stack> stacks = bag.stacks();
        return stacks.empty() || dice_.chance(2) ? Stack{{1, 1}, any_item()} : dice_.pick(stacks);
    }

    Pocket any_pocket(const Inventory& bag) {
        if (dice_.chance(40)) return dice_.pick<Pocket>({Bag{}, Bag{}, Bag{}, back, hand, fingers});
        Stack stack = any_stack(bag);
        for (int tries = 0; tries < 3 && !sample_catalog()[stack.item].container; ++tries) {
            stack = any_stack(bag);
        }
        return stack.id;
    }

    Lot any_lot(const Inventory& from, const Inventory& to) {
        const Stack stack = any_stack(from);
        Lot lot{stack.id, dice_.chance(50) ? stack.count : any_count(), any_pocket(to)};
        if (dice_.chance(20)) lot.what = stack.item;
        if (dice_.chance(10)) lot.into = to.find(stack.item);
        return lot;
    }

    static std::string worded(const std::string& verb, const Result<Placed, CarryError>& placed) {
        if (!placed) return std::string(to_string(placed.error())) + " refused";
        return verb + " " + std::string(to_string(placed->limit)) + (placed->moved == 0 ? " refused" : "");
    }

    std::string act() {
        Inventory& bag = any_bag();
        const int verb = dice_.between(0, 99);
        if (verb < 27) return take_new(bag);
        if (verb < 55) return move(bag);
        if (verb < 72) return transfer(bag, any_bag());
        if (verb < 82) return trade(bag, any_bag());
        return verb < 92 ? put(bag) : set_something(bag);
    }

    std::string take_new(Inventory& bag) {
        const ItemId item = any_item();
        const Count count = sample_catalog()[item].container ? 1 : any_count();
        const Pocket into = any_pocket(bag);
        const auto preview = bag.preview(item, count, into);
        const auto placed = bag.take(item, count, into);
        EXPECT_EQ(preview, placed);
        if (placed) made_[item] += placed->moved;
        if (placed && placed->moved > 0) {
            EXPECT_EQ(must(bag.stack(placed->stack)).item, item);
        }
        return worded("take", placed);
    }

    std::string move(Inventory& bag) {
        const Lot lot = any_lot(bag, bag);
        const Ledger before(bag);
        const auto preview = bag.preview(bag, lot);
        const auto placed = bag.take(bag, lot);
        EXPECT_EQ(preview, placed);
        if (placed && (placed->limit == Limit::weight || placed->limit == Limit::container)) {
            expect_no_more_would_move(before, lot, *placed);
        }
        return worded("move", placed);
    }

    static void expect_no_more_would_move(const Ledger& before, const Lot& lot, const Placed& placed) {
        const auto* const id_given = std::get_if<StackId>(&lot.what);
        const StackId source =
            id_given != nullptr
                ? *id_given
                : std::ranges::find(before.stacks, std::get<ItemId>(lot.what), &Stack::item)->id;
        Pocket pocket = lot.into;
        if (const auto* id = std::get_if<StackId>(&pocket);
            id != nullptr && !sample_catalog()[before.find(*id)->item].container) {
            pocket = before.find(*id)->in;
        }
        for (Count more = placed.moved + 1; more <= placed.moved + placed.left; ++more) {
            Ledger after = before;
            Stack& stack = *std::ranges::find(after.stacks, source, &Stack::id);
            const Stack rest{{}, stack.item, stack.count - more, stack.in, 0, stack.each};
            std::tie(stack.count, stack.in) = std::pair{more, pocket};
            if (rest.count > 0) after.stacks.push_back(rest);
            // Slots may have kept a larger number from being tried.
            if (more == placed.moved + 1 || sample_catalog()[rest.item].max_stack == no_limit) {
                EXPECT_TRUE(after.is_heavier_than_allowed(before)) << more << " would have fitted";
            }
        }
    }

    /// A trade is judged by other code than a pickup, so each checks the other.
    std::string transfer(Inventory& bag, Inventory& from) {
        if (&bag == &from) return move(bag);
        const Lot lot = any_lot(from, bag);
        auto of_count = [changed = lot](Count count) mutable {
            changed.count = count;
            return changed;
        };
        const auto preview = bag.preview(from, lot);
        if (preview && preview->left > 0) {
            EXPECT_FALSE(bag.preview_trade(from, {}, {of_count(preview->moved + 1)}));
        }
        if (preview && preview->moved > 0) {
            EXPECT_TRUE(bag.preview_trade(from, {}, {of_count(preview->moved)}));
        }
        const auto placed = bag.take(from, lot);
        EXPECT_EQ(preview, placed);
        return worded("transfer", placed);
    }

    std::string trade(Inventory& bag, Inventory& other) {
        const auto lots = [&](const Inventory& from, const Inventory& to) {
            std::vector<Lot> list(static_cast<std::size_t>(dice_.between(0, 2)), ItemId{});
            for (Lot& lot : list) lot = any_lot(from, to);
            return list;
        };
        const std::vector<Lot> given = lots(bag, other);
        const std::vector<Lot> received = lots(other, bag);
        const auto preview = bag.preview_trade(other, given, received);
        const auto done = bag.trade(other, given, received);
        EXPECT_TRUE(preview ? done.has_value() : !done && done.error() == preview.error());
        return done ? "trade" : "trade " + std::string(to_string(done.error().limit)) + " refused";
    }

    std::string put(Inventory& bag) {
        const Stack stack = any_stack(bag);
        const Count count = dice_.chance(60) ? stack.count : any_count();
        const auto done = dice_.chance(70) ? bag.put(stack.id, count) : bag.put(stack.item, count);
        if (!done) return "put refused";
        made_[stack.item] -= count;
        return "put";
    }

    std::string set_something(Inventory& bag) {
        switch (dice_.between(0, 4)) {
            case 0: bag.set_capacity(dice_.between(0, 200)); break;
            case 1: bag.advance(dice_.between(0, 60)); break;
            case 2: std::ignore = bag.set_weight(bag.find(item("can")), dice_.between(0, 40)); break;
            case 3: {
                const Bonus bonus{dice_.between(-40, 40), dice_.between(-60, 60), dice_.between(-2, 2)};
                must(bag.set_modifier({dice_.pick<std::string>({"a", "b"}), bonus, 100}));
                break;
            }
            default: {
                const Inventory before = bag;
                must(bag.restore(before.save()));
                EXPECT_EQ(bag.stacks(), before.stacks());
                EXPECT_EQ(bag.preview(item("note")), before.preview(item("note")));
            }
        }
        return "set";
    }

    void expect_true_sums(std::size_t who) const {
        const Inventory& bag = bags_[who];
        const Ledger ledger(bag);
        EXPECT_EQ(bag.load(), ledger.load());
        EXPECT_EQ(bag.rules().capacity, ledger.capacity());
        EXPECT_EQ(bag.burden(), burden_of(ledger.load(), {ledger.capacity()}));
        EXPECT_EQ(bag.slots(), std::max<Count>(0, base_slots[who] + ledger.bonus().slots));
        EXPECT_EQ(bag.slots_used(), ledger.used(Bag{}));
        Weight parts = 0;
        for (const CapacityPart& part : bag.capacity_parts()) parts += part.amount;
        EXPECT_EQ(parts, ledger.capacity());
        for (const Stack& stack : ledger.stacks) {
            const Item& kind = sample_catalog()[stack.item];
            const bool is_single = kind.container || kind.is_unique || kind.bonus != Bonus{};
            EXPECT_TRUE(stack.weight == ledger.weight_of(stack) && stack.count >= 1 &&
                        stack.count <= (is_single ? 1 : kind.max_stack));
        }
    }

    static void expect_one_event_at_most(Inventory& bag, Burden before) {
        std::vector<CarryEvent> events = events_of(bag);
        std::erase_if(events,
                      [](const CarryEvent& event) { return std::holds_alternative<ModifierEnded>(event); });
        EXPECT_EQ(events, std::vector<CarryEvent>(bag.burden() != before ? 1 : 0,
                                                  BurdenChanged{{}, before, bag.burden()}));
        bag.clear_events();
    }

    void expect_nothing_outgrown(std::size_t who, const Ledger& before) const {
        const Ledger after(bags_[who]);
        EXPECT_FALSE(after.is_heavier_than_allowed(before));
        for (const Stack& stack : after.stacks) {
            EXPECT_LE(after.used(stack.in), std::max(before.used(stack.in), bags_[who].slots(stack.in)));
        }
    }

    Dice dice_;
    std::size_t kinds_ = sample_items().size();
    std::vector<Inventory> bags_;
    std::map<ItemId, Count> made_;
};

TEST(RandomInventories, KeepTheirPromises) {
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < seeds(40) && !HasFailure(); ++seed) {
        Trial trial(seed);
        for (int step = 0; step < 1000 && !HasFailure(); ++step) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step));
            trial.step(seen);
        }
    }
    for (const std::string verb : {"take", "move", "transfer"}) {
        for (const char* end : {" none", " weight", " slots", " container", " filter refused"}) {
            EXPECT_GE(seen[verb + end], enough(3)) << verb + end;
        }
    }
    for (const char* outcome :
         {"trade", "trade weight refused", "trade slots refused", "trade container refused",
          "inside_itself refused", "no_merge refused", "put", "put refused"}) {
        EXPECT_GE(seen[outcome], enough(3)) << outcome;
    }
}

}  // namespace
}  // namespace steelyard::test
