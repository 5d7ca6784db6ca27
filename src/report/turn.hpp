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
    std::optional<Command> command;  ///< None if the line made no sense.
    Outcome outcome;
};

/// Why a command is refused, in English, of a world in the state in which it is refused.
[[nodiscard]] std::string refusal_text(const World& world, const std::optional<Command>& command,
                                       Reason reason);

/// The same, naming any word that is unknown. Empty if nothing stood in the way.
[[nodiscard]] std::string objection_text(const World& world, const Turn& turn);

/// Empty for an event that is not told.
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
