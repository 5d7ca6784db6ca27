#include "soak/factory_watcher.hpp"

#include "production/explain.hpp"

namespace steelyard::soak {

void FactoryWatcher::after() {
    if (last_batch_.empty()) return;
    for (const Event& event : world_.events()) {
        if (const auto* const made = std::get_if<BatchMade>(&event)) {
            last_batch_[made->machine] = world_.tick();
        }
    }
}

void FactoryWatcher::finish() {
    for (const PartId machine : last_batch_.ids()) {
        MachineTally& record = tally_.machines[machine];
        if (2 * last_batch_[machine] <= world_.tick()) record.explanation = world_.why_part(machine);
        if (!record.explanation.empty() && !production::is_a_stall(record.explanation)) {
            record.explanation.clear();
        }
        record.stalled.count(!record.explanation.empty(), moment_of(world_));
    }
}

}  // namespace steelyard::soak
