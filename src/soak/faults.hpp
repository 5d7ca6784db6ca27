#pragma once

#include "soak/soak.hpp"

namespace steelyard::soak {

/// A figure that is past its threshold.
struct Fault {
    SoakPlan::Fault kind{};
    /// The full name of its subject. It is empty for the goal, and for a mismatch.
    std::string name{};
    const SoakPlan::Written* written = nullptr;
    /// The cases that show it, out of all that were judged.
    Count part = 0;
    Count whole = 0;
    Moment moment{};

    // Only those that apply to the kind are set.
    OfferId offer{};
    NeedId need{};
    HookId hook{};
    StoryEventId event{};
    Gap gap{};
    PartId machine{};
};

/// Returns the faults sorted by kind, silenced ones included. They point into the soak.
[[nodiscard]] std::vector<Fault> faults_in(const Soak& soak);
[[nodiscard]] bool is_silenced(const SoakPlan& plan, const Fault& fault);

}  // namespace steelyard::soak
