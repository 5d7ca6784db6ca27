#pragma once

#include "check/compiled/compiled_room.hpp"
#include "steelyard/check/findings.hpp"

namespace steelyard::search::symbolic {

/// Turns a path into commands by playing it in a copy of the root. It throws `std::logic_error` if the world
/// refuses a command, or is ever in another state than the compiled rules say.
/// `fatal` is the index of the transition that does the harm, if one does.
[[nodiscard]] Trace trace_of(const CompiledRoom& room, const Path& path,
                             std::optional<std::size_t> fatal = {});

}  // namespace steelyard::search::symbolic
