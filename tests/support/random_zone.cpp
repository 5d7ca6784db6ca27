#include "support/random_zone.hpp"

#include <vector>

#include <fmt/format.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

/// Each draw of the dice has a statement of its own, since arguments are evaluated in no fixed order.
class ZoneWriter {
public:
    explicit ZoneWriter(std::uint64_t seed) : dice_(seed), is_map_(dice_.chance(50)) {}

    std::map<std::string, std::string> write() {
        std::map<std::string, std::string> files;
        for (const std::string& room : rooms_) files[room + ".toml"] = write_room(room);
        files["zone.toml"] = write_zone();
        return files;
    }

private:
    std::string maybe(int percent, const std::string& text) {
        return dice_.chance(percent) ? text + "\n" : "";
    }

    /// No block starts on any of these.
    std::string spot() {
        return dice_.pick<std::string>(is_map_ ? std::vector<std::string>{"0,0", "2,0", "3,0", "0,1"}
                                               : std::vector<std::string>{"near", "far", "plate"});
    }
    std::string address(const std::string& room) { return room + "." + spot(); }

    std::string condition() {
        return dice_.pick<std::string>({"water == 0", "water > 0", "water < 2", "is_wet", "not is_wet",
                                        "player.has(key)", "player.has(gem)", "not player.has(gem)", "true"});
    }

    std::string effect() {
        return dice_.pick<std::string>({"set.water = 0", "add.water = 1", "set.water = '2 - water'",
                                        "destroy = true", "destroy = 'key'", "spend.key = 1"});
    }

    std::string write_room(const std::string& name) {
        std::string text = is_map_ ? "format = 1\nmap = '''\n....\n..##\n'''\npans.plate.at = '2,0'\n"
                                   : "format = 1\nareas = ['near', 'far']\npans.plate.at = 'far'\n";
        if (!is_map_) {
            const auto ends =
                dice_.pick<std::string>({"between = ['near', 'far']", "between = ['near', 'far']",
                                         "between = ['near', 'plate']", "from = 'near', to = 'far'"});
            text += fmt::format("doors.arch = {{ {}{} }}\n", ends, dice_.chance(12) ? ", key = 'key'" : "");
        }
        text +=
            fmt::format("scales.solved = {{ pan = 'plate', at_least = 1, latch = {} }}\n", dice_.chance(50));
        if (is_map_ && dice_.chance(45)) {
            text += fmt::format("things.block = {{ weight = 1, at = '1,0', push = true, pull = {} }}\n",
                                dice_.chance(50));
        } else if (loose_things_ < 2 && dice_.chance(50)) {
            ++loose_things_;
            const bool stays = dice_.chance(60);
            text += fmt::format("things.pot = {{ weight = 1, at = '{}', stays = {} }}\n", spot(), stays);
        }
        const std::string lock = dice_.chance(60) ? "true" : condition();
        const auto held = name == "b" ? "'gem'" : dice_.pick<std::string>({"'key'", "'key'", "{ key = 2 }"});
        text += maybe(name == "b" ? 100 : 60,
                      fmt::format("chests.box = {{ at = '{}', if = '{}', holds = {} }}", spot(), lock, held));
        text += maybe(12, "things.coin = { weight = 0, keep = true }\nchests.jar.holds = 'coin'");
        const std::string valve = effect();
        text += maybe(45, fmt::format("actions.valve = {{ at = '{}', {} }}", spot(), valve));
        const std::string trap = effect();
        const bool is_once = dice_.chance(40);
        text +=
            maybe(30, fmt::format("triggers.trap = {{ at = '{}', once = {}, {} }}", spot(), is_once, trap));
        text += maybe(35, "resets_on_entry = true");
        text += maybe(20, "reset = 'anywhere'");
        return text + (is_map_ ? maybe(20, "ice = ['1,0', '2,0']") : "");
    }

    std::string write_exit(const std::string& from, const std::string& to, int one_way) {
        const std::string start = address(from);
        const std::string end = address(to);
        std::string keys = dice_.chance(one_way) ? fmt::format("from = '{}', to = '{}'", start, end)
                                                 : fmt::format("between = ['{}', '{}']", start, end);
        if (dice_.chance(20)) keys += ", key = 'key'";
        if (dice_.chance(20)) {
            keys += fmt::format(", open = '{}'", dice_.chance(30) ? from + ".solved" : condition());
        }
        return fmt::format("exits.{}{} = {{ {} }}\n", from, to, keys);
    }

    std::string write_zone() {
        std::string text =
            "format = 1\nrooms = ['a.toml', 'b.toml', 'c.toml']\nthings.gem = { weight = 0, keep = true }\n";
        text += fmt::format("player.at = '{}'\n", address("a"));
        text += fmt::format("things.key = {{ weight = 0, keep = true{} }}\n",
                            dice_.chance(50) ? ", at = 'player'" : "");
        text += fmt::format("vars.water = {{ max = 2, start = {} }}\n", dice_.between(0, 2));
        text +=
            fmt::format("signals.is_wet = '{}'\n",
                        dice_.pick<std::string>({"water == 2", "water > 0 and not a.solved", "c.solved"}));
        text += write_exit("a", "b", 10);
        text += write_exit("b", "c", 20);
        if (dice_.chance(50)) text += write_exit("c", "a", 80);
        const std::string from = address(dice_.pick(rooms_));
        const std::string to = address(dice_.pick(rooms_));
        const std::string when = condition();
        text +=
            maybe(35, fmt::format("triggers.portal = {{ at = '{}', go = '{}', if = '{}' }}", from, to, when));
        const std::string toll = effect();
        text += maybe(30, fmt::format("triggers.toll = {{ door = 'ab', {}{} }}", toll,
                                      dice_.chance(50) ? ", at = 'b'" : ""));
        text += fmt::format("goal.reach = '{}'\n", dice_.pick(rooms_));
        text += fmt::format("goal.when = '{}'\n",
                            dice_.pick<std::string>({"player.has(gem)", "b.box", "c.solved or b.box",
                                                     "b.box and c.solved", "b.box and is_wet"}));
        text += maybe(25, fmt::format("expect.never = ['player.at(c) and {}']", condition()));
        return text + maybe(25, fmt::format("expect.requires = ['{}']", condition()));
    }

    Dice dice_;
    bool is_map_;
    std::vector<std::string> rooms_{"a", "b", "c"};
    int loose_things_ = 0;
};

}  // namespace

std::map<std::string, std::string> random_zone(std::uint64_t seed) {
    return ZoneWriter(seed).write();
}

}  // namespace steelyard::test
