#include "support/random_story.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

class StoryWriter {
public:
    explicit StoryWriter(std::uint64_t seed)
        : dice_(seed),
          events_(dice_.between(2, 5)),
          has_cast_(dice_.chance(30)),
          has_clock_(dice_.chance(15)),
          has_draws_(dice_.chance(50)) {}

    std::string write() {
        add("format = 1\nminds.day = 3");
        add(fmt::format("vars = {{ a = {{}}, b = {{}}, c.start = 1, n = {{ max = {} }} }}",
                        dice_.pick<int>({2, 3, 3, 40})));
        add("signals.s = 'a + b + n'");
        if (has_cast_) {
            add(fmt::format(
                "stats.rank.max = 2\ncharacters.ann.stats.rank = {}\ncharacters.bo.stats.rank = 1",
                dice_.chance(40) ? "[0, 1]" : "1"));
        }
        add(fmt::format("goal.when = '{}'",
                        dice_.pick<std::string>({"a", "a", "b and c", "a and b", "n >= 2", "s > 1"})));
        if (dice_.chance(25)) {
            add(fmt::format("goal.lose = '{}'", dice_.pick<std::string>({"not c", "n == 1 and b"})));
        }
        if (dice_.chance(8)) add("restart = true");
        if (dice_.chance(10)) add("actions.meddle = { if = 'not a', set.b = 'not b' }");
        if (dice_.chance(25)) add(fmt::format("expect.never = ['{} and {}']", plain_test(), plain_test()));
        if (dice_.chance(15)) add(fmt::format("expect.requires = ['{}']", plain_test()));
        if (dice_.chance(10)) add(fmt::format("expect.allow_stuck = '{}'", plain_test()));
        add(fmt::format("hooks.pulse = {{ every = {}, pick = '{}', waits = {} }}", dice_.between(1, 3),
                        pick(), dice_.chance(40)));
        for (int number = 0; number < events_; ++number) add_event(number);
        if (dice_.chance(60)) {
            add(fmt::format("events.last = {{ on = {}, if = '{}', set = {{ a = 1, b = 1 }}, add.n = 1 }}",
                            dice_.pick<std::string>({"'player'", "'pulse'"}), test("")));
        }
        return text_;
    }

private:
    using Keys = std::vector<std::string>;

    void add(const std::string& line) { text_ += line + "\n"; }
    static std::string table(const Keys& keys) { return fmt::format("{{ {} }}", fmt::join(keys, ", ")); }
    std::string pick() { return dice_.pick<std::string>({"all", "first", has_draws_ ? "random" : "all"}); }

    std::string plain_test() {
        return dice_.pick<std::string>(
            {"a", "b", "c", "c", "not a", "not b", "not c", "n > 0", "n < 2", "s == 1", "n % 2 == 0"});
    }

    std::string test(const std::string& role) {
        if (!role.empty() && dice_.chance(40)) {
            return role + dice_.pick<std::string>({".rank > 0", ".rank < 2", ".is(ann)"});
        }
        if (has_clock_ && dice_.chance(50)) {
            return dice_.pick<std::string>(
                {"clock.tick < 4", "clock.tick >= 5", "clock.day == 2", "clock.hour == 8"});
        }
        if (dice_.chance(10)) {
            return fmt::format("e{}.times < {}", dice_.between(0, events_ - 1), dice_.between(1, 2));
        }
        return plain_test();
    }

    void add_effects(Keys& keys, const std::string& role) {
        if (dice_.chance(70)) {
            keys.push_back("set." +
                           dice_.pick<std::string>({"a = 1", "a = 1", "b = 1", "b = 1", "c = 0", "c = 1",
                                                    "a = 0", "b = 'not b'", "n = 0", "a = 'b'"}));
        }
        if (dice_.chance(25)) keys.push_back(fmt::format("add.n = {}", dice_.pick<int>({1, 1, 2, -1})));
        if (role.empty()) return;
        if (dice_.chance(30)) keys.push_back(fmt::format("add.{}.rank = {}", role, dice_.pick<int>({1, -1})));
        if (dice_.chance(25)) keys.push_back(fmt::format("set.{}.gone = true", role));
    }

    /// It leads back only after a delay.
    std::string follow_up(int from, const std::string& role) {
        const int to = dice_.between(0, events_ - 1);
        const int least = dice_.between(to > from ? 0 : 1, 3);
        const int most = least + (has_draws_ && dice_.chance(25) ? dice_.between(1, 2) : 0);
        Keys keys{fmt::format("after = [{}, {}]", least, most)};
        if (!is_given_[static_cast<std::size_t>(to)] && to != from && (to < from || !has_cast_) &&
            dice_.chance(50)) {
            keys.push_back(fmt::format("event = 'e{}'", to));
        } else {
            if (dice_.chance(40)) keys.push_back(fmt::format("if = '{}'", test(role)));
            add_effects(keys, role);
        }
        return table(keys);
    }

    std::string cue() {
        if (has_cast_ && dice_.chance(20)) {
            return dice_.pick<std::string>(
                {"{ start = true, each = true }", "{ every = 3, each = true }", "{ given = ['self'] }"});
        }
        return dice_.pick<std::string>({"'player'", "'player'", "'player'", "'start'", "'start'", "'pulse'",
                                        "'pulse'", "", "{ every = 4, at = 2 }", "{}",
                                        "{ when = '" + test("") + "' }"});
    }

    void add_options(Keys& keys, int number, const std::string& role) {
        const bool is_prompt = dice_.chance(70);
        const bool has_deadline = is_prompt && dice_.chance(50);
        if (!is_prompt) keys.push_back(fmt::format("pick = '{}'", pick()));
        if (has_deadline) keys.push_back(fmt::format("within = {}", dice_.between(1, 4)));
        if (has_deadline && dice_.chance(60)) keys.emplace_back("otherwise = 'y'");
        for (const std::string name : {"x", "y"}) {
            Keys option;
            if (name == "x" && dice_.chance(50)) option.push_back(fmt::format("if = '{}'", test(role)));
            if (is_prompt && dice_.chance(15)) option.emplace_back("takes = 2");
            add_effects(option, role);
            if (dice_.chance(25)) option.push_back("then = " + follow_up(number, role));
            keys.push_back(fmt::format("options.{} = {}", name, table(option)));
        }
    }

    void add_event(int number) {
        const std::string on = cue();
        const bool is_option = on == "'player'";
        const bool is_given = on.find("each") != std::string::npos || on.find("given") != std::string::npos;
        is_given_[static_cast<std::size_t>(number)] = is_given;
        std::string role = is_given ? "self" : "";
        Keys keys;
        if (!on.empty()) keys.push_back("on = " + on);
        if (has_cast_ && dice_.chance(50)) {
            role = "who";
            keys.push_back("roles.who = " +
                           dice_.pick<std::string>({"true", "{ best = 'who.rank' }", "{ from = 'ann' }"}));
        }
        if (dice_.chance(50)) keys.push_back(fmt::format("if = '{}'", test(role)));
        if (has_draws_ && !is_option && dice_.chance(30)) keys.emplace_back("chance = 50");
        if (!is_option && dice_.chance(10)) keys.emplace_back("weight = 'n'");
        if (is_option && dice_.chance(25)) keys.push_back(fmt::format("takes = {}", dice_.between(1, 3)));
        if (dice_.chance(35)) {
            keys.push_back(dice_.chance(60) ? "once = true"
                                            : fmt::format("cooldown = {}", dice_.between(2, 4)));
        }
        add_effects(keys, role);
        if (dice_.chance(35)) {
            Keys all{follow_up(number, role)};
            if (dice_.chance(30)) all.push_back(follow_up(number, role));
            keys.push_back(fmt::format("then = [{}]", fmt::join(all, ", ")));
        }
        if (!is_option && dice_.chance(20)) {
            Keys instead;
            add_effects(instead, "");
            keys.push_back("instead = " + table(instead));
        }
        if (dice_.chance(35)) add_options(keys, number, role);
        add(fmt::format("events.e{} = {}", number, table(keys)));
    }

    Dice dice_;
    int events_;
    bool has_cast_;
    bool has_clock_;
    bool has_draws_;
    std::array<bool, 5> is_given_{};
    std::string text_;
};

}  // namespace

std::string random_story(std::uint64_t seed) {
    return StoryWriter(seed).write();
}

std::string long_quest(int side_quests, int flawed) {
    std::string text = fmt::format(
        "format = 1\nname = 'The Seals'\ngoal.when = 'crowned'\nvars.crowned = {{}}\n"
        "vars.renown.max = {}\n",
        side_quests);
    std::vector<std::string> seals;
    for (int number = 0; number < side_quests; ++number) {
        // Every third waits for an earlier one's rumour.
        const std::string gate = number % 3 == 2 ? fmt::format(" and heard_{}", number - 2) : "";
        text += fmt::format(R"(
[vars.heard_{0}]
[vars.hunting_{0}]
[vars.seal_{0}]
[events.rumour_{0}]
on = {{ every = "{1} days" }}
if = "not heard_{0}{2}"
chance = 30
set.heard_{0} = true
[events.hunt_{0}]
on = "player"
if = "heard_{0} and not hunting_{0} and not seal_{0}"
set.hunting_{0} = true
then = {{ event = "sighting_{0}", after = ["1 day", "{3} days"] }}
[events.sighting_{0}]
chance = 60
within = "2 days"
instead = {{ set.hunting_{0} = false }}
otherwise = "escape_{0}"
options.seize = {{ then = "prize_{0}" }}
options.spare = {{ set.hunting_{0} = false }}
[events.escape_{0}]
set.hunting_{0} = {4}
[events.prize_{0}]
set = {{ seal_{0} = true, hunting_{0} = false }}
add.renown = 1
)",
                            number, 1 + (number % 2), gate, 2 + (number % 3), number == flawed);
        seals.push_back(fmt::format("seal_{}", number));
    }
    return text +
           fmt::format("[events.crowning]\non = 'player'\nif = '{} and renown == {}'\nset.crowned = true\n",
                       fmt::join(seals, " and "), side_quests);
}

}  // namespace steelyard::test
