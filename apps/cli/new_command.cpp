#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard::cli {
namespace {

constexpr std::string_view starter_room = R"(# The gate opens while the plate holds exactly 8.
format = 1
name = "First Room"

# '#' is a wall and '.' is floor. Any other character is a label, for the tables below.
map = """
#######
#@.a.b#
#.P..c#
###D###
###X###
"""

[player]
at = "@"

[things]
brick = { weight = 2, at = "a" }
urn   = { weight = 3, at = "b" }
anvil = { weight = 5, at = "c" }

[pans]
plate = { at = "P" }

[scales]
gauge = { pan = "plate", equals = 8 }

[doors]
gate = { at = "D", open = "gauge" }

[goal]
reach = "X"

# What the checker is to prove, besides that the room can be solved and cannot trap the player.
[expect]
unique = true
)";

constexpr std::string_view starter_world =
    R"(# Two lodgers, who choose for themselves among what the objects offer. A tick is a minute.
format = 1
name = "First World"

# '#' is a wall and '.' is floor. Any other character is a label, for the tables below.
map = """
#########
#B..1..F#
#.......#
#B..2..S#
#########
"""

[minds]
threshold = 6   # nobody gets up for less

# Each rises from 0 to 100 in so many ticks.
[needs]
hunger  = { worst_in = 700 }
fatigue = { worst_in = 1500 }
boredom = { worst_in = 500 }

[characters]
ada = { at = "1", needs = { hunger = 50 } }
bo  = { at = "2", needs = { fatigue = 60 } }

# An offer advertises what it is good for, and its script then does it.
[objects.fridge]
at = "F"
[objects.fridge.offers.snack]
advertises = { hunger = -40 }
script = [{ wait = 15, play = "eat", change = { hunger = -40 } }]

[objects.bed]
at = "B"
[objects.bed.offers.nap]
advertises = { fatigue = -40 }
firm = true
script = [{ wait = 90, play = "sleep", change = { fatigue = -40 } }]

[objects.shelf]
at = "S"
slots = 2
[objects.shelf.offers.read]
advertises = { boredom = -40 }
script = [{ wait = 30, play = "read", change = { boredom = -40 } }]
)";

}  // namespace

ExitStatus new_command(const NewRequest& request, const Console& console) {
    const bool is_room = request.kind == "room";
    const std::string file = request.file.value_or(request.kind + ".toml");
    const bool is_toml =
        content::lower_case(content::utf8_text(std::filesystem::path(file).extension())) == ".toml";
    const std::string path = is_toml ? file : file + ".toml";
    if (!console.accepts(Outputs().write({path, FileKind::new_file},
                                         content::bytes_of(is_room ? starter_room : starter_world)))) {
        return ExitStatus::bad_input;
    }
    console.out << content::printable(fmt::format("{}: a new {}. Try it with steelyard {}.", path,
                                                  request.kind,
                                                  is_room ? "play, and prove it with steelyard check"
                                                          : "simulate, and test it with steelyard soak"))
                << '\n';
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
