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
    /// The kinds that the pan takes. Anything else weighs nothing here, and raises `ThingRefused`.
    KindMask accepts = every_kind;
    /// How many positions the game can snap things to, up to 4,096. With 0, the pan is never full.
    std::uint32_t slots = 0;
};

struct ScaleSetup {
    /// How the scale treats an avatar that stands on it.
    enum class Avatar : std::uint8_t {
        ignored,
        body,
        body_and_load,
        steps_off,  ///< The scale is not read while an avatar is on it, and asks them to step off.
    };

    std::string name;
    ScaleRule rule{};
    std::string pan{};        ///< The name of its pan, or of a balance's left pan.
    std::string right_pan{};  ///< Only a balance has one.
    /// An optional expression. While it is false the scale is off, unless it has already latched.
    std::string after{};

    /// The kinds that the scale weighs. Anything else on the pan is ignored, with no event.
    KindMask counts = every_kind;
    Avatar avatar = Avatar::ignored;

    /// The scale is read once everything that it counts has been still for this long. With 0 it is read at
    /// once.
    Millis settle_time = 250;
    /// If this is set, the scale is also read after this long without settling.
    std::optional<Millis> longest_wait{};

    /// The imbalance at which the beam is fully tilted. The default is the target, or 10 if the target is 0.
    std::optional<Weight> full_tilt{};
    /// Treats every thing on it as hidden.
    bool hides_weights = false;
};

struct SignalSetup {
    std::string name;
    /// An expression over scales and other signals. If it is empty, the signal is an input that the game sets
    /// with `ScaleSet::set_input`.
    std::string expression{};
};

/// Names follow the rule for rooms: they have only letters, digits and '_', and each must be unique.
struct ScaleSetSetup {
    std::vector<PanSetup> pans{};
    std::vector<ScaleSetup> scales{};
    std::vector<SignalSetup> signals{};
};

}  // namespace steelyard
