#pragma once

#include <array>

#include "check/engines/engine.hpp"
#include "check/model/model.hpp"

namespace steelyard::search {

/// How far a search by states has come.
struct Pace {
    std::size_t states = 0;
    /// The actions that it takes to reach the states that it is visiting.
    std::int64_t depth = 0;
    /// The moves that it has tried at this depth, at the one before, and at the one before that.
    std::array<std::uint64_t, 3> moves{};
};

/// Answers a question by visiting the states one by one, nearest first, so that every trace is a shortest
/// one.
///
/// It calls `pause` often. That may settle findings by other means, and returns false to end the
/// search. At a limit it sets `stopped_by`, and keeps what it has found.
void answer_by_states(const Model& model, const World& root, const Question& question, SearchMeter& meter,
                      Answer& answer, const std::function<bool(const Pace&)>& pause);

/// How many times as long a move takes as in a small room, beyond what the limit on moves allows for. It
/// settles every rule in each state.
[[nodiscard]] std::uint64_t slowness_by_states(const RoomData& room);

}  // namespace steelyard::search
