#include "report/timed_search.hpp"

#include <atomic>
#include <functional>
#include <new>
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
