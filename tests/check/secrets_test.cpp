// Rooms with secret weights: what a world draws and shows, and what can be proved of them.

#include "world/secrets.hpp"

#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "check/secrets/strategies.hpp"
#include "report/scene.hpp"
#include "report/strategy_text.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/checked.hpp"
#include "support/dice.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string rule_text(const std::string& stem) {
    return read_text(project_path("examples/rules/" + stem + ".toml"));
}

/// The shipped puzzle, with other numbers.
std::string coins_text(int coins, int weighings, std::string_view odd_weights = "9, 11") {
    std::string text = rule_text("twelve-coins");
    const std::size_t first = text.find("[things]");
    std::string things = "[things]\n";
    std::vector<std::string> names;
    for (int coin = 1; coin <= coins; ++coin) {
        things += fmt::format("c{} = {{ weight = 10, at = 'table', bulky = true }}\n", coin);
        names.push_back(fmt::format("'c{}'", coin));
    }
    text.replace(first, text.find("[pans]") - first,
                 fmt::format("{}[secrets.fake]\none_of = [{}]\nweighs = [{}]\n", things,
                             fmt::join(names, ", "), odd_weights));
    return replaced(text, "weighings < 3", fmt::format("weighings < {}", weighings));
}

Verdict verdict_on_coins(int coins, int weighings, std::string_view odd_weights = "9, 11") {
    return check(room_from(coins_text(coins, weighings, odd_weights))).verdict();
}

/// What a game would show: a world's state, without its weights.
std::string sight_of(const World& world) {
    const Room& room = world.room();
    std::string sight = fmt::format("{} {}", static_cast<int>(world.status()), world.place_of().index());
    for (const auto& [spot, thing, count] : world.piles()) {
        sight += fmt::format(" {}:{}:{}", spot.place.index(), thing.index(), count);
    }
    for (const VarId var : room.vars()) sight += fmt::format(" {}", world.value(var));
    for (const DoorId door : room.doors()) sight += world.is_open(door) ? 'o' : 'c';
    for (const ScaleId scale : room.scales()) {
        sight += world.readout(scale).text + (world.is_on(scale) ? '+' : '-');
    }
    return sight;
}

/// Decides the game with no symmetry and no pruning, over one real world for each case.
class PlainGame {
public:
    /// It gives up, and is false, if the game has more positions than this.
    PlainGame(const Room& room, std::size_t most) {
        std::vector<Player> all;
        all.reserve(RoomData::of(room).cases());
        for (std::size_t which = 0; which < RoomData::of(room).cases(); ++which) {
            all.push_back({which, World(search::secrets::room_in_case(room, which))});
        }
        roots_ = outcomes_of(all, std::vector(all.size(), true));
        while (expanded_ < positions_.size() && positions_.size() <= most) expand(expanded_++);
    }

    explicit operator bool() const { return expanded_ == positions_.size(); }

    [[nodiscard]] bool can_be_won() const {
        std::vector<bool> wins;
        wins.reserve(positions_.size());
        for (const auto& players : positions_) wins.push_back(players.front().world.status() == Status::won);
        const auto all_win = [&](const std::vector<std::size_t>& outcomes) {
            return std::ranges::all_of(outcomes, [&](std::size_t one) { return wins[one]; });
        };
        for (bool has_changed = true; std::exchange(has_changed, false);) {
            for (const auto& [from, outcomes] : moves_) {
                if (!wins[from] && all_win(outcomes)) wins[from] = has_changed = true;
            }
        }
        return all_win(roots_);
    }

private:
    struct Player {
        std::size_t which;
        World world;
    };

    std::vector<std::size_t> outcomes_of(const std::vector<Player>& players,
                                         const std::vector<bool>& accepted) {
        std::map<std::pair<bool, std::string>, std::vector<const Player*>> sights;
        for (std::size_t at = 0; at < players.size(); ++at) {
            sights[{accepted[at], sight_of(players[at].world)}].push_back(&players[at]);
        }
        std::vector<std::size_t> outcomes;
        for (const auto& [sight, alike] : sights) {
            std::string key = sight.second;
            for (const Player* const player : alike) key += fmt::format("/{}", player->which);
            if (alike.front()->world.status() != Status::playing) key.resize(1);
            const auto [entry, is_new] = numbers_.emplace(key, positions_.size());
            outcomes.push_back(entry->second);
            if (!is_new) continue;
            positions_.emplace_back();
            for (const Player* const player : alike) positions_.back().push_back(*player);
        }
        return outcomes;
    }

    void expand(std::size_t at) {
        std::vector<Player> players = positions_[at];
        std::vector<Command> commands = players.front().world.options();
        for (Command command : std::vector(commands)) {
            command.amount = 2;
            if (command.thing == ThingId{2}) commands.push_back(command);
        }
        std::vector<Checkpoint> before;
        before.reserve(players.size());
        for (Player& player : players) before.push_back(player.world.checkpoint());
        for (const Command& command : commands) {
            if (command.verb == Command::Verb::restart) continue;
            std::vector<bool> accepted;
            accepted.reserve(players.size());
            for (Player& player : players) accepted.push_back(player.world.apply(command).ok);
            moves_.emplace_back(at, outcomes_of(players, accepted));
            for (std::size_t one = 0; one < players.size(); ++one) players[one].world.rewind(before[one]);
        }
    }

    std::vector<std::vector<Player>> positions_;
    std::size_t expanded_ = 0;
    std::map<std::string, std::size_t> numbers_;
    std::vector<std::size_t> roots_;
    std::vector<std::pair<std::size_t, std::vector<std::size_t>>> moves_;
};

/// Three things, some ways to learn about them, and one try at an answer.
std::string random_room_with_secrets(std::uint64_t seed) {
    Dice dice(seed);
    const bool is_one_of = dice.chance(50);
    const bool has_annex = dice.chance(30);
    std::string text =
        fmt::format("format = 1\nareas = ['hall'{}]\n{}player = {{ at = 'hall', capacity = {} }}\n",
                    has_annex ? ", 'annex'" : "", dice.chance(20) ? "reset = 'anywhere'\n" : "",
                    dice.chance(70) ? 99 : dice.between(1, 3));
    const bool are_bulky = dice.chance(60);
    for (const char* name : {"a", "b", "c"}) {
        text += fmt::format("things.{} = {{ at = '{}', bulky = {}, count = {}{} }}\n", name,
                            dice.chance(85) ? "hall" : "left", are_bulky != dice.chance(10),
                            name[0] == 'c' && are_bulky && !has_annex && dice.chance(15) ? 2 : 1,
                            is_one_of ? ", weight = 2" : "");
    }
    text += is_one_of ? fmt::format("secrets.s = {{ one_of = ['a', 'b'{}], weighs = [{}] }}\n",
                                    dice.chance(75) ? ", 'c'" : "", dice.chance(50) ? "1, 3" : "3")
                      : fmt::format("secrets.s = {{ all_of = ['a', 'b', 'c'], weighs = [1, {}, 3] }}\n",
                                    dice.between(1, 2));
    text += fmt::format("pans.left = {{ at = 'hall' }}\npans.right = {{ at = 'hall'{} }}\n",
                        dice.chance(20) ? ", accepts = ['a', 'b']" : "");
    text += "vars = { used = { max = 2 }, tilt = { min = -1, max = 1 }, judged = { min = -1, max = 1 } }\n";
    if (dice.chance(12)) text += "scales.beam = { left = 'left', right = 'right' }\n";
    if (dice.chance(20)) {
        text += fmt::format("scales.gauge = {{ pan = 'left', at_least = {}, latch = {}, hidden = true }}\n",
                            dice.between(3, 6), dice.chance(60));
    }
    if (has_annex) {
        text += fmt::format(
            "doors.gate = {{ between = ['hall', 'annex'], open = 'used > 0 and right.weight > {}' }}\n",
            dice.between(2, 6));
    }
    text += fmt::format(
        "actions.weigh = {{ at = 'hall', if = 'used < {}{}', add = {{ used = 1 }}, set = {{ tilt = '{}' }} "
        "}}\n",
        dice.between(1, 2), dice.chance(15) ? " and left.weight < 5" : "",
        dice.chance(75) ? "left.weight - right.weight" : "left.weight > 3");
    const std::array answers{"player.load == 3", "right.weight == 3", "left.weight == 1 or right.weight == 3",
                             "player.load == 3 and not player.has(b) or left.weight == 3"};
    return text + fmt::format(
                      "actions.say = {{ set = {{ judged = '2 * ({}) - 1' }} }}\n"
                      "goal = {{ when = 'judged == 1', lose = 'judged == -1' }}\n",
                      answers.at(static_cast<std::size_t>(dice.between(0, 3))));
}

/// Plays by hints alone, and returns each with all that had been seen when it was given.
std::vector<std::pair<std::string, std::string>> hints_to_the_end(World& world) {
    std::vector<std::pair<std::string, std::string>> hints;
    std::string seen = sight_of(world);
    while (world.status() == Status::playing && hints.size() < 20) {
        const Hint hint = find_hint(world);
        if (!hint.solution) break;
        hints.emplace_back(seen, "");
        for (const Command& command : hint.solution->commands) {
            hints.back().second += to_string(world.room(), command) + ";";
            seen += world.apply(command).ok ? "|" : "!";
            seen += sight_of(world);
        }
    }
    return hints;
}

TEST(CounterfeitCoin, TwoWeighingsSufficeForThreeCoinsAndNotFour) {
    EXPECT_EQ(verdict_on_coins(3, 2), Verdict::ok);
    EXPECT_EQ(verdict_on_coins(4, 2), Verdict::unsolvable);
}

TEST(CounterfeitCoin, ThreeWeighingsSufficeForTwelveCoinsAndNotThirteen) {
    if (is_brief()) GTEST_SKIP() << "the table is proved in an optimised build";
    EXPECT_EQ(verdict_on_coins(12, 3), Verdict::ok);
    EXPECT_EQ(verdict_on_coins(13, 3), Verdict::unsolvable);
}

TEST(CounterfeitCoin, ACoinThatIsKnownToBeHeavyIsFoundAmongAPowerOfThree) {
    EXPECT_EQ(verdict_on_coins(3, 1, "11"), Verdict::ok);
    EXPECT_EQ(verdict_on_coins(4, 1, "11"), Verdict::unsolvable);
    if (is_brief()) return;
    EXPECT_EQ(verdict_on_coins(9, 2, "11"), Verdict::ok);
    EXPECT_EQ(verdict_on_coins(10, 2, "11"), Verdict::unsolvable);
}

TEST(Secrets, AStrategyIsPrintedAsATree) {
    const Room room = room_from(coins_text(3, 1, "11"));
    std::string tree;
    for (const auto& [depth, text] : report::strategy_lines(room, must(check(room).strategy))) {
        tree += text + "\n";
    }
    EXPECT_EQ(tree,
              "First: move c1 to left; move c2 to right; do weigh\n"
              "If tilt is 1, c1 weighs 11: take c1 from left; do say_heavy\n"
              "If tilt is -1, c2 weighs 11: take c2 from right; do say_heavy\n"
              "If tilt is 0, c3 weighs 11: take c3; do say_heavy\n");
}

TEST(Secrets, ADilemmaHasTwoCasesThatLookTheSame) {
    const Room room = room_from(coins_text(4, 2));
    const Dilemma dilemma = must(check(room).dilemma);
    ASSERT_EQ(dilemma.cases.size(), 2U);
    World first(room, dilemma.cases[0]);
    World second(room, dilemma.cases[1]);
    EXPECT_NE(report::case_text(room, first.seed()), report::case_text(room, second.seed()));
    for (const Command& command : dilemma.trace.commands) {
        EXPECT_EQ(first.apply(command).ok, second.apply(command).ok);
        EXPECT_EQ(sight_of(first), sight_of(second));
    }
    EXPECT_EQ(first.value(room.find_var("weighings")), 2);
    EXPECT_EQ(find_hint(first).stopped_by, SearchLimits::Kind::unknown);
}

TEST(Secrets, PropsCanBeSortedOnlyWithTheBalance) {
    const std::string text = rule_text("three-props");
    EXPECT_EQ(check(room_from(text)).verdict(), Verdict::ok);
    EXPECT_TRUE(check(room_from(replaced(text, R"(beam = { left = "left", right = "right" })", ""))).dilemma);
}

TEST(Secrets, FourPropsTakeFiveComparisonsToSort) {
    const auto verdict_with = [](int comparisons) {
        return check(room_from(fmt::format(R"(format = 1
            areas = ["table"]
            player.at = "table"
            {}
            secrets.order = {{ all_of = ["p0", "p1", "p2", "p3"], weighs = [11, 12, 13, 14] }}
            pans = {{ left.at = "table", right.at = "table" }}
            vars = {{ used.max = 5, tilt = {{ min = -1, max = 1 }}, shown.max = 4, wrong = {{}} }}
            goal = {{ when = "shown == 4 and not wrong", lose = "wrong" }}
            [actions]
            weigh = {{ if = "used < {} and not shown and max(left.weight, right.weight) < 20", add.used = 1, set.tilt = "left.weight - right.weight" }}
            show = {{ add.shown = 1, set.wrong = "player.load != 11 + shown" }})",
                                           numbered("things.p# = { at = 'table', bulky = true }\n", 4),
                                           comparisons)))
            .verdict();
    };
    EXPECT_EQ(verdict_with(2), Verdict::unsolvable);
    if (is_brief()) return;
    EXPECT_EQ(verdict_with(4), Verdict::unsolvable);
    EXPECT_EQ(verdict_with(5), Verdict::ok);
}

TEST(Secrets, AFaultOfOneCaseComesWithItsSeed) {
    const Room room =
        room_from(rule_text("three-props") + "[expect]\nnever = ['lift.has(orb) and lift.weight == 4']\n");
    const CheckResult result = check(room);
    ASSERT_EQ(result.verdict(), Verdict::violated);
    const World end = played(room, result.violations.front().trace);
    EXPECT_EQ(end.weight_of(room.find_thing("orb")), 4);
    EXPECT_THAT(report::start_text(room, result), HasSubstr("orb weighs 4"));

    const Room too_heavy = room_from(replaced(rule_text("three-props"), R"(when = "sent == 5")",
                                              R"(when = "sent == 5 and orb.weight > 1")"));
    EXPECT_TRUE(check(too_heavy).impasse) << "where the orb is the lightest, knowing so is no help";
}

TEST(Secrets, ALimitLeavesItUndecided) {
    const CheckResult result = check(room_from(coins_text(6, 3)), {.limits = {.moves = 400'000}});
    EXPECT_EQ(result.stopped_by, SearchLimits::Kind::moves);
    EXPECT_FALSE(result.strategy || result.dilemma || result.solution);
}

TEST(Secrets, SeedsDrawEachCaseAboutEquallyOften) {
    const Room room = room_from(rule_text("three-props"));
    std::map<std::string, int> draws;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const World world(room, Seed{seed});
        ++draws[fmt::format("{}{}", world.weight_of(ThingId{0}), world.weight_of(ThingId{1}))];
    }
    EXPECT_EQ(draws.size(), 6U);
    for (const auto& [weights, count] : draws) EXPECT_NEAR(count, 100, 30) << weights;
    // Replays rest on these.
    EXPECT_EQ(report::case_text(room, Seed{0}), "crown weighs 2, orb weighs 1 and sword weighs 4");
    EXPECT_EQ(report::case_text(room, Seed{1}), "crown weighs 2, orb weighs 1 and sword weighs 4");
}

TEST(Secrets, ARestartDrawsAgain) {
    World world(room_from("restart = true\n" + rule_text("three-props")));
    std::set<Weight> weights;
    for (int restarts = 0; restarts < 30; ++restarts) {
        play(world, {"take orb"});
        EXPECT_EQ(world.load(), world.weight_of(world.room().find_thing("orb")));
        weights.insert(world.load());
        play(world, {"restart"});
    }
    EXPECT_THAT(weights, testing::ElementsAre(1, 2, 4));
}

TEST(Secrets, TheScreenShowsATiltAndNoWeight) {
    const Room room = room_from(rule_text("three-props"));
    for (const Seed seed : search::secrets::seeds_of_cases(room)) {
        World world(room, seed);
        play(world, {"take crown", "put crown on left", "take orb", "put orb on right", "take sword"});
        const bool is_left = world.weight_of(ThingId{0}) > world.weight_of(ThingId{1});
        EXPECT_THAT(report::area_text(world, the_player) + report::status_text(world),
                    AllOf(HasSubstr(is_left ? "? > ?" : "? < ?"), HasSubstr("Load ? "),
                          HasSubstr("sword (?)"), Not(HasSubstr("speed"))));
    }
}

TEST(Secrets, ASaveAndACookedRoomKeepTheTruthAndWhatWasSeen) {
    const Room room = room_from(coins_text(3, 1, "11"));
    for (const Seed seed : search::secrets::seeds_of_cases(room)) {
        World world(room, seed);
        play(world, {"take c1", "put c1 on left", "take c2", "put c2 on right", "do weigh",
                     "take c1 from left", "put c1", "take c2 from right", "put c2"});
        World restored(must(read_cooked_room(cook(room))));
        must(restored.restore(world.save()));
        EXPECT_EQ(restored.hash(), world.hash());
        hints_to_the_end(restored);
        EXPECT_EQ(restored.status(), Status::won);
    }
}

TEST(Secrets, MistakesAreErrors) {
    const std::string props = rule_text("three-props");
    const auto error_with = [&](std::string_view old, std::string_view wrong) {
        return fmt::format("{}", fmt::join(errors_in(replaced(props, old, wrong)), "\n"));
    };
    EXPECT_THAT(error_with("[1, 2, 4]", "[1, 2]"), HasSubstr("one weight for each of the 3"));
    EXPECT_THAT(error_with("[1, 2, 4]", "[2, 2, 2]"), HasSubstr("no secret"));
    EXPECT_THAT(error_with("[1, 2, 4]", "[0, 2, 4]"), HasSubstr("weighs"));
    EXPECT_THAT(error_with(R"("orb", "sword"])", R"("orb", "orb"])"), HasSubstr("in a secret already"));
    EXPECT_THAT(error_with("crown = { at", "crown = { weight = 1, at"), HasSubstr("leave 'weight' out"));
    EXPECT_THAT(error_with("[pans]", "[time]\nwalk = 2\n[pans]"), HasSubstr("nothing takes time"));
    EXPECT_THAT(error_with("weighs =", "one_of = ['orb']\nweighs ="), HasSubstr("cannot go with"));
    EXPECT_THAT(error_with("[pans]", "[legend]\nthings = ['orb']\n[pans]"), HasSubstr("give away"));
    EXPECT_THAT(errors_in(coins_text(128, 3, "1, 2, 3, 4, 5, 6, 7, 8, 9")),
                testing::Contains(HasSubstr("1024 cases")));
}

/// Hints alone win, and the same sights always get the same hint.
void expect_hints_to_win(const Room& room, const Strategy& strategy) {
    std::map<std::string, std::string> hint_after;
    for (const Seed drawn : strategy.cases) {
        World world(room, drawn);
        for (const auto& [seen, hint] : hints_to_the_end(world)) {
            EXPECT_EQ(hint_after.emplace(seen, hint).first->second, hint);
        }
        EXPECT_EQ(world.status(), Status::won);
    }
}

TEST(Secrets, NoShortcutOfTheSearchHidesAStrategy) {
    const std::string two_coins = R"(format = 1
areas = ["hall"]
player.at = "hall"
things.a.weight = 20
things.b.weight = 20
secrets.s = { one_of = ["a", "b"], weighs = 30 }
pans.left.at = "hall"
pans.right.at = "hall"
vars = { seen.max = 99, judged.min = -1 }
)";
    const std::string loose = "things.a.at = 'hall'\nthings.b.at = 'hall'\n";
    const auto one_answer = [](const std::string& right) {
        return "goal = { when = 'judged == 1', lose = 'judged == -1' }\n"
               "actions.say.set.judged = '2 * (" +
               right + ") - 1'\n";
    };
    for (const std::string& rules :
         {// The coins differ by a rule that names one, by a key, by a pan and by where a reset puts them.
          loose + "goal = { when = 'player.has(b)', lose = 'player.has(a)' }",
          loose + "things.a.bulky = true\nplayer.hands = 0\ngoal.when = 'player.load > 0'",
          loose + "pans.left.accepts = ['b']\ngoal.when = 'left.weight > 0'",
          "things.a.at = 'left'\nthings.b.at = 'right'\nreset = 'anywhere'\n"
          "actions.weigh.set.seen = 'left.weight'\n" +
              one_answer("right.weight == 30"),
          // A scale tells something, and so does a refusal.
          loose + "scales.gauge = { pan = 'left', at_least = 30 }\n" + one_answer("right.weight == 30"),
          loose + "player.capacity = 15\n" + one_answer("right.weight == 20"),
          // Two must move at once, and a latch must be remembered.
          loose + "things.nail = { weight = 1, count = 2, at = 'hall' }\npans.left.accepts = ['nail']\n"
                  "goal = { when = 'left.weight == 2', lose = 'left.weight == 1' }",
          loose + "scales.gauge = { pan = 'left', at_least = 1, latch = true }\n"
                  "goal.when = 'gauge and left.weight == 0 and right.weight == 50'"}) {
        SCOPED_TRACE(rules);
        const Room room = room_from(two_coins + rules);
        expect_hints_to_win(room, must(check(room).strategy));
    }
}

TEST(Secrets, RandomRoomsAgreeWithAPlainGameOverRealWorlds) {
    int won = 0;
    int dilemmas = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(40); ++seed) {
        const std::string text = random_room_with_secrets(seed);
        SCOPED_TRACE(text);
        const Room room = room_from(text);
        const PlainGame plain(room, effort(std::size_t{4000}));
        if (!plain) continue;
        const CheckResult result = check(room);
        ASSERT_FALSE(result.stopped_by);
        ASSERT_EQ(result.strategy.has_value(), plain.can_be_won());
        dilemmas += result.dilemma ? 1 : 0;
        if (!result.strategy) continue;
        ++won;
        expect_hints_to_win(room, *result.strategy);
    }
    EXPECT_GE(won, enough(5));
    EXPECT_GE(dilemmas, enough(3));
}

}  // namespace
}  // namespace steelyard::test
