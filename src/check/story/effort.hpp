#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "check/search_meter.hpp"

namespace steelyard::search::quest {

/// Shares a check's limits among its searches, which run one after another.
class Effort {
public:
    using Task = std::function<void(SearchMeter&)>;
    using Limit = std::optional<SearchLimits::Kind>;

    /// The options must outlive it.
    explicit Effort(const CheckOptions& options) : options_(options) {}

    /// Runs a task with up to so many moves, and returns the limit that ended it, if one did. Until the
    /// verdict is settled, all tasks together also keep within the options' limit.
    Limit spend(std::uint64_t share, const Task& task) {
        CheckOptions own = options_;
        own.limits.moves = std::min(share, has_verdict ? options_.limits.moves : moves_left());
        if (options_.on_progress) {
            own.on_progress = [this](const SearchProgress& now) {
                options_.on_progress({now.states, moves_ + now.moves, has_solution, has_verdict});
            };
        }
        SearchMeter meter(own);
        Limit limit;
        try {
            meter.spend_moves(1);
            task(meter);
        } catch (const LimitReached& reached) {
            limit = reached.kind;
        }
        moves_ += meter.moves();
        if (!has_verdict) states_ = std::max(states_, meter.peak_states());
        return limit;
    }

    [[nodiscard]] std::uint64_t moves_left() const {
        return options_.limits.moves - std::min(options_.limits.moves, moves_);
    }
    /// So many times the moves of a search for a cause or a warning.
    [[nodiscard]] std::uint64_t review_moves(std::uint64_t times) const {
        return std::min(options_.review_moves, UINT64_MAX / 4 / times) * times;
    }
    /// The most that the verdict's searches held at one time.
    [[nodiscard]] std::uint64_t states() const { return std::max<std::uint64_t>(1, states_); }

    bool has_solution = false;
    bool has_verdict = false;

private:
    const CheckOptions& options_;
    std::uint64_t moves_ = 0;
    std::uint64_t states_ = 0;
};

}  // namespace steelyard::search::quest
