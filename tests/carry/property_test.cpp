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

/// Things of the same sort can merge. The data is written out as text.
using SortOfThing = std::pair<ItemId, std::string>;

SortOfThing sort_of(ItemId item, std::span<const Datum> data) {
    std::string text;
    for (const auto& [name, value] : data) {
        const auto* const number = std::get_if<std::int64_t>(&value);
        text += name + "=" + (number != nullptr ? std::to_string(*number) : std::get<std::string>(value));
    }
    return {item, text};
}

SortOfThing sort_of(const Inventory& bag, const Stack& stack) {
    return sort_of(stack.item, bag.data(stack.id));
}

Count slot_size(ItemId id) {
    const Item& kind = sample_catalog()[id];
    return kind.container || kind.is_unique || kind.bonus != Bonus{} ? 1 : kind.max_stack;
}

bool is_named_by(const std::vector<std::string>& filter, ItemId id) {
    const Item& kind = sample_catalog()[id];
    return std::ranges::count(filter, kind.name) > 0 ||
           std::ranges::find_first_of(filter, kind.tags) != filter.end();
}

/// An inventory as a plain list, of which only ids, items, counts, places and own weights are trusted.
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
        return contents(Bag{}) + contents(back) + contents(hand) + contents(fingers) + contents(off_hand);
    }

    [[nodiscard]] Count hands_used() const {
        Count hands = 0;
        for (const Stack& stack : stacks) {
            if (stack.in == Pocket{hand} || stack.in == Pocket{off_hand}) {
                hands += sample_catalog()[stack.item].is_two_handed ? 2 : 1;
            }
        }
        return hands;
    }

    [[nodiscard]] std::vector<std::string> filter_of(const Pocket& pocket) const {
        if (const auto* slot = std::get_if<SlotId>(&pocket)) return sample_equipment()[slot->index()].accepts;
        const auto* const id = std::get_if<StackId>(&pocket);
        return id != nullptr ? must(sample_catalog()[find(*id)->item].container).accepts
                             : std::vector<std::string>{};
    }

    [[nodiscard]] bool is_within(const Stack& inner, StackId outer) const {
        const auto* const around = std::get_if<StackId>(&inner.in);
        return around != nullptr && (*around == outer || is_within(*find(*around), outer));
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
constexpr std::array<Count, 3> hand_counts{2, 2, 3};

class Trial {
public:
    explicit Trial(std::uint64_t seed) : dice_(seed), armed_percent_(seed % 3 == 1 ? 50 : 0) {
        for (std::size_t who = 0; who < base_slots.size(); ++who) {
            InventoryRules rules{{dice_.between(20, 150)}, base_slots[who], sample_equipment(), true};
            rules.equipment[off_hand.index()].size = hand_counts[who] - 1;
            bags_.push_back(Inventory::create(sample_catalog(), rules).value());
        }
    }

    void step(std::map<std::string, int>& seen) {
        const std::vector<Inventory> before = bags_;
        const std::string outcome = act();
        ++seen[outcome];
        SCOPED_TRACE(outcome);
        std::map<SortOfThing, Count> totals;
        for (std::size_t who = 0; who < bags_.size(); ++who) {
            if (outcome.ends_with("refused")) {
                EXPECT_EQ(bags_[who].save(), before[who].save());
                EXPECT_TRUE(bags_[who].events().empty());
            }
            const std::vector<Stack> stacks = bags_[who].stacks();
            if (outcome == "edit" || !bags_[who].events().empty() || stacks != before[who].stacks() ||
                bags_[who].slots() != before[who].slots()) {
                expect_sound_positions(who, before[who], outcome);
                expect_each_change_reported_once(bags_[who], before[who]);
            }
            expect_true_sums(who);
            expect_one_event_at_most(bags_[who], before[who].burden());
            if (!outcome.starts_with("set")) expect_nothing_outgrown(who, Ledger(before[who]));
            for (const Stack& stack : stacks) totals[sort_of(bags_[who], stack)] += stack.count;
        }
        std::erase_if(made_, [](const auto& entry) { return entry.second == 0; });
        EXPECT_EQ(totals, made_) << "nothing is made or lost";
    }

private:
    Inventory& any_bag() { return bags_[static_cast<std::size_t>(dice_.between(0, 2))]; }
    ItemId any_item() {
        return dice_.chance(armed_percent_ / 2) ? item("pike") : ItemId{dice_.bits() % kinds_};
    }
    SlotId any_hand() { return dice_.chance(50) ? hand : off_hand; }
    Count any_count() { return dice_.chance(50) ? dice_.between(0, 3) : dice_.between(1, 40); }

    Stack any_stack(const Inventory& bag) {
        const std::vector<Stack> stacks =
            dice_.chance(armed_percent_ / 2) ? bag.stacks(any_hand()) : bag.stacks();
        return stacks.empty() || dice_.chance(2) ? Stack{{1, 1}, any_item()} : dice_.pick(stacks);
    }

    Pocket any_pocket(const Inventory& bag) {
        if (dice_.chance(40)) {
            return dice_.pick<Pocket>({Bag{}, Bag{}, Bag{}, Bag{}, back, hand, off_hand, fingers});
        }
        Stack stack = any_stack(bag);
        for (int tries = 0; tries < 3 && !sample_catalog()[stack.item].container; ++tries) {
            stack = any_stack(bag);
        }
        return stack.id;
    }

    Destination any_destination(const Inventory& bag) {
        if (dice_.chance(armed_percent_)) return any_hand();
        if (dice_.chance(20)) return anywhere;
        return {any_pocket(bag), dice_.chance(25) ? dice_.between(0, 6) : any_position};
    }

    Datum any_datum() {
        return {dice_.pick<std::string>({"durability", "mark"}), dice_.pick<Datum::Value>({1, "x"})};
    }

    Lot any_lot(const Inventory& from, const Inventory& to) {
        const Stack stack = any_stack(from);
        Lot lot{stack.id, dice_.chance(50) ? stack.count : any_count(), any_destination(to)};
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
        const int verb = dice_.between(-15, 99);
        if (verb < -10) return sort(bag);
        if (verb < -3) return swap_two(bag);
        if (verb < 0) return edit_data(bag);
        if (verb < 27) return take_new(bag);
        if (verb < 55) return move(bag);
        if (verb < 72) return transfer(bag, any_bag());
        if (verb < 82) return trade(bag, any_bag());
        return verb < 92 ? put(bag) : set_something(bag);
    }

    std::string take_new(Inventory& bag) {
        Specimen things{dice_.chance(15) ? dice_.pick<ItemId>({test::item("pike"), test::item("bolt")})
                                         : any_item()};
        const ItemId item = things.item;
        things.count = sample_catalog()[item].container ? 1 : any_count();
        // Only a pike has data in the catalog, and "mark" comes after it.
        std::vector<Datum> data = sample_catalog()[item].data;
        if (dice_.chance(15)) things.data = {data.emplace_back(Datum{"mark", 1})};
        const Destination into = any_destination(bag);
        const auto preview = bag.preview(things, into);
        const Inventory expected = into.is_anywhere ? stowed_by_hand(bag, things, sort_of(item, data)) : bag;
        const auto placed = things.data.empty() ? bag.take(item, things.count, into) : bag.take(things, into);
        EXPECT_EQ(preview, placed);
        if (into.is_anywhere) {
            EXPECT_EQ(bag.stacks(), expected.stacks());
        }
        if (placed) made_[sort_of(item, data)] += placed->moved;
        if (placed && placed->moved > 0) {
            EXPECT_EQ(must(bag.stack(placed->stack)).item, item);
        }
        return worded(into.is_anywhere ? "stow" : "take", placed);
    }

    /// Offers the things to each place by name, in the order that the manual gives for `anywhere`.
    static Inventory stowed_by_hand(Inventory bag, Specimen things, const SortOfThing& sort) {
        const Ledger ledger(bag);
        std::map<std::array<std::uint32_t, 4>, Pocket> places{{{3}, Bag{}}};
        for (const Stack& stack : ledger.stacks) {
            if (sample_catalog()[stack.item].container) {
                const bool is_named = is_named_by(ledger.filter_of(stack.id), things.item);
                const bool is_worn = std::holds_alternative<SlotId>(stack.in);
                places[{is_named ? 1U : 4U, is_worn ? 0U : 1U, stack.item.index(), stack.id.index}] =
                    stack.id;
            } else if (sort_of(bag, stack) == sort) {
                places[{is_named_by(ledger.filter_of(stack.in), things.item) ? 0U : 2U, stack.id.index}] =
                    stack.id;
            }
        }
        for (const auto& [rank, place] : places) {
            things.count -= bag.take(things, place).value_or(Placed{}).moved;
        }
        return bag;
    }

    std::string sort(Inventory& bag) {
        const Pocket pocket = any_pocket(bag);
        const auto order = dice_.pick<SortOrder>({SortOrder::catalog, SortOrder::name, SortOrder::weight});
        std::map<SortOfThing, Count> totals;
        for (const Stack& stack : bag.stacks(pocket)) totals[sort_of(bag, stack)] += stack.count;
        if (!bag.sort(order, pocket)) return "sort refused";
        const std::vector<Stack> sorted = bag.stacks(pocket);
        for (const Stack& stack : sorted) {
            EXPECT_EQ(stack.position, &stack - sorted.data());
            Count& left = totals[sort_of(bag, stack)];
            EXPECT_EQ(stack.count, std::min(left, slot_size(stack.item)));
            left -= stack.count;
        }
        EXPECT_TRUE(std::ranges::is_sorted(sorted, {}, [&](const Stack& stack) {
            return std::tuple(order == SortOrder::weight ? -stack.weight : 0,
                              order == SortOrder::name ? sample_catalog()[stack.item].name : "", stack.item);
        }));
        Inventory again = bag;
        EXPECT_TRUE(again.sort(order, pocket) && again.events().empty());
        return "sort";
    }

    std::string swap_two(Inventory& bag) {
        const Stack first = any_stack(bag);
        const Stack second = any_stack(bag);
        const Ledger before(bag);
        const auto preview = bag.preview_swap(first.id, second.id);
        const auto done = bag.swap(first.id, second.id);
        EXPECT_TRUE(preview ? done.has_value() : !done && done.error() == preview.error());
        if (before.find(first.id) == nullptr || before.find(second.id) == nullptr ||
            before.is_within(first, second.id) || before.is_within(second, first.id)) {
            EXPECT_TRUE(!done && done.error().error);
            return "swap refused";
        }
        Ledger after = before;
        bool is_accepted = true;
        for (const auto& [moved, replaced] : {std::pair{first, second}, std::pair{second, first}}) {
            std::ranges::find(after.stacks, moved.id, &Stack::id)->in = replaced.in;
            const auto filter = before.filter_of(replaced.in);
            is_accepted = is_accepted && (filter.empty() || is_named_by(filter, moved.item));
            const Stack now = must(bag.stack(moved.id));
            EXPECT_TRUE(!done || (now.in == replaced.in && (now.position == replaced.position ||
                                                            replaced.position >= bag.slots(now.in))));
        }
        const Count hands = hand_counts[static_cast<std::size_t>(&bag - bags_.data())];
        EXPECT_EQ(done.has_value(),
                  is_accepted && !after.is_heavier_than_allowed(before) && after.hands_used() <= hands);
        return done ? "swap" : "swap " + std::string(to_string(done.error().limit)) + " refused";
    }

    std::string edit_data(Inventory& bag) {
        const Stack stack = any_stack(bag);
        const SortOfThing before = sort_of(bag, stack);
        const Datum datum = any_datum();
        const bool is_set = dice_.chance(60);
        if (!(is_set ? bag.set_data(stack.id, datum) : bag.remove_data(stack.id, datum.name))) {
            return "edit refused";
        }
        const Datum::Value* const value = bag.data(stack.id, datum.name);
        EXPECT_TRUE(is_set ? value != nullptr && *value == datum.value : value == nullptr);
        made_[before] -= stack.count;
        made_[sort_of(bag, stack)] += stack.count;
        return "edit";
    }

    std::string move(Inventory& bag) {
        const Lot lot = any_lot(bag, bag);
        const Ledger before(bag);
        const auto preview = bag.preview(bag, lot);
        const auto placed = bag.take(bag, lot);
        EXPECT_EQ(preview, placed);
        if (placed && !lot.into.is_anywhere &&
            (placed->limit == Limit::weight || placed->limit == Limit::container)) {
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
        const SortOfThing sort =
            sort_of(bag, bag.stack(stack.id).value_or(bag.stack(bag.find(stack.item)).value_or(stack)));
        const auto done = dice_.chance(70) ? bag.put(stack.id, count) : bag.put(stack.item, count);
        if (!done) return "put refused";
        made_[sort] -= count;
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
                EXPECT_EQ(bag.save(), before.save());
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
        EXPECT_EQ(bag.free_hands(), hand_counts[who] - ledger.hands_used());
        Weight parts = 0;
        for (const CapacityPart& part : bag.capacity_parts()) parts += part.amount;
        EXPECT_EQ(parts, ledger.capacity());
        for (const Stack& stack : ledger.stacks) {
            EXPECT_TRUE(stack.weight == ledger.weight_of(stack) && stack.count >= 1 &&
                        stack.count <= slot_size(stack.item));
        }
    }

    void expect_sound_positions(std::size_t who, const Inventory& before, const std::string& outcome) const {
        const Inventory& bag = bags_[who];
        const bool may_move = outcome.starts_with("move") || outcome == "swap" || outcome == "sort";
        std::map<std::pair<std::size_t, std::uint32_t>, std::vector<Count>> listed;
        for (const Stack& stack : bag.stacks()) {
            const Count slots = bag.slots(stack.in);
            const auto* const slot = std::get_if<SlotId>(&stack.in);
            const auto* const container = std::get_if<StackId>(&stack.in);
            const std::uint32_t number = container != nullptr ? container->index : 0;
            std::vector<Count>& lower = listed[{stack.in.index(), slot != nullptr ? slot->index() : number}];
            EXPECT_TRUE(lower.empty() || lower.back() < stack.position);
            EXPECT_TRUE(stack.position < slots ||
                        std::ranges::lower_bound(lower, slots) - lower.begin() == slots);
            lower.push_back(stack.position);
            const std::optional<Stack> earlier = before.stack(stack.id);
            if (earlier && !may_move && earlier->position < slots) {
                EXPECT_EQ(stack.position, earlier->position);
            }
        }
    }

    /// The events are just the differences between the two lists of stacks.
    static void expect_each_change_reported_once(const Inventory& bag, const Inventory& before) {
        std::vector<CarryEvent> expected;
        for (const Stack& was : before.stacks()) {
            Stack is = bag.stack(was.id).value_or(was);
            if (!bag.stack(was.id)) is.count = 0;
            const bool is_edited =
                is.count > 0 && (is.each != was.each || sort_of(bag, is) != sort_of(before, was));
            if (!is_edited && is.count == was.count && is.in == was.in && is.position == was.position) {
                continue;
            }
            expected.emplace_back(ContentsChanged{was.id, was.item, was.count, is.count, was.in, is.in,
                                                  was.position, is.position, is_edited});
        }
        for (const Stack& is : bag.stacks()) {
            if (before.stack(is.id)) continue;
            expected.emplace_back(
                ContentsChanged{is.id, is.item, 0, is.count, is.in, is.in, is.position, is.position});
        }
        std::vector<CarryEvent> events = events_of(bag);
        std::erase_if(
            events, [](const CarryEvent& event) { return !std::holds_alternative<ContentsChanged>(event); });
        EXPECT_TRUE(std::ranges::is_permutation(events, expected));
    }

    static void expect_one_event_at_most(Inventory& bag, Burden before) {
        std::vector<CarryEvent> events = events_of(bag);
        std::erase_if(events,
                      [](const CarryEvent& event) { return !std::holds_alternative<BurdenChanged>(event); });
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
    /// How often a request is made to be about hands or a two-handed item, which is otherwise rare.
    int armed_percent_;
    std::size_t kinds_ = sample_items().size();
    std::vector<Inventory> bags_;
    std::map<SortOfThing, Count> made_;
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
          "inside_itself refused", "no_merge refused", "put", "put refused", "take hands refused",
          "move hands refused", "trade hands refused", "stow none", "stow weight", "stow slots", "swap",
          "swap hands refused", "swap filter refused", "sort", "edit"}) {
        EXPECT_GE(seen[outcome], enough(3)) << outcome;
    }
}

}  // namespace
}  // namespace steelyard::test
