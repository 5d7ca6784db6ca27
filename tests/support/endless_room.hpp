#pragma once

#include <string>

namespace steelyard::test {

/// `stir` steps a random number generator, and jams it at 2. No search can follow its two billion values in a
/// few seconds. It needs a goal.
inline const std::string endless_stirring = R"(format = 1
areas = ["hall"]
player.at = "hall"
vars.x = { start = 1, max = 2147483646 }
actions.stir = { if = "x != 2", set.x = "x * 48271 % 2147483647" }
)";

/// Only time or another limit ends the search for its solution.
inline const std::string endless_room = endless_stirring + "goal.when = 'x == 2'\n";

/// It is ok at once, but only time or another limit ends the search for its dead end.
inline const std::string endless_review = endless_stirring + R"(restart = true
vars.done.max = 1
actions.finish = { if = "x != 2", set.done = 1 }
goal.when = "done"
)";

}  // namespace steelyard::test
