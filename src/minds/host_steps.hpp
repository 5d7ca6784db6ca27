#pragma once

#include "minds/view.hpp"

// What the steps of a script ask of the host.
namespace steelyard::minds {

/// For a step of that offer's, other than a wait, if it were to begin now. A `go` that a `take` follows aims
/// for a cell that has the thing. A `take` may fetch from the whole of the place that the script has gone to.
[[nodiscard]] HostStep host_step_of(const View& view, const MindQueries& around, const Offer& offer,
                                    const Step& step, const Scope& scope);

/// What is left to do of the step that a character is in. Only a `go`, or a `take` that fetches from cell to
/// cell, has any: the others take effect as they begin.
[[nodiscard]] std::optional<HostStep> host_step_under_way(const View& view, const MindQueries& around,
                                                          ActorId actor);

/// What is left of a `take` that still lacks so many.
[[nodiscard]] constexpr HostStep rest_of(HostStep take, Count lacking) {
    if (take.amount != Step::all) take.amount = lacking;
    return take;
}

}  // namespace steelyard::minds
