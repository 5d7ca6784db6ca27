#pragma once

#include <functional>
#include <vector>

#include "check/review/combinations.hpp"
#include "check/review/sighting.hpp"
#include "check/search/breadth_first.hpp"

namespace steelyard::search {

/// Reports each different sighting once, those that take the fewest actions first. A scale is not watched
/// while its `after` is false, or once it has latched: what is on it then decides nothing.
class ScaleWatch {
public:
    /// Gives a trace to the sighting. It is valid during the call that it is passed to.
    using Tracer = std::function<Trace()>;
    /// Returns whether there is more to look for.
    using Listener = std::function<bool(const Sighting&, const Tracer&)>;

    /// The model must keep alike things apart.
    ScaleWatch(const Model& model, std::vector<ScaleId> scales) : model_(model), scales_(std::move(scales)) {}

    /// Looks at every moment of every play. May throw `LimitReached`.
    void search(const World& root, bool allow_reset, SearchMeter& meter, const Listener& listener);
    /// Looks at one moment.
    void look(const Moment& moment, const std::function<void(const Sighting&)>& visit);

private:
    [[nodiscard]] bool sees(const Moment& moment, ScaleId id);
    [[nodiscard]] Trace trace_to(const World& root, const MoveRules& rules, std::vector<ConstBits> path,
                                 const Sighting& wanted);

    const Model& model_;
    std::vector<ScaleId> scales_;
    Sighting latest_;
    Sightings seen_;
};

}  // namespace steelyard::search
