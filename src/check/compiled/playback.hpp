#pragma once

#include "check/compiled/compiled_room.hpp"
#include "steelyard/check/findings.hpp"

namespace steelyard::search::symbolic {

/// Turns a path into commands by playing it in a copy of the root. It throws `std::logic_error` if the world
/// refuses a command, or is ever in another state than the compiled rules say.
[[nodiscard]] Trace trace_of(const CompiledRoom& room, const Path& path);

/// Walks within the world's stand to the nearest place where a transition can be made, and makes it. The commands
/// are added to the trace.
void play(const CompiledRoom& room, const Transition& transition, World& world, Trace& trace);

}  // namespace steelyard::search::symbolic
