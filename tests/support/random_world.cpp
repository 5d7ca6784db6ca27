#include "support/random_world.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace steelyard::test {
namespace {

class WorldWriter {
public:
    explicit WorldWriter(Dice& dice) : dice_(dice) {}

    std::string write() {
        dice_.chance(65) ? write_map() : write_areas();
        write_settings();
        text_ +=
            "vars.open = { start = 1 }\nstats.coins = { max = 9 }\nrelations.liking = {}\n"
            "traits.keen = { n0 = 250, n1 = 40 }\n";
        for (int need = 0; need < needs; ++need) {
            const int worst_in = dice_.between(15, 200);
            line("needs.n{} = {{ worst_in = {}, curve = {} }}", need, worst_in,
                 one_of({"'linear'", "'square'", "'cube'", "[[0, 0], [50, 10], [100, 70]]"}));
        }
        line("things.log = {{ weight = 30, at = {{ '{}' = 3 }} }}", fmt::join(some_places(8), "' = 3, '"));
        line("characters.folk.at = {}", places(3));
        text_ +=
            "characters.folk.count = 2\ncharacters.folk.traits.keen = 40\ncharacters.folk.stats.coins = [0, "
            "5]\n"
            "characters.folk.needs = { n0 = [0, 100], n1 = [0, 100], n2 = [0, 100] }\n";
        for (int kind = dice_.between(1, 5); kind > 0; --kind) write_kind(fmt::format("objects.k{}", kind));
        if (dice_.chance(40)) write_society();
        if (dice_.chance(25)) {
            line("desires.aim.value = '{}'", one_of({"4 * self.coins", "20 * self.has(log)"}));
        }
        return text_;
    }

private:
    static constexpr int needs = 3;

    template <class... Arguments>
    void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
    }

    std::string one_of(const std::vector<std::string>& choices) { return dice_.pick(choices); }

    /// Up to so many, and each once.
    std::vector<std::string> some_places(int most) {
        std::vector<std::string> left = places_;
        std::vector<std::string> chosen;
        for (int count = dice_.between(1, most); count > 0 && !left.empty(); --count) {
            chosen.push_back(dice_.pick(left));
            std::erase(left, chosen.back());
        }
        return chosen;
    }

    std::string places(int most) { return fmt::format("['{}']", fmt::join(some_places(most), "', '")); }

    void write_map() {
        const int width = dice_.between(4, 52);
        const int walls = dice_.between(0, 35);
        text_ += "map = '''\n";
        for (int y = 0, height = dice_.between(2, 36); y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const bool is_wall = x > 0 && dice_.chance(walls);
                text_ += is_wall ? '#' : '.';
                if (!is_wall) places_.push_back(fmt::format("{},{}", x, y));
            }
            text_ += '\n';
        }
        text_ += "'''\n";
    }

    void write_areas() {
        for (int area = dice_.between(2, 14); area > 0; --area) places_.push_back(fmt::format("a{}", area));
        line("areas = ['{}']", fmt::join(places_, "', '"));
        for (int door = 0; door < std::ssize(places_) * 3 / 2; ++door) {
            const std::string from = dice_.pick(places_);
            const std::string to = dice_.pick(places_);
            if (from == to) continue;
            line("doors.d{}.length = {}", door, dice_.between(1, 12));
            if (dice_.chance(20)) line("doors.d{}.open = 'open'", door);
            if (dice_.chance(25)) {
                line("doors.d{0}.from = '{1}'\ndoors.d{0}.to = '{2}'", door, from, to);
            } else {
                line("doors.d{}.between = ['{}', '{}']", door, from, to);
            }
        }
    }

    void write_settings() {
        line("time.walk = {}", dice_.between(1, 3));
        line("minds.idle = 3\nminds.candidates = 1\nminds.rethink = {}", dice_.between(2, 12));
        line("minds.patience = {}", one_of({"2", "30", "400"}));
        line("minds.threshold = {}", one_of({"0", "1", "15"}));
        line("minds.spread = {}", one_of({"0", "[10, 30]", "[10, 30]", "[40, 100]"}));
        line("minds.commitment = {}", one_of({"0", "50", "50"}));
        if (dice_.chance(30)) line("minds.range = {}", dice_.between(3, 40));
        if (dice_.chance(15)) line("minds.reservations = false");
        if (dice_.chance(30)) line("minds.learning = 50\nminds.doubt = 100");
    }

    void write_kind(const std::string& kind) {
        line("{}.at = {}", kind, places(25));
        line("{}.queue = {}", kind, dice_.between(0, 1));
        line("{}.vars.stock = {{ start = {}, max = 3 }}", kind, dice_.between(0, 2));
        for (int index = dice_.between(1, 3); index > 0; --index) {
            const std::string offer = fmt::format("{}.offers.o{}", kind, index);
            write_offer(offer,
                        {"object.stock", "object.stock < 2 and open", "self.coins > object.stock",
                         "object.users == 0 and self.coins < 4", "not object.broken or self.keen"},
                        {"add.object.stock = 1", "add.object.stock = -1", "take = 'log'", "put = 'log'",
                         "set.object.broken = 1"});
            if (dice_.chance(25)) line("{}.consider.b = '20 + 40 * object.stock'", offer);
            if (dice_.chance(15)) line("{}.slots = 2", offer);
            if (dice_.chance(10)) line("{}.repairs = true", offer);
        }
    }

    void write_offer(const std::string& offer, const std::vector<std::string>& conditions,
                     std::vector<std::string> steps) {
        const int need = dice_.between(0, needs - 1);
        const int relief = dice_.between(5, 100);
        line("{}.advertises.n{} = -{}", offer, need, relief);
        if (dice_.chance(40)) {
            line("{}.advertises.n{} = {}", offer, (need + 1) % needs, dice_.between(-40, 15));
        }
        if (dice_.chance(45)) line("{}.if = '{}'", offer, one_of(conditions));
        if (dice_.chance(30)) line("{}.consider.a = '{}'", offer, one_of({"10", "90", "100 - self.n0"}));
        steps.insert(steps.end(), {"add.self.coins = 1", "add.self.coins = -1", "set.open = 'not open'"});
        const std::string extra = dice_.chance(70) ? fmt::format(", {{ {} }}", one_of(steps)) : "";
        const int wait = dice_.between(1, 40);
        line("{}.script = [{{ wait = {}, change.n{} = -{} }}{}]", offer, wait, need,
             dice_.chance(20) ? 1 : relief, extra);
    }

    void write_society() {
        write_offer("moves.chat", {"other.coins > 1"}, {"add.'other.liking(self)' = 10"});
        line("influences.fond = {{ if = 'self.liking(other) > 0', wants = 25, reason = 'fond' }}");
        line("influences.rich = {{ move = 'chat', if = 'other.coins > 2', wants = {}, reason = 'rich' }}",
             dice_.between(1, 60) - 20);
        line("situations.broke.if = 'self.coins == 0'");
        write_offer("situations.broke.offers.beg", {"open"}, {});
    }

    Dice& dice_;
    std::string text_ = "format = 1\n";
    std::vector<std::string> places_;
};

}  // namespace

std::string random_world(Dice& dice) {
    return WorldWriter(dice).write();
}

}  // namespace steelyard::test
