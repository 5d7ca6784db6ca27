#pragma once

#include "capi/request.hpp"
#include "steelyard/world/command.hpp"

namespace steelyard::capi {

/// Fails the request if the command has no verb, or a field that its verb does not use. Ids are left for the
/// world to judge.
[[nodiscard]] Command command_of(Request& request, const sy_command* written,
                                 ActorId usual_actor = the_player);

}  // namespace steelyard::capi
