// Containers that players and characters carry.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "steelyard/carry/inventory.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/dice.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

const std::string armoury = R"(format = 1
areas = ["camp"]
player = { at = "camp", capacity = 20, hard_limit_percent = 100, slots = 2 }
equipment.back = 1
things.arrow = { weight = 1, stack = 20, at = "camp", count = 99 }
things.stone = { weight = 3, at = "camp", count = 9 }
things.quiver = { weight = 2, at = "camp", wear = "back", container = { slots = 2, contents_percent = 25, accepts = ["arrow"] } }
)";

Count inside(const World& world, std::string_view container, std::string_view thing) {
    for (const Pile& pile : world.contents(world.room().find_thing(container))) {
        if (world.room().name_of(pile.thing) == thing) return pile.count;
    }
    return 0;
}

TEST(Containers, LightenWhatTheyHoldAndSpareTheBagsSlots) {
    World world(must(read_cooked_room(cook(room_from(armoury)))));
    play(world, {"take quiver", "take arrow 99"});
    EXPECT_EQ(inside(world, "quiver", "arrow"), 40);
    EXPECT_EQ(world.count(Spot::with(the_player), ThingId{0}), 48);
    EXPECT_EQ(world.load(), 2 + 10 + 8);
    EXPECT_EQ(world.slots_used(), 1);

    World loaded(world.room());
    ASSERT_TRUE(loaded.restore(world.save()));
    EXPECT_EQ(loaded.load(), 20);

    const Checkpoint before = world.checkpoint();
    play(world, {"put quiver"});
    EXPECT_EQ(world.load(), 48);
    EXPECT_EQ(world.slots_used(), 3);
    world.rewind(before);
    EXPECT_EQ(world.load(), 20);
}

TEST(Containers, LetAHaulerBringMoreAtOnce) {
    const std::string yard = R"(format = 1
map = "........"
things.log = { weight = 10, at = { "2,0" = 3, "3,0" = 3 } }
things.sledge = { weight = 0, at = "1,0", container = { limit = 50, contents_percent = 20 } }
work.haul.priority = 50
characters.ada = { at = "1,0", capacity = 20 }
objects.pile = { at = "7,0", offers.stack = { work = "haul", hauls = "log" } }
events.equip = { on = "start", roles.who = {}, transfer = { thing = "sledge", from = "here" } }
)";
    World world(room_from(yard));
    // Five logs on the sledge are felt as 10, and one more in her arms makes her capacity.
    EXPECT_EQ(endings(world, 200).size(), 1);
    EXPECT_EQ(world.count(Spot::on(world.room().find_place("7,0")), ThingId{0}), 6);
}

TEST(Containers, ThatCouldNotWorkAreErrors) {
    const auto error_with = [](std::string_view from, std::string_view to) {
        return testing::PrintToString(errors_in(replaced(armoury, from, to)));
    };
    EXPECT_THAT(error_with("[\"arrow\"]", "[]"), HasSubstr("'accepts' is empty"));
    EXPECT_THAT(error_with("[\"arrow\"]", "[\"quiver\"]"), HasSubstr("never goes in a container"));
    EXPECT_THAT(error_with("[\"arrow\"]", "[\"arow\"]"), HasSubstr("arrow"));
    EXPECT_THAT(error_with("slots = 2, contents", "limit = 0, contents"), HasSubstr("nothing fits"));
    EXPECT_THAT(error_with("container =", "containers ="), testing::Not(HasSubstr("goal")));
    EXPECT_THAT(error_with("wear = \"back\"", "stack = 2"), HasSubstr("never stacks"));
    EXPECT_THAT(error_with("wear = \"back\"", "push = true"), HasSubstr("cannot be a container"));
}

/// Three kinds of goods, and then two of containers, in the order in which those are filled.
std::vector<Item> random_items(Dice& dice) {
    std::vector<Item> items;
    for (const char* name : {"a", "b", "c"}) {
        items.push_back({.name = name, .weight = dice.between(0, 9), .max_stack = dice.between(1, 6)});
    }
    for (const char* name : {"pouch", "sack"}) {
        Container inside{dice.between(9, 40), dice.between(1, 4), dice.between(0, 49)};
        if (items.size() == 4) inside.contents_percent += 51;
        if (dice.between(0, 1) == 0) inside.accepts = {"b", dice.between(0, 1) == 0 ? "a" : "c"};
        items.push_back({.name = name, .weight = dice.between(0, 3), .container = inside});
    }
    return items;
}

std::string world_with(const std::vector<Item>& items) {
    std::string text = "format = 1\nareas = ['camp']\nplayer = { at = 'camp', capacity = 40, slots = 6 }\n";
    for (const Item& item : items) {
        text += fmt::format("[things.{}]\nweight = {}\nat = 'camp'\ncount = {}\n", item.name, item.weight,
                            item.container ? 3 : 40);
        if (!item.container) {
            text += fmt::format("stack = {}\n", item.max_stack);
            continue;
        }
        const Container& in = *item.container;
        text +=
            fmt::format("container = {{ limit = {}, slots = {}, contents_percent = {}{} }}\n", in.limit,
                        in.slots, in.contents_percent,
                        in.accepts.empty() ? "" : fmt::format(", accepts = ['b', '{}']", in.accepts.back()));
    }
    return text;
}

/// An inventory without limits that has these counts, and has filled each container in turn.
Inventory packed(const Catalog& catalog, std::vector<Count> counts) {
    Inventory bag = Inventory::create(catalog, {.carry = {.capacity = no_limit}}).value();
    const auto fill = [&](Pocket pocket) {
        for (std::size_t at = 0; at < 3; ++at) {
            if (counts[at] > 0) counts[at] -= bag.take(ItemId{at}, counts[at], pocket)->moved;
        }
    };
    for (const std::size_t kind : {3U, 4U}) {
        for (Count made = 0; made < counts[kind]; ++made) fill(bag.take(ItemId{kind})->stack);
    }
    fill(Bag{});
    return bag;
}

std::vector<Count> carried(const World& world) {
    std::vector<Count> counts;
    for (const ThingId thing : world.room().things()) {
        counts.push_back(world.count(Spot::with(the_player), thing));
    }
    return counts;
}

TEST(Containers, WeighAndFillAsAnInventorysDo) {
    int stopped = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const std::vector<Item> items = random_items(dice);
        const Catalog catalog = Catalog::create(items).value();
        World world(room_from(world_with(items)));
        for (int step = 0; step < 40; ++step) {
            const ThingId thing{static_cast<std::size_t>(dice.between(0, 4))};
            const Count count = dice.between(1, 8);
            const Weight limit = std::max<Weight>(60, world.load());
            const Count slots = std::max<Count>(6, world.slots_used());
            const bool takes = dice.between(0, 3) > 0;
            const Outcome outcome =
                world.apply(takes ? Command::take(thing, count) : Command::put(thing, count));

            std::vector<Count> counts = carried(world);
            const Inventory same = packed(catalog, counts);
            ASSERT_EQ(world.load(), same.load());
            ASSERT_EQ(world.slots_used(), same.slots_used());
            if (!takes || thing.index() >= 3) continue;
            ASSERT_TRUE(same.load() <= limit && same.slots_used() <= slots);
            if (outcome.left == 0) continue;
            ++stopped;
            ++counts[thing.index()];
            const Inventory fuller = packed(catalog, counts);
            ASSERT_TRUE(fuller.load() > limit || fuller.slots_used() > slots);
        }
    }
    EXPECT_GT(stopped, 100);
}

}  // namespace
}  // namespace steelyard::test
