#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "steelyard/check/findings.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard::report {

/// What happened in the course of a trace, which tells "never" from "never again".
class History {
public:
    /// Nothing has happened.
    History() = default;
    History(const Room& room, const Trace& trace);

    /// By name: an area that the player was in, a thing that moved, a door that was open, a scale that was
    /// on, a signal that was true or an action that was done. `Sources::goal` stands for the goal's place,
    /// and `Sources::when` for its condition.
    [[nodiscard]] bool has(std::string_view name) const { return names_.contains(name); }

private:
    std::set<std::string, std::less<>> names_;
};

}  // namespace steelyard::report
