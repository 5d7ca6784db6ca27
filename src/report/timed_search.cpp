#include "report/timed_search.hpp"

#include <atomic>
#include <functional>
#include <utility>

#include "check/verdict.hpp"

namespace steelyard::report {
namespace {

/// Makes the options interrupt a search once so much time has passed. `has_timed_out` is set if they ever do,
/// so it stays false if every search finished, however late.
void add_deadline(CheckOptions& options, Seconds limit, std::atomic<bool>& has_timed_out) {
    using Clock = std::chrono::steady_clock;
    options.is_interrupted = [&has_timed_out, limit, start = Clock::now(),
                              is_stopped_otherwise = std::move(options.is_interrupted)] {
        if (is_stopped_otherwise && is_stopped_otherwise()) return true;
        if (Clock::now() - start >= limit) has_timed_out = true;
        return has_timed_out.load();
    };
}

}  // namespace

TimedCheck check_within(std::optional<Seconds> limit, const Room& room, CheckOptions options) {
    std::atomic<bool> has_timed_out = false;
    if (limit) add_deadline(options, *limit, has_timed_out);
    CheckResult result = check(room, options);
    return {std::move(result), has_timed_out ? limit : std::nullopt};
}

Hint hint_within(std::optional<Seconds> limit, const World& world, CheckOptions options) {
    std::atomic<bool> has_timed_out = false;
    if (limit) add_deadline(options, *limit, has_timed_out);
    return search::hint_with(world, std::move(options));
}

}  // namespace steelyard::report
