#include "soak/factory_watcher.hpp"

#include "production/explain.hpp"
#include "world/systems/production/production_system.hpp"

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
    if (last_batch_.empty()) return;
    std::vector<PartId> idle;
    for (const PartId machine : last_batch_.ids()) {
        if (2 * last_batch_[machine] <= world_.tick()) idle.push_back(machine);
    }
    for (const auto& explanation :
         production::explain_each(WorldState::of(world_).system<ProductionSystem>().view(), idle)) {
        if (production::is_a_stall(explanation)) {
            tally_.machines[explanation.front().part].explanation = explanation;
        }
    }
    for (MachineTally& machine : tally_.machines.rows()) {
        machine.stalled.count(!machine.explanation.empty(), moment_of(world_));
    }
}

}  // namespace steelyard::soak
