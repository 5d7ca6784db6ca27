#pragma once

#include <functional>
#include <set>
#include <vector>

#include "check/review/combinations.hpp"
#include "check/search/breadth_first.hpp"

namespace steelyard::search {

/// All that counts on a scale at a moment when it satisfies the scale.
struct Sighting {
    struct Portion {
        bool is_on_right = false;
        ThingId thing{};  ///< None for the player's body.
        bool is_carried = false;
        Count count = 0;
        Weight each = 0;

        friend constexpr auto operator<=>(const Portion&, const Portion&) = default;
    };

    [[nodiscard]] Combination combination() const;

    ScaleId scale;
    std::size_t step = 0;  ///< Which reading of a weigh-in it satisfies.
    std::vector<Portion> portions{};

    friend auto operator<=>(const Sighting&, const Sighting&) = default;
};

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
    std::set<Sighting> seen_;
};

}  // namespace steelyard::search
