#pragma once

#include "check/compiled/compiled_room.hpp"
#include "steelyard/check/findings.hpp"

namespace steelyard::search::symbolic {

/// Turns a path into commands by playing it in a copy of the root. It throws `std::logic_error` if the world
/// refuses a command, or is ever in another state than the compiled rules say.
/// `fatal` is the index of the transition that does the harm, if one does.
[[nodiscard]] Trace trace_of(const CompiledRoom& room, const Path& path,
                             std::optional<std::size_t> fatal = {});

/// Leaves out each action of a solution without which its other commands still win. That can happen even to a
/// shortened path, since a command may come to mean something else: a `take` is of whatever pile is there,
/// and on a map commands point in directions.
[[nodiscard]] Trace without_needless(const CompiledRoom& room, Trace solution);

}  // namespace steelyard::search::symbolic
