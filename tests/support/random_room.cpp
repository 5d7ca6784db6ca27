#include "support/random_room.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/dice.hpp"
#include "support/rooms.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using Names = std::vector<std::string>;

std::string in_quotes(const std::string& text) {
    return "'" + text + "'";
}

/// Each draw of the dice has a statement of its own, since arguments are evaluated in no fixed order.
class RoomWriter {
public:
    RoomWriter(std::uint64_t seed, std::optional<bool> for_zone_of_maps)
        : dice_(seed),
          is_map_(for_zone_of_maps.value_or(dice_.chance(55))),
          is_timed_(dice_.chance(25)),
          is_for_zone_(for_zone_of_maps) {}

    std::string write_with_single_things() {
        is_map_ = is_timed_ = false;
        is_plain_ = true;
        return write();
    }

    std::string write_with_dungeon_rules() {
        has_dungeon_rules_ = true;
        return write();
    }

    std::string write_for_several() {
        is_timed_ = false;
        has_dungeon_rules_ = dice_.chance(50);
        const int most = is_map_ ? 2 : 3;
        others_ = some("player", 1, most, 25);
        return write();
    }

    std::string write() {
        line("format = 1");
        if (dice_.chance(20)) line("name = 'Random'");
        is_map_ ? write_map() : write_areas();
        write_things();
        write_vars();
        write_logic();
        write_doors();
        write_actions();
        write_player();
        write_ways();
        if (is_timed_) write_time();
        for (const std::string& player : others_) write_other_player("players." + player);
        if (has_dungeon_rules_) write_dungeon_rules();
        write_goal();
        return text_;
    }

private:
    void line(const std::string& text) { text_ += text + "\n"; }
    void set(const std::string& key, const std::string& value) { line(key + " = " + value); }
    void set(const std::string& key, int value) { set(key, std::to_string(value)); }

    [[nodiscard]] int unless_plain(int number) const { return is_plain_ ? 0 : number; }

    void maybe(int percent, const std::string& key, int low, int high) {
        if (dice_.chance(percent)) set(key, dice_.between(low, high));
    }

    bool maybe_flag(int percent, const std::string& key) {
        const bool chosen = dice_.chance(percent);
        if (chosen) set(key, "true");
        return chosen;
    }

    /// Up to `most` names, of which each further one is there with the given chance.
    Names some(const std::string& prefix, int least, int most, int percent) {
        Names names;
        for (int index = 0; index < most && (index < least || dice_.chance(percent)); ++index) {
            names.push_back(prefix + std::to_string(index));
        }
        return names;
    }

    std::string draw_from(Names& names) {
        std::string name = dice_.pick(names);
        std::erase(names, name);
        return name;
    }

    void write_areas() {
        const Names areas = some("area", 1, 3, 70);
        set("areas", fmt::format("['{}']", fmt::join(areas, "', '")));
        pans_ = some("pan", 1, 2, 40);
        for (const std::string& pan : pans_) set("pans." + pan + ".at", in_quotes(dice_.pick(areas)));
        has_pit_ = dice_.chance(25);
        if (has_pit_) set("pits.pit.at", in_quotes(dice_.pick(areas)));
        floors_ = areas;
        floors_.insert(floors_.end(), pans_.begin(), pans_.end());
        spots_ = sites_ = floors_;
        doors_ = floors_.size() > 2 ? some("door", 1, 3, 70) : some("door", 0, 1, 30);
        start_ = dice_.pick(spots_);
    }

    /// Most maps are tiny. A few take several words of a bit set, in rows both narrower and wider than a
    /// word.
    void write_map() {
        auto [width, height] =
            dice_.pick<std::pair<int, int>>({{3, 3}, {4, 2}, {4, 3}, {4, 3}, {5, 2}, {8, 1}, {4, 4}});
        if (!others_.empty() && width * height > 10) height = 2;
        is_large_ = others_.empty() && !is_for_zone_ && !is_timed_ && dice_.chance(8);
        if (is_large_) {
            std::tie(width, height) = dice_.pick<std::pair<int, int>>({{66, 2}, {9, 9}, {31, 3}, {63, 2}});
        }
        Names rows(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), '.'));
        Names cells;
        for (int cell = 0; cell < width * height; ++cell) {
            cells.push_back(fmt::format("{},{}", cell % width, cell / width));
        }
        const auto paint = [&](char glyph) {
            std::string cell = draw_from(cells);
            rows[std::stoul(cell.substr(cell.find(',') + 1))][std::stoul(cell)] = glyph;
            return cell;
        };
        const auto fixture = [&](const std::string& key, char label, bool is_ground) {
            for (int count = dice_.chance(25) && cells.size() > 5 ? 2 : 1; count > 0; --count) {
                const std::string cell = paint(label);
                if (is_ground) spots_.push_back(cell);
            }
            set(key + ".at", in_quotes({label}));
            const std::string all = fmt::format("{}", fmt::join(rows, ""));
            if (std::ranges::count(all, label) == 1) single_cells_.push_back(key);
        };
        pans_ = some("pan", 1, 2, 30);
        for (const std::string& pan : pans_) fixture("pans." + pan, pan.back(), true);
        doors_ = some("door", 0, 2, 55);
        for (const std::string& door : doors_) {
            fixture("doors." + door, static_cast<char>('A' + door.back() - '0'), true);
        }
        has_pit_ = dice_.chance(25);
        if (has_pit_) fixture("pits.pit", 'O', false);
        for (int walls = dice_.between(0, static_cast<int>(cells.size()) / 4); walls > 0; --walls) paint('#');
        set("map", fmt::format("'''\n{}\n'''", fmt::join(rows, "\n")));

        floors_ = pans_;
        floors_.insert(floors_.end(), doors_.begin(), doors_.end());
        spots_.insert(spots_.end(), cells.begin(), cells.end());
        sites_ = spots_;
        sites_.insert(sites_.end(), pans_.begin(), pans_.end());
        sites_.insert(sites_.end(), doors_.begin(), doors_.end());
        start_ = dice_.pick(spots_);
    }

    void write_things() {
        Names vacant = spots_;
        std::erase(vacant, start_);
        const int most =
            (is_map_ ? 3 : 4) - (is_timed_ ? 1 : 0) - (is_for_zone_ ? 1 : 0) - (others_.empty() ? 0 : 2);
        things_ = some("thing", 3 - unless_plain(2), is_large_ ? 1 : most, 70);
        const int common_weight = dice_.between(0, 3);
        const int block_percent = is_large_ ? 100 : dice_.pick<int>({0, 30, is_map_ ? 100 : 30});
        for (const std::string& thing : things_) {
            const std::string key = "things." + thing;
            const int weight = dice_.chance(50) ? common_weight : dice_.between(0, 4);
            set(key + ".weight", weight);
            total_weight_ += weight;
            maybe(20, key + ".size", 0, 2);
            maybe_flag(5, key + ".hidden");
            const bool is_block = !vacant.empty() && maybe_flag(block_percent, key + ".push");
            if (is_block && is_map_) {
                const std::string cell = draw_from(vacant);
                set(key + ".at", in_quotes(cell));
                blocks_.push_back(thing);
                under_blocks_.push_back(cell);
                continue;
            }
            if (!is_block) {
                carried_.push_back(thing);
                maybe_flag(25, key + ".bulky");
                maybe_flag(12, key + ".keep");
                dice_.chance(unless_plain(18)) ? write_gear(key) : maybe(30, key + ".stack", 1, 3);
            }
            write_start(key, is_block);
        }
        for (const std::string& pan : pans_) {
            if (dice_.chance(20)) set("pans." + pan + ".accepts", "[" + in_quotes(dice_.pick(things_)) + "]");
        }
    }

    void write_bonus(const std::string& key) {
        const int part = dice_.between(0, 2);
        if (part == 0 || dice_.chance(30)) set(key + ".capacity", dice_.between(-3, 5));
        if (part == 1) set(key + ".capacity_percent", dice_.between(-100, 200));
        if (part == 2) set(key + ".slots", dice_.between(-1, 2));
    }

    void write_gear(const std::string& key) {
        if (!std::exchange(has_gear_, true)) {
            set("equipment.back", 1);
            set("equipment.fingers", 2);
        }
        set(key + ".wear", dice_.chance(60) ? "'back'" : "'fingers'");
        if (dice_.chance(85)) write_bonus(key + ".bonus");
    }

    void write_start(const std::string& key, bool is_block) {
        if (dice_.chance(6)) return;
        Names wheres = spots_;
        const std::string first = !is_block && dice_.chance(25) ? "player" : draw_from(wheres);
        if (dice_.chance(unless_plain(10))) {
            set(key + ".at", fmt::format("{{ '{}' = 1, '{}' = 1 }}", first, dice_.pick(wheres)));
            return;
        }
        set(key + ".at", in_quotes(first));
        maybe(unless_plain(22), key + ".count", 0, is_map_ ? 2 : 5);
    }

    void write_ways() {
        if (has_pit_) maybe_flag(unless_plain(55), "pits.pit.fills");
        for (const std::string& pan : pans_) {
            const std::string key = "pans." + pan;
            maybe(15, key + ".max_size", 0, 1);
            if ((is_map_ && std::ranges::count(single_cells_, key) == 0) || !dice_.chance(unless_plain(20))) {
                continue;
            }
            const std::string first = dice_.pick(sites_);
            set(key + ".throw_from", fmt::format("['{}', '{}']", first, dice_.pick(sites_)));
            maybe(50, key + ".throw_limit", 0, 3);
        }
        Names cells = spots_;
        for (const std::string direction : {"north", "east", "south", "west"}) {
            if (is_map_ && !cells.empty() && dice_.chance(8)) {
                set("one_way." + direction, in_quotes(draw_from(cells)));
            }
        }
    }

    void write_decay(const std::string& key) {
        set(key + ".loses.amount", dice_.between(1, 2));
        maybe(40, key + ".loses.every", 1, 3);
        if (dice_.chance(40)) set(key + ".loses.while", in_quotes(condition(0)));
    }

    void write_time() {
        for (const std::string key : {"walk", "push", "take", "put", "reset"}) {
            maybe(is_for_zone_ ? 0 : 25, "time." + key, 1, 2);
        }
        for (const std::string& door : doors_) maybe(is_map_ ? 0 : 40, "doors." + door + ".length", 1, 4);
        for (const std::string& var : vars_) {
            if (dice_.chance(70)) write_decay("vars." + var);
        }
        if (vars_.empty() || dice_.chance(40)) write_decay("things." + dice_.pick(things_));
    }

    void write_vars() {
        for (const std::string& var : vars_ = some("var", 0, 2, 35)) {
            set("vars." + var + ".max", dice_.between(1, 2));
            maybe(30, "vars." + var + ".min", -1, 0);
            maybe(30, "vars." + var + ".start", 0, 1);
            values_.push_back(var);
        }
    }

    void write_logic() {
        scales_ = some("scale", 1, 3, 35);
        // Each may read only those made before it, and the order of making is not that of the file's tables.
        Names pending = some("signal", 0, 2, 25);
        pending.insert(pending.end(), scales_.begin(), scales_.end());
        const Names modifiers = some("modifier", 0, unless_plain(2), 22);
        pending.insert(pending.end(), modifiers.begin(), modifiers.end());
        unwritten_modifiers_ = modifiers.size();
        while (!pending.empty()) {
            const std::string name = draw_from(pending);
            if (name.starts_with("scale")) write_scale("scales." + name);
            if (name.starts_with("signal")) set("signals." + name, in_quotes(number(1)));
            if (name.starts_with("modifier")) write_modifier("modifiers." + name);
            values_.push_back(name);
        }
    }

    void write_modifier(const std::string& key) {
        write_bonus(key);
        if (dice_.chance(90)) set(key + ".if", in_quotes(condition(1)));
        --unwritten_modifiers_;
    }

    void write_scale(const std::string& key) {
        const int target = dice_.chance(40) ? total_weight_ : dice_.between(0, 5);
        if (dice_.chance(8)) {
            write_weigh_in(key);
            return;
        }
        const int kind = dice_.between(0, pans_.size() > 1 ? 6 : 4);
        set(key + (kind > 4 ? ".left" : ".pan"), in_quotes(kind > 4 ? pans_[0] : dice_.pick(pans_)));
        if (kind == 0) set(key + ".equals", target);
        if (kind == 1) set(key + ".at_least", target);
        if (kind == 2) set(key + ".between", fmt::format("[{}, {}]", target, target + dice_.between(0, 2)));
        if (kind == 3 || kind == 4) set(key + ".reference", target);
        if (kind == 4) set(key + ".exact", "true");
        if (kind > 4) {
            set(key + ".right", in_quotes(pans_[1]));
            maybe(40, key + ".min_total", 0, 4);
        }
        if (kind == 0 || kind >= 4) maybe(30, key + ".tolerance", 0, 1);
        if (!maybe_flag(25, key + ".latch")) maybe(30, key + ".hysteresis", 1, 2);
        if (maybe_flag(25, key + ".include_avatar")) maybe_flag(50, key + ".include_load");
        if (dice_.chance(20)) set(key + ".after", in_quotes(condition(1)));
    }

    void write_weigh_in(const std::string& key) {
        const std::string name = key.substr(key.find('.') + 1);
        const int first = dice_.between(0, 3);
        set(key + ".pan", in_quotes(dice_.pick(pans_)));
        set(key + ".readings", fmt::format("[{}, {}]", first, dice_.between(0, 3)));
        maybe(30, key + ".tolerance", 0, 1);
        if (dice_.chance(20)) set(key + ".after", in_quotes(condition(0)));
        set("actions.weigh_" + name + ".weigh", in_quotes(name));
        values_.push_back(name + ".progress");
    }

    void write_doors() {
        for (const std::string& door : doors_) {
            const std::string key = "doors." + door;
            if (dice_.chance(is_map_ ? 95 : 65)) set(key + ".open", in_quotes(condition(1)));
            if (is_map_) {
                maybe_flag(40, key + ".wedge");
                continue;
            }
            Names ends = spots_;
            const std::string from = draw_from(ends);
            const std::string to = draw_from(ends);
            line(dice_.chance(30) ? fmt::format("{0}.from = '{1}'\n{0}.to = '{2}'", key, from, to)
                                  : fmt::format("{}.between = ['{}', '{}']", key, from, to));
        }
    }

    void write_actions() {
        for (const std::string& action : some("action", vars_.empty() ? 0 : 1, 3, 35)) {
            write_action("actions." + action);
        }
    }

    void write_action(const std::string& key) {
        set(key + ".at", in_quotes(dice_.chance(50) ? "anywhere" : dice_.pick(sites_)));
        if (!carried_.empty() && dice_.chance(unless_plain(25))) {
            set(key + ".spend." + dice_.pick(carried_), "1");
        }
        if (is_timed_) maybe(30, key + ".takes", 1, 3);
        if (dice_.chance(20)) set(key + ".go", in_quotes(dice_.pick(spots_)));
        for (const std::string& var : vars_) {
            if (dice_.chance(60)) {
                set(fmt::format("{}.set.{}", key, var),
                    in_quotes(dice_.chance(40) ? var + " + 1" : number(1)));
            }
            if (dice_.chance(10)) set(fmt::format("{}.add.{}", key, var), in_quotes(number(0)));
        }
        const Names& spawnable = is_map_ ? carried_ : things_;
        if (spawnable.empty() || !dice_.chance(unless_plain(30))) {
            if (dice_.chance(50)) set(key + ".if", in_quotes(condition(1)));
            return;
        }
        const std::string thing = dice_.pick(spawnable);
        const bool to_hand = std::ranges::count(carried_, thing) > 0 && dice_.chance(30);
        set(fmt::format("{}.spawn.{}", key, thing), in_quotes(to_hand ? "player" : dice_.pick(spots_)));
        set(key + ".if", fmt::format("'{}.count < {}'", thing, dice_.between(1, is_map_ ? 2 : 5)));
    }

    void write_carry_rules() {
        maybe(50, "player.capacity", 0, 5);
        maybe(25, "player.hard_limit_percent", 100, 250);
        maybe(25, "player.min_speed_percent", is_timed_ ? 25 : 1, 100);
        maybe(25, "player.hands", 0, 2);
        maybe(unless_plain(30), "player.slots", 0, 2);
    }

    void write_player() {
        set("player.at", in_quotes(start_));
        set("player.weight", is_for_zone_ ? 1 : dice_.between(0, 3));
        if (!is_for_zone_) write_carry_rules();
        const bool starts_empty = text_.find("'player'") == std::string::npos;
        if (!carried_.empty() && starts_empty && !is_for_zone_ && dice_.chance(15)) {
            set("player.may_carry." + dice_.pick(carried_), dice_.chance(70) ? "1" : "[1, 2]");
        }
        if (dice_.chance(25)) set("reset", in_quotes(dice_.chance(40) ? "anywhere" : dice_.pick(sites_)));
        maybe_flag(25, "restart");
    }

    void write_other_player(const std::string& key) {
        Names free = spots_;
        for (const std::string& cell : under_blocks_) std::erase(free, cell);
        set(key + ".at", in_quotes(dice_.pick(free)));
        set(key + ".weight", dice_.between(0, 3));
        maybe(40, key + ".capacity", 0, 3);
        maybe(20, key + ".hands", 0, 2);
        maybe(15, key + ".slots", 0, 1);
        if (!carried_.empty() && dice_.chance(8)) set(key + ".may_carry." + dice_.pick(carried_), "1");
    }

    void write_floors() {
        for (const std::string& block : blocks_) maybe_flag(50, "things." + block + ".pull");
        Names cells = spots_;
        for (const std::string direction : {"north", "east", "south", "west"}) {
            Names belt;
            while (!cells.empty() && dice_.chance(25)) belt.push_back(draw_from(cells));
            if (!belt.empty()) set("conveyors." + direction, fmt::format("['{}']", fmt::join(belt, "', '")));
        }
        const int percent = dice_.pick<int>({0, 0, 30, 70});
        std::erase_if(cells, [&](const std::string& /*cell*/) { return !dice_.chance(percent); });
        if (has_pit_ && dice_.chance(percent)) cells.emplace_back("pit");
        if (!cells.empty()) set("ice", fmt::format("['{}']", fmt::join(cells, "', '")));
    }

    void write_trigger(const std::string& name) {
        const std::string key = "triggers." + name;
        const bool is_on_a_door = !doors_.empty() && dice_.chance(30);
        const std::string place = dice_.pick(is_on_a_door ? doors_ : sites_);
        const std::size_t start = text_.size();
        write_action(key);
        // A trigger is written as an action is, but for these.
        for (const std::string unwanted : {".at = ", ".takes = "}) {
            const std::size_t at = text_.find(key + unwanted, start);
            if (at != std::string::npos) text_.erase(at, text_.find('\n', at) + 1 - at);
        }
        set(key + (is_on_a_door ? ".door" : ".at"), in_quotes(place));
        if (text_.find(key + ".go", start) == std::string::npos && dice_.chance(20)) {
            set(key + ".go", in_quotes(dice_.pick(spots_)));
        }
        if (dice_.chance(35)) write_destruction(key);
        if (maybe_flag(25, key + ".once")) values_.push_back(name);
    }

    void write_destruction(const std::string& key) {
        set(key + ".destroy",
            carried_.empty() || dice_.chance(50) ? "true" : in_quotes(dice_.pick(carried_)));
    }

    void write_locks_and_chests() {
        if (carried_.empty()) return;
        for (const std::string& door : doors_) {
            if (!dice_.chance(25)) continue;
            set("doors." + door + ".key", in_quotes(dice_.pick(carried_)));
            values_.push_back(door + ".unlocked");
        }
        if (dice_.chance(10)) write_destruction("actions.purge");
        if (!dice_.chance(30)) return;
        const std::string thing = dice_.pick(carried_);
        set("chests.chest.holds." + thing, dice_.between(1, 2));
        if (dice_.chance(60)) set("chests.chest.at", in_quotes(dice_.pick(sites_)));
        if (dice_.chance(40)) set("chests.chest.if", in_quotes(condition(0)));
        values_.emplace_back("chest");
    }

    /// It tries again where the loader rightly refuses what the dice have given.
    void write_dungeon_rules() {
        const std::string text = text_;
        const Names values = values_;
        while (true) {
            if (is_map_) write_floors();
            write_locks_and_chests();
            for (const std::string& trigger : some("trigger", 0, 3, 60)) write_trigger(trigger);
            const Names errors = errors_in(text_ + "goal.when = 'false'");
            const auto is_by_chance = [](const std::string& error) {
                return error.find("for ever") != std::string::npos ||
                       error.find("cannot be told") != std::string::npos ||
                       error.find("no cell is beside") != std::string::npos;
            };
            if (std::ranges::none_of(errors, is_by_chance)) return;
            std::tie(text_, values_) = std::tie(text, values);
        }
    }

    static Weight weight_on_first_pan(const World& world) {
        return WorldState::of(world).pan_weight(PanId{0});
    }

    /// A goal that random play has met, with more on a pan than at the start if it can be had. Such a goal
    /// can be reached, takes some work, and can often be spoiled.
    void write_goal_from_play() {
        World wanderer(room_from(text_ + "goal.when = 'false'"));
        World world = wanderer;
        for (int step = 0; step < 150 && !wanderer.options().empty(); ++step) {
            const ActorId player{others_.empty() ? 0 : dice_.bits() % (others_.size() + 1)};
            if (wanderer.options(player).empty()) continue;
            wanderer.apply(dice_.pick(wanderer.options(player)));
            if (weight_on_first_pan(wanderer) >= weight_on_first_pan(world) && dice_.chance(50)) {
                world = wanderer;
            }
        }
        const Room& room = world.room();
        const Weight on_pan = weight_on_first_pan(world);
        set("scales.wanted.pan", in_quotes(pans_[0]));
        set(dice_.chance(50) ? "scales.wanted.equals" : "scales.wanted.at_least", std::to_string(on_pan));
        if (!maybe_flag(10, "scales.wanted.latch")) maybe(10, "scales.wanted.hysteresis", 1, 3);
        Names facts{"wanted"};
        for (const VarId var : room.vars()) {
            const std::string& name = room.name_of(var);
            facts.push_back(fmt::format("{}{} == {}", name, name.starts_with("scale") ? ".progress" : "",
                                        world.value(var)));
        }
        if (dice_.chance(50)) facts.push_back(fmt::format("player.load == {}", world.load()));
        if (dice_.chance(50)) {
            facts.push_back((world.is_on(ScaleId{0}) ? "" : "not ") + room.name_of(ScaleId{0}));
        }
        set("goal.when", fmt::format("'{}'", fmt::join(facts, dice_.chance(90) ? " and " : " or ")));
        const bool can_be_named = room.place(world.place_of()).kind != Place::Kind::pit;
        if (is_for_zone_ || dice_.chance(60)) {
            set("goal.reach", in_quotes(can_be_named ? room.name_of(world.place_of()) : start_));
        }
    }

    void write_random_goal() {
        const int form = dice_.between(0, 3);
        if (is_for_zone_ || form <= 1) set("goal.reach", in_quotes(dice_.pick(sites_)));
        if (form >= 1) set("goal.when", in_quotes(form == 3 ? dice_.pick(scales_) : condition(1)));
    }

    void write_goal() {
        dice_.chance(60) ? write_goal_from_play() : write_random_goal();
        if (dice_.chance(15)) set("goal.lose", in_quotes(condition(0)));
        for (const std::string key : {"expect.never", "expect.requires"}) {
            Names list = some("", 0, 2, 30);
            for (std::string& entry : list) entry = in_quotes(condition(1));
            if (!list.empty()) set(key, fmt::format("[{}]", fmt::join(list, ", ")));
        }
        maybe(15, "expect.min_actions", 0, 4);
        if (dice_.chance(20)) set("expect.allow_stuck", in_quotes(condition(0)));
    }

    std::string term() {
        std::string text = own_term();
        const bool is_of_another = !others_.empty() && text.starts_with("player.") &&
                                   !text.starts_with("player.speed") && dice_.chance(50);
        return is_of_another ? text.replace(0, text.find('.'), dice_.pick(others_)) : text;
    }

    std::string own_term() {
        const std::string thing = dice_.pick(things_);
        switch (dice_.between(0, 10)) {
            case 0: return dice_.pick(scales_) + (dice_.chance(30) ? ".level" : ".reading");
            case 1: return dice_.pick(is_timed_ && dice_.chance(60) ? things_ : pans_) + ".weight";
            case 2: return dice_.pick(floors_) + ".has(" + thing + ")";
            case 3: return has_pit_ && dice_.chance(40) ? "pit.filled" : thing + ".count";
            case 4: return "player.has(" + thing + ")";
            case 5: return unwritten_modifiers_ > 0 || dice_.chance(50) ? "player.load" : "player.speed / 34";
            case 6:
            case 7: return "player.at(\"" + dice_.pick(sites_) + "\")";
            default: return values_.empty() ? "player.load" : dice_.pick(values_);
        }
    }

    std::string number(int depth) {
        if (depth == 0 || dice_.chance(60)) return term();
        const std::string left = number(depth - 1);
        const std::string right = dice_.chance(50) ? term() : std::to_string(dice_.between(0, 3));
        const auto form = dice_.pick<std::string>(
            {"({} + {})", "({} - {})", "({} * {})", "({} / {})", "({} % {})", "min({}, {})", "max({}, -{})"});
        return fmt::format(fmt::runtime(form), left, right);
    }

    std::string condition(int depth) {
        const int form = dice_.between(0, depth == 0 ? 5 : 8);
        if (form <= 1 && !values_.empty()) return dice_.pick(values_);
        if (form <= 3) return term();
        const std::string left = form <= 5 ? number(1) : condition(depth - 1);
        if (form == 6) return "not " + left;
        if (form > 6) return fmt::format("{} {} {}", left, form == 7 ? "and" : "or", condition(depth - 1));
        const auto comparison = dice_.pick<std::string>({"==", "!=", "<", "<=", ">", ">="});
        return fmt::format("{} {} {}", left, comparison, dice_.between(0, 3));
    }

    Dice dice_;
    bool is_map_;
    bool is_timed_;
    /// It is small, and says nothing that another room of the zone could contradict.
    bool is_for_zone_;
    bool is_plain_ = false;
    bool has_dungeon_rules_ = false;
    bool has_pit_ = false;
    bool is_large_ = false;
    bool has_gear_ = false;
    /// The speed depends on them all, so it can be read only after the last.
    std::size_t unwritten_modifiers_ = 0;
    std::string text_;
    std::string start_;
    int total_weight_ = 0;
    Names spots_;   ///< Single places that are no pit.
    Names sites_;   ///< Anything that a player can be at.
    Names floors_;  ///< Anything that has `.has`.
    Names values_;  ///< The scales, signals and vars so far.
    Names pans_, doors_, things_, carried_, vars_, scales_;
    Names blocks_, under_blocks_;  ///< On a map.
    Names others_;                 ///< The players after the first.
    Names single_cells_;           ///< The keys of a map's fixtures that have one cell.
};

}  // namespace

std::string random_room_of_single_things(std::uint64_t seed) {
    return RoomWriter(seed, {}).write_with_single_things();
}

std::string random_room_with_dungeon_rules(std::uint64_t seed) {
    return RoomWriter(seed, {}).write_with_dungeon_rules();
}

std::string random_coop_room(std::uint64_t seed) {
    return RoomWriter(seed, {}).write_for_several();
}

std::string random_room(std::uint64_t seed, std::optional<bool> for_zone_of_maps) {
    return RoomWriter(seed, for_zone_of_maps).write();
}

}  // namespace steelyard::test
