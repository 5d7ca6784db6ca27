#include "support/random_game.hpp"

#include <map>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

/// Each area's door tends to want what lies in the areas before it, so that many games can be won. Each draw
/// of the dice has a statement of its own, since arguments are evaluated in no fixed order.
class GameWriter {
public:
    GameWriter(std::uint64_t seed, int areas)
        : dice_(seed),
          areas_(areas),
          is_pure_(dice_.chance(50)),
          has_crates_(!is_pure_ && dice_.chance(25)),
          has_shops_(!is_pure_ && !has_crates_ && dice_.chance(60)),
          has_levers_(!is_pure_ && dice_.chance(50)),
          ledges_(dice_.pick<int>({0, 20, 50})) {}

    std::string write() {
        std::vector<std::string> names;
        names.reserve(static_cast<std::size_t>(areas_));
        for (int area = 0; area < areas_; ++area) names.push_back(fmt::format("'a{}'", area));
        line("format = 1\nareas = [{}]\nplayer.at = 'a0'\nvars.score.max = 3", fmt::join(names, ", "));
        for (int area = 0; area < areas_; ++area) {
            if (area > 0) write_door(dice_.between(std::max(0, area - 3), area - 1), area);
            do {
                write_find(area);
            } while (dice_.chance(25));
        }
        for (int more = dice_.between(1, areas_); more > 0; --more) {
            const int from = dice_.between(1, areas_ - 1);
            const int to = dice_.between(0, areas_ - 1);
            if (from != to) write_door(from, to);
        }
        for (const std::string thing : {"ammo", "key"}) {
            std::vector<std::string> piles;
            for (const auto& [area, count] : piles_[thing]) {
                piles.push_back(fmt::format("a{} = {}", area, count));
            }
            line("things.{} = {{ weight = 0, keep = true{} }}", thing,
                 piles.empty() ? "" : fmt::format(", at = {{ {} }}", fmt::join(piles, ", ")));
        }
        if (dice_.chance(25)) {
            line("actions.warp = {{ go = 'a0', if = '{}' }}", dice_.chance(70) ? "true" : need());
        }
        if (has_levers_ && dice_.chance(30)) line("time.take = {}", dice_.between(2, 3));
        write_goal();
        return text_;
    }

private:
    template <class... Arguments>
    void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
    }

    std::string fact() {
        if (facts_.empty()) return "true";
        const std::string one = dice_.pick(facts_);
        return !is_pure_ && dice_.chance(10) ? "not " + one : one;
    }

    std::string need() {
        const int form = dice_.between(0, 9);
        const std::string first = fact();
        return form < 6 ? first : fmt::format("({} {} {})", first, form < 8 ? "and" : "or", fact());
    }

    void write_door(int from, int to) {
        const int id = ++count_;
        std::string open = dice_.chance(45) ? need() : "true";
        if (!is_pure_ && !piles_["key"].empty() && dice_.chance(35)) {
            line(
                "vars.lock{0} = {{}}\nactions.unlock{0} = {{ at = 'a{1}', if = 'not lock{0}', spend.key = 1, "
                "set.lock{0} = 1 }}",
                id, from);
            open = fmt::format("lock{}", id);
        }
        if (has_levers_ && dice_.chance(25)) open = lever_for(id, from) + " and " + open;
        if (has_crates_) open += " and player.load == 0";
        if (!dice_.chance(ledges_)) {
            line("doors.door{} = {{ between = ['a{}', 'a{}'], open = '{}' }}", id, from, to, open);
            return;
        }
        line("doors.drop{} = {{ from = 'a{}', to = 'a{}', open = '{}' }}", id, from, to, open);
        // The way back up may want something that lies below the ledge, or beyond it.
        if (dice_.chance(40)) write_find(to);
        if (dice_.chance(85)) {
            line("doors.climb{} = {{ from = 'a{}', to = 'a{}', open = '{}' }}", id, to, from, need());
        }
    }

    /// Returns the condition that the lever makes true, for a while or until another is pulled.
    std::string lever_for(int id, int near) {
        const int at = dice_.between(std::max(0, near - 1), near);
        const int ticks = dice_.between(1, 3);
        const std::string wanted = dice_.chance(30) ? need() : "true";
        line("actions.hit{0} = {{ at = 'a{1}', if = '{2}', set.gate{0} = {3} }}", id, at, wanted, ticks);
        line("vars.gate{}.max = {}", id, ticks);
        if (dice_.chance(25)) {
            line("actions.shut{0} = {{ at = 'a{1}', set.gate{0} = 0 }}", id, dice_.between(0, areas_ - 1));
        } else {
            const std::string nearby = fmt::format("player.at(a{}) or player.at(a{})", at, near);
            line("vars.gate{}.loses.while = '{}'", id, dice_.chance(40) ? nearby : "true");
        }
        return fmt::format("gate{} > 0", id);
    }

    /// A shop sells its one thing once, or over and over. Or else it hands out ammunition.
    void write_shop(int id, int area, const std::string& wanted) {
        const int amount = dice_.between(1, 2);
        if (dice_.chance(25)) {
            line(
                "actions.refill{} = {{ at = 'a{}', if = 'player.has(ammo) < {} and {}', spawn.ammo = "
                "'player' }}",
                id, area, amount, wanted);
            return;
        }
        line("vars.sold{} = {{}}", id);
        line("actions.buy{0} = {{ at = 'a{1}', if = '{2}', spend.ammo = {3}, set.sold{0} = 1 }}", id, area,
             dice_.chance(80) ? fmt::format("not sold{} and {}", id, wanted) : wanted, amount);
        if (dice_.chance(50)) facts_.push_back(fmt::format("sold{}", id));
    }

    void write_find(int area) {
        const int id = ++count_;
        const int kind = dice_.between(0, 11);
        const std::string wanted = dice_.chance(40) ? need() : "true";
        if (kind < 3) {
            line("things.item{} = {{ weight = 0, keep = true, at = 'a{}' }}", id, area);
            facts_.push_back(fmt::format("player.has(item{})", id));
        } else if (kind < 5) {
            piles_["ammo"][area] += kind - 2;
            facts_.push_back(fmt::format("player.has(ammo) >= {}", dice_.between(1, ammo_ += kind - 2)));
        } else if (kind < 9) {
            write_switch(id, area, wanted, kind - 5);
        } else if (kind == 9) {
            ++piles_["key"][area];
        } else if (has_shops_) {
            write_shop(id, area, wanted);
        } else if (has_crates_) {
            line("things.crate{0} = {{ weight = 1, at = 'a{1}' }}\npans.pan{0}.at = 'a{1}'", id, area);
            line("scales.plate{0} = {{ pan = 'pan{0}', equals = 1, latch = {1} }}", id, kind == 10);
            facts_.push_back(fmt::format("plate{}", id));
        }
    }

    /// A switch may be a chest of ammunition, add to the score, or have a second lever elsewhere.
    void write_switch(int id, int area, const std::string& wanted, int kind) {
        std::string gives;
        if (kind == 0) gives = ", spawn.ammo = 'player'";
        if (kind == 1) gives = fmt::format(", add.score = {}", 1 + (id % 2));
        const auto write_lever = [&](char side, int at) {
            line("actions.pull{0}{1} = {{ at = 'a{2}', if = 'not flag{0} and {3}', set.flag{0} = 1{4} }}", id,
                 side, at, wanted, gives);
        };
        line("vars.flag{} = {{}}", id);
        write_lever('a', area);
        if (dice_.chance(15)) write_lever('b', dice_.between(0, areas_ - 1));
        if (kind >= 2 || dice_.chance(30)) facts_.push_back(fmt::format("flag{}", id));
        if (kind == 0) facts_.push_back(fmt::format("player.has(ammo) >= {}", dice_.between(1, ++ammo_)));
        if (kind == 1) facts_.push_back(fmt::format("score >= {}", dice_.between(1, 2)));
    }

    void write_goal() {
        const int form = dice_.between(0, 2);
        if (form != 0) line("goal.reach = 'a{}'", dice_.between(areas_ / 2, areas_ - 1));
        const std::string first = need();
        if (form != 1) line("goal.when = '{} and {}'", first, need());
        if (dice_.chance(10)) {
            line("goal.lose = 'player.at(a{}) and {}'", areas_ / 2, form == 0 ? "true" : fact());
        }
        const std::string had = fact();
        if (dice_.chance(25)) line("expect.never = ['{} and not {}']", had, fact());
        if (dice_.chance(25)) line("expect.requires = ['{}']", fact());
        if (dice_.chance(5)) line("expect.allow_stuck = ['{}']", fact());
    }

    Dice dice_;
    int areas_;
    /// Nothing that the player does can do any harm, but for where they go.
    bool is_pure_;
    bool has_crates_;
    bool has_shops_;
    bool has_levers_;
    /// The chance that a door goes one way.
    int ledges_;
    int count_ = 0;
    int ammo_ = 0;
    std::vector<std::string> facts_;
    std::map<std::string, std::map<int, int>> piles_;
    std::string text_;
};

}  // namespace

std::string random_game(std::uint64_t seed, int areas) {
    return GameWriter(seed, areas).write();
}

}  // namespace steelyard::test
