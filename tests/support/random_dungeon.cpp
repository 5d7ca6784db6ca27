#include "support/random_dungeon.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

class DungeonWriter {
public:
    explicit DungeonWriter(std::uint64_t seed) : dice_(seed), width_(dice_.between(3, 4)) {}

    std::map<std::string, std::string> write() {
        const std::string side_room = "format = 1\nplayer.at = '0,0'\ngoal.reach = '0,0'\n";
        const std::string hall =
            side_room + "map = '...'\nvars.lever = {}\nactions.pull = { at = '1,0', set.lever = 1 }\n";
        // A second puzzle stays summarised when the first is left whole.
        const std::string vault =
            side_room + "vars.looted = {}\nactions.loot = { at = '1,0', set.looted = 1 }\n" +
            (dice_.chance(50)
                 ? "map = '...'"
                 : "map = '......'\nreset = 'anywhere'\nthings.c = { weight = 1, at = '4,0', push = true }");
        const std::string blocks = write_blocks();
        return {
            {"hall.toml", hall}, {"blocks.toml", blocks}, {"vault.toml", vault}, {"zone.toml", write_zone()}};
    }

private:
    static constexpr int height = 3;

    /// A cell that nothing else has, for as long as there are any.
    std::string take_cell() {
        if (cells_.empty()) return entry_;
        std::swap(cells_[dice_.bits() % cells_.size()], cells_.back());
        std::string cell = cells_.back();
        cells_.pop_back();
        return cell;
    }

    std::string maybe(int percent, const std::string& text) {
        return dice_.chance(percent) ? text + "\n" : "";
    }

    std::string write_blocks() {
        std::string map;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width_; ++x) {
                const bool is_wall = y == 1 && x == 0 && dice_.chance(30);
                map += is_wall ? '#' : '.';
                if (!is_wall && (x != 1 || y != 1)) cells_.push_back(fmt::format("{},{}", x, y));
            }
            map += '\n';
        }
        entry_ = take_cell();
        exit_ = take_cell();
        std::string text =
            fmt::format("format = 1\nmap = '''\n{}'''\nreset = 'anywhere'\nplayer.at = '{}'\n", map, entry_);
        text +=
            fmt::format("goal.reach = '{}'\nthings.a = {{ weight = 1, at = '1,1', push = true }}\n", entry_);
        const bool has_two = dice_.chance(35);
        if (has_two) {
            text += fmt::format("things.b = {{ weight = 2, at = '{}', push = true }}\n", take_cell());
        }
        if (!has_two) text += maybe(10, fmt::format("things.pot = {{ weight = 2, at = '{}' }}", take_cell()));
        text += fmt::format("pans.plate.at = '{}'\n", take_cell());
        const int target = dice_.between(1, has_two ? 2 : 1);
        text += fmt::format("scales.solved = {{ pan = 'plate', equals = {}, latch = {} }}\n", target,
                            dice_.chance(60));
        has_alarm_ = dice_.chance(25);
        if (has_alarm_) {
            text += fmt::format("pans.wire.at = '{}'\n", take_cell());
            text += "scales.alarm = { pan = 'wire', at_least = 1, latch = true }\n";
        }
        const std::string pit = take_cell();
        text += maybe(15, fmt::format("pits.hole = {{ at = '{}', fills = {} }}", pit, dice_.chance(70)));
        const auto way = dice_.pick<std::string>({"north", "east", "south", "west"});
        const std::string slope = take_cell();
        text += maybe(30, fmt::format("one_way.{} = '{}'", way, slope));
        const std::string door = take_cell();
        text += "vars.opened = {}\n";
        text += maybe(20, fmt::format("doors.gate = {{ at = '{}', open = '{}' }}", door,
                                      dice_.pick<std::string>({"solved", "opened"})));
        return text + maybe(40, fmt::format("actions.open = {{ at = '{}', if = 'solved', set.opened = 1 }}",
                                            take_cell()));
    }

    std::string condition() {
        std::vector<std::string> choices{
            "true",          "blocks.solved", "blocks.solved", "not blocks.solved",
            "blocks.opened", "hall.lever",    "vault.looted",  "vault.looted and not blocks.solved"};
        if (has_alarm_) {
            choices.insert(choices.end(), {"not blocks.alarm", "blocks.solved and not blocks.alarm"});
        }
        choices.emplace_back("player.at(blocks.plate)");
        return dice_.pick(choices);
    }

    std::string write_exit(const std::string& name, const std::string& from, const std::string& to,
                           int one_way, const std::string& open) {
        const std::string ends = dice_.chance(one_way) ? fmt::format("from = '{}', to = '{}'", from, to)
                                                       : fmt::format("between = ['{}', '{}']", from, to);
        return fmt::format("exits.{} = {{ {}, open = '{}' }}\n", name, ends, open);
    }

    std::string write_zone() {
        std::string text = dice_.chance(25)
                               ? "format = 1\nrooms = ['blocks.toml', 'hall.toml', 'vault.toml']\n"
                               : "format = 1\nrooms = ['hall.toml', 'blocks.toml', 'vault.toml']\n";
        text += write_exit("in", "hall.2,0", "blocks." + entry_, 10, "true");
        text += write_exit("on", "blocks." + exit_, "vault.0,0", 20, condition());
        if (dice_.chance(50)) text += write_exit("drop", "vault.2,0", "hall.0,0", 100, "true");
        text +=
            fmt::format("goal.reach = '{}'\n", dice_.pick<std::string>({"hall", "vault", "blocks." + exit_}));
        text += fmt::format("goal.when = '{}'\n", dice_.chance(70) ? "vault.looted" : condition());
        text += maybe(10, fmt::format("goal.lose = 'hall.lever and ({})'", condition()));
        const auto when = dice_.pick<std::string>({"player.at(vault)", "player.at(blocks)", "vault.looted"});
        text += maybe(30, fmt::format("expect.never = ['{} and ({})']", when, condition()));
        text += maybe(30, fmt::format("expect.requires = ['{}']", condition()));
        return text + maybe(5, fmt::format("expect.allow_stuck = ['{}']", condition()));
    }

    Dice dice_;
    int width_;
    std::vector<std::string> cells_;
    std::string entry_;
    std::string exit_;
    bool has_alarm_ = false;
};

}  // namespace

std::map<std::string, std::string> random_dungeon(std::uint64_t seed) {
    return DungeonWriter(seed).write();
}

}  // namespace steelyard::test
