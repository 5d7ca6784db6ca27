#pragma once

#include "story/definition.hpp"

namespace steelyard::story {

/// Whether a hook is a pulse that sounds on this tick of the calendar, with so many prompts waiting.
[[nodiscard]] inline bool pulses(const Hook& hook, Tick now, std::size_t prompts) {
    return hook.cue == Hook::Cue::pulse && now >= hook.offset && (now - hook.offset) % hook.every == 0 &&
           (!hook.waits || prompts == 0);
}

}  // namespace steelyard::story
