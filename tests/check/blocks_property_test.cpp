// The reductions for blocks, against the plain search on random maps.
#include <iostream>

#include <gtest/gtest.h>

#include "check/moves/dead_cells.hpp"
#include "check/search/best_first.hpp"
#include "support/agreement.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

/// Blocks of two weights on a small open map, all of which the goal needs.
std::string random_push_room(std::uint64_t seed) {
    Dice dice(seed);
    std::string cells(20, '.');
    const auto glyphs = dice.pick<std::string>({"@abPP", "@aaPPP#", "@aabPPP", "@aPO#"});
    for (const char glyph : glyphs) {
        // Not against a wall, for a block.
        const std::vector<std::size_t> inner{6, 7, 8, 11, 12, 13};
        std::size_t cell = 0;
        do {
            cell = glyph == 'a' || glyph == 'b' ? dice.pick(inner) : dice.bits() % cells.size();
        } while (cells[cell] != '.');
        cells[cell] = glyph;
    }
    for (std::size_t end = 15; end > 0; end -= 5) cells.insert(end, "\n");
    const auto count = [&](char glyph) { return std::ranges::count(glyphs, glyph); };
    return "format = 1\nmap = '''\n" + cells +
           "'''\nplayer.at = '@'\npans.plate.at = 'P'\ngoal.when = 'full'\n" +
           "things.a = { weight = 1, at = 'a', push = true }\n" +
           (count('b') > 0 ? "things.b = { weight = 2, at = 'b', push = true }\n" : "") +
           (count('O') > 0 ? "pits.hole = { at = 'O', fills = true }\n" : "") +
           "scales.full = { pan = 'plate', equals = " + std::to_string(count('a') + (2 * count('b'))) + " }";
}

TEST(RandomRooms, StrandedBlocksAreAlikeUnlessARuleNamesThem) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(120) && !HasFailure(); ++seed) {
        Dice dice(seed);
        const auto any_cell = [&] {
            const int x = dice.between(0, 2);
            return std::to_string(x) + "," + std::to_string(dice.between(0, 2));
        };
        const std::string corner = any_cell();
        const std::string text =
            "format = 1\nmap = '''\n@...\n.ab.\n....\n'''\nplayer.at = '@'\npans.plate.at = '" + any_cell() +
            "'\nthings.a = { weight = 1, at = 'a', push = true }\nthings.b = { weight = 2, at = 'b', push = "
            "true }\n"
            "places.corner = '" +
            corner + "'\n" +
            dice.pick<std::string>({"", "reset = '@'\n",
                                    "pits.hole.at = '3,2'\nexpect.never = ['b.count == 0']\n",
                                    "expect.never = ['plate.weight == 1']\n"}) +
            dice.pick<std::string>({"goal.when = 'plate.weight == 2'",
                                    "goal = { reach = 'corner', when = 'plate.weight == 1' }"});
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compared += expect_agreement(room_from(text), false) ? 1 : 0;
    }
    EXPECT_GE(compared, enough(100));
}

TEST(RandomRooms, ALowerBoundOnPushesLosesNoShorterSolution) {
    int solved = 0;
    for (std::uint64_t seed = 0; seed < seeds(160) && !HasFailure(); ++seed) {
        const std::string text = seed % 4 == 0 ? random_push_room(seed) : random_room(seed, true);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const World root(room_from(text));
        const search::Model model(root, search::Headroom(RoomData::of(root.room()).things.size(), 8));
        const search::DeadCells dead(model);
        const auto is_needed = [&](const search::ThingClass& kind) {
            return static_cast<bool>(dead.pan_that_needs(kind.things.front()));
        };
        if (std::ranges::none_of(model.thing_classes.all, is_needed)) continue;
        const auto plain = PlainSearch::explore(root, true, 4 * most_states_to_compare);
        if (!plain) continue;
        const CheckOptions limits;
        search::SearchMeter meter(limits);
        EXPECT_EQ(actions_in(solution_by_best_first(model, root, meter)), plain->to_win());
        solved += plain->to_win() ? 1 : 0;
    }
    std::cout << solved << " solved\n";
    EXPECT_GE(solved, enough(20));
}

}  // namespace
}  // namespace steelyard::test
