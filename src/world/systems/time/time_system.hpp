#pragma once

#include "world/systems/list.hpp"

namespace steelyard {

/// Lets a tick pass: weights and vars decay, and busy actors get on. The checker needs the same state, so its
/// fields are the room's own.
class TimeSystem final : public System {
public:
    static constexpr auto factory = make_time_system;

    using System::System;

    void tick(Phase phase) override;
    /// A tick in which the room starts again ends with it as at the start, so nothing decays in it.
    void hold_for_this_tick() { is_held_ = true; }

private:
    bool is_held_ = false;
};

}  // namespace steelyard
