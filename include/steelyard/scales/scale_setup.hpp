#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// A bit for each kind of thing, with meanings that the game chooses.
using KindMask = std::uint32_t;
inline constexpr KindMask every_kind = UINT32_MAX;

struct PanSetup {
    std::string name;
    /// Anything else is refused: it weighs nothing here, and raises an event.
    KindMask accepts = every_kind;
    /// Places that the game can snap things to, up to 4,096. With 0 there are none, and the pan is never
    /// full.
    std::uint32_t slots = 0;
};

struct ScaleSetup {
    enum class Avatar : std::uint8_t {
        ignored,
        body,
        body_and_load,
        steps_off,  ///< The scale is not read while an avatar is on it, and asks them to step off.
    };

    std::string name;
    ScaleRule rule{};
    std::string pan{};        ///< A balance's left one.
    std::string right_pan{};  ///< Only a balance has one.
    /// An expression. While it is false the scale is off, unless already latched.
    std::string after{};

    /// Anything else on the pan is passed over without a word.
    KindMask counts = every_kind;
    Avatar avatar = Avatar::ignored;

    /// The scale is read once all that counts on it has been still for this long. With 0 it is read at once.
    Millis settle_time = 250;
    /// If set, it is also read after this long without coming to rest.
    std::optional<Millis> longest_wait{};

    /// The imbalance at which the beam is fully tilted. By default the target, or 10 where that is 0.
    std::optional<Weight> full_tilt{};
    /// Treats every thing on it as hidden.
    bool hides_weights = false;
};

struct SignalSetup {
    std::string name;
    /// Over scales and other signals. With none, it is an input that the game sets.
    std::string expression{};
};

/// Names are as in rooms: letters, digits and '_', and each is used once.
struct ScaleSetSetup {
    std::vector<PanSetup> pans{};
    std::vector<ScaleSetup> scales{};
    std::vector<SignalSetup> signals{};
};

}  // namespace steelyard
