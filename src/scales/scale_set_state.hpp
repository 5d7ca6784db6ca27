#pragma once

#include <memory>
#include <vector>

#include "base/table.hpp"
#include "scales/platform.hpp"
#include "scales/seating.hpp"

namespace steelyard {

struct ScaleSet::State {
    /// With nothing on any pan, and settled.
    explicit State(std::shared_ptr<const Circuit> compiled);

    /// See `ScaleSet::advance`. The events are appended.
    void advance(Millis time);

    std::shared_ptr<const Circuit> circuit;
    Scene scene;
    Seating seating;
    Table<ScaleId, Platform> platforms;
    Table<SignalId, std::int64_t> signals;
    /// What the game has set each input to, which becomes its value at the next `advance`.
    Table<SignalId, std::int64_t> inputs;
    bool is_resetting = false;
    std::vector<ScaleEvent> events;

private:
    struct Settling;

    void reseat();
    void load(ScaleId id);
    void evaluate();
};

}  // namespace steelyard
