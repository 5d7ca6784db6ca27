#pragma once

#include <functional>
#include <memory_resource>
#include <span>
#include <tuple>
#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/world/command.hpp"

namespace steelyard {

class WorldState;

/// Runs a tick: its commands in their order, and then each system's turn in each phase.
class Ticker {
public:
    explicit Ticker(std::pmr::memory_resource* memory) : order_(memory), outcomes_(memory) {}

    /// See `World::step`.
    std::span<const Outcome> step(WorldState& state, std::span<const Command> commands);
    /// See `WorldState::apply`.
    Outcome apply(WorldState& state, const Command& command, const std::function<void()>& after_each_tick,
                  const std::function<bool()>& should_stop);
    /// See `World::edit`.
    static Outcome edit(WorldState& state, const Command& command);

    [[nodiscard]] std::vector<SystemWork> profile(const WorldState& state) const;

private:
    void end_tick(WorldState& state, std::size_t commands);

    std::pmr::vector<std::tuple<bool, ActorId, std::size_t>> order_;
    std::pmr::vector<Outcome> outcomes_;
    SystemWork commands_{"commands"};
    SystemWork settling_{"settling"};
};

}  // namespace steelyard
