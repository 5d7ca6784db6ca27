#include "report/timed_search.hpp"

#include <atomic>
#include <functional>
#include <new>
#include <utility>

#include "check/verdict.hpp"

namespace steelyard::report {
namespace {

/// Interrupts the searches that use the options, once the time since its construction reaches the limit.
class Deadline {
public:
    Deadline(std::optional<Seconds> limit, CheckOptions& options) {
        if (!limit) return;
        options.is_interrupted = [this, most = *limit, start = Clock::now(),
                                  is_stopped_otherwise = std::move(options.is_interrupted)] {
            if (is_stopped_otherwise && is_stopped_otherwise()) return true;
            if (Clock::now() - start >= most) has_passed_ = true;
            return has_passed_.load();
        };
    }

    /// This stays false if every search finished, however late.
    [[nodiscard]] bool has_stopped_a_search() const { return has_passed_; }

private:
    using Clock = std::chrono::steady_clock;

    std::atomic<bool> has_passed_ = false;
};

}  // namespace

TimedCheck check_within(std::optional<Seconds> limit, const Room& room, CheckOptions options) {
    Deadline deadline(limit, options);
    CheckResult result = check(room, options);
    return {std::move(result), deadline.has_stopped_a_search() ? limit : std::nullopt};
}

Hint hint_within(std::optional<Seconds> limit, const World& world, CheckOptions options) {
    Deadline deadline(limit, options);
    try {
        World at_rest = world;
        const Command finish = Command::wait(world.busy_for());
        const bool was_busy = at_rest.apply(finish).ok;
        Hint hint = search::solve(at_rest, options);
        if (was_busy && hint.solution) {
            hint.solution->commands.insert(hint.solution->commands.begin(), finish);
        }
        return hint;
    } catch (const std::bad_alloc&) {
        return {std::nullopt, SearchLimits::Kind::memory};
    }
}

}  // namespace steelyard::report
