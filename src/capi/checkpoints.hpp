#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "capi/request.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::capi {

/// The live checkpoints of a world or a grid, which the host knows by numbers that are never used again.
class Checkpoints {
public:
    [[nodiscard]] std::int64_t take(auto& subject) {
        return live_.emplace_back(++taken_, subject.checkpoint()).first;
    }

    void rewind(Request& request, auto& subject, std::int64_t number) {
        const auto found = find(request, number);
        if (!request) return;
        subject.rewind(found->second);
        live_.erase(found + 1, live_.end());
    }

    /// With SY_NONE, it forgets them all.
    void forget_before(Request& request, auto& subject, std::int64_t number) {
        if (!given(number)) {
            subject.forget_checkpoints();
            clear();
        } else if (const auto found = find(request, number); request) {
            subject.forget_checkpoints_before(found->second);
            live_.erase(live_.begin(), found);
        }
    }

    void clear() { live_.clear(); }

private:
    using Entries = std::vector<std::pair<std::int64_t, Checkpoint>>;

    Entries::iterator find(Request& request, std::int64_t number) {
        const auto found = std::ranges::lower_bound(live_, number, {}, &Entries::value_type::first);
        request.require(found != live_.end() && found->first == number,
                        "the checkpoint was given up, or was never taken", SY_UNKNOWN_NAME);
        return found;
    }

    /// The oldest is first.
    Entries live_;
    std::int64_t taken_ = 0;
};

}  // namespace steelyard::capi
