#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

namespace steelyard::report {

/// A line that was given to a world, and what came of it.
struct Turn {
    std::string line;
    std::optional<Command> command;  ///< It is empty if the line could not be parsed.
    Outcome outcome;
};

/// Says in English why a command is refused. The world must be in the state that refused it.
[[nodiscard]] std::string refusal_text(const World& world, const std::optional<Command>& command,
                                       Reason reason);

/// Like `refusal_text`, but it names any unknown word. It is empty if nothing stood in the way.
[[nodiscard]] std::string objection_text(const World& world, const Turn& turn);

/// Describes one event. It is empty for an event that players are not told of.
[[nodiscard]] std::string clause_of(const World& world, ActorId you, const Event& event);

/// A clause for each of a world's latest events that is wanted, as told to one of its players.
[[nodiscard]] std::vector<std::string> clauses_of(const World& world, ActorId you,
                                                  const std::function<bool(const Event&)>& is_wanted);

/// What the turn that a world has just had did, or why it was refused: one line, with no end of line.
/// It may quote a user's text.
[[nodiscard]] std::string turn_text(const World& world, const Turn& turn);

/// A line of `run --json`. With no turn, the line for the start.
[[nodiscard]] std::string turn_json(const World& world, const Turn* turn);

}  // namespace steelyard::report
