#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string_view>

#include "base/store.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard {

/// How much work a system may do. The default puts off nothing.
struct Budget {
    static constexpr Work most = 1'000'000'000'000;

    Work per_tick = most;
    Work cap = 0;       ///< The most that it can bank of what it does not use. The bank starts full.
    Work burst = most;  ///< The most that it can use in one tick.

    [[nodiscard]] constexpr bool valid() const {
        return per_tick >= 1 && per_tick <= burst && burst <= most && cap >= 0 && cap <= most;
    }
};

/// What one turn at a job came to.
struct Progress {
    /// From 1. Only a job that cannot be put down part way may spend more than it was allowed.
    Work spent = 1;
    bool is_done = true;
};

/// A system's jobs, done within a budget, first come first served. The queue and the bank decide when work
/// finishes, so they are state. The bank is kept as what has been drawn from it, which is 0 while idle.
template <class JobId>
class WorkQueue {
public:
    WorkQueue(Store& store, std::string_view queue_name, std::string_view bank_name, Noun jobs,
              bool survives_restart = false)
        : queue_(store.declare({.name = queue_name,
                                .shape = Field::Shape::sparse,
                                .owner = numbered,
                                .refers_to = jobs,
                                .survives_restart = survives_restart})),
          drawn_(store.declare(
              {.name = bank_name, .low = 0, .high = Budget::most, .survives_restart = survives_restart})) {}

    void add(Store& store, JobId job) const {
        const std::optional<Entry> last = store.rows(queue_).last();
        store.set(queue_, last ? last->row + 1 : 0, reference_to(job));
    }

    [[nodiscard]] Count waiting(const Store& store) const {
        return static_cast<Count>(store.rows(queue_).size());
    }

    /// One tick. Calls `work(job, allowed)`, which returns a `Progress`, until the jobs or the allowance run
    /// out. An unfinished job goes to the back, so a large one cannot starve the rest. Returns the work done.
    template <class Worker>
    Work serve(Store& store, const Budget& budget, const Worker& work) const {
        const Work at_hand = std::max<Work>(0, budget.cap - store.get(drawn_)) + budget.per_tick;
        const Work allowed = std::min(at_hand, budget.burst);
        Work spent = 0;
        while (spent < allowed) {
            const std::optional<Entry> first = store.rows(queue_).first_from(0);
            if (!first) break;
            store.set(queue_, first->row, 0);
            const auto job = referent<JobId>(first->value);
            const Progress progress = work(job, allowed - spent);
            assert(progress.spent >= 1);
            spent += progress.spent;
            if (!progress.is_done) add(store, job);
        }
        store.set(drawn_, 0, std::clamp<Work>(budget.cap - (at_hand - spent), 0, budget.cap));
        return spent;
    }

private:
    FieldId queue_;
    FieldId drawn_;
};

/// Enters a tick's work in a profile.
constexpr void count_tick(SystemWork& line, Work done) {
    line.latest = done;
    line.peak = std::max(line.peak, done);
    line.total += done;
}

}  // namespace steelyard
