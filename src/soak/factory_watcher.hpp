#pragma once

#include "soak/tally.hpp"

namespace steelyard::soak {

/// Notes the machines that a run ends with stalled, and that made nothing in its second half. Of those that
/// have one cause, it notes the first.
class FactoryWatcher {
public:
    FactoryWatcher(const World& world, Tally& tally)
        : world_(world), tally_(tally), last_batch_(tally.machines.size()) {}

    void after();
    void finish();

private:
    const World& world_;
    Tally& tally_;
    Table<PartId, Tick> last_batch_;
};

}  // namespace steelyard::soak
