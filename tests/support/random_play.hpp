#pragma once

#include <vector>

#include "steelyard/session/replay.hpp"
#include "support/dice.hpp"

namespace steelyard::test {

/// Mostly something from the actor's menu, and now and then one of the host's commands.
[[nodiscard]] Command random_command(const World& world, ActorId actor, Dice& dice);

/// For one tick: any number, by any actors, in no order.
[[nodiscard]] std::vector<Command> random_commands(const World& world, Dice& dice);

/// Plays so many ticks, and returns their replay.
Bytes play_randomly(World& world, Tick ticks, std::uint64_t seed, const RecordingOptions& options = {});

/// Every value that differs, caches too, each as text.
[[nodiscard]] std::vector<std::string> all_differences(const World& ours, const World& theirs);

}  // namespace steelyard::test
