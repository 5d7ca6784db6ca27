#include "steelyard/check/check.hpp"

#include <algorithm>
#include <new>

#include "check/inquiry.hpp"
#include "check/review/review.hpp"
#include "check/review/uniqueness.hpp"
#include "check/start.hpp"

namespace steelyard {
namespace {

CheckResult check_start(const search::Start& start, CheckOptions& options) {
    CheckResult result = search::answer_all(start.world, options);
    if (result.solution) search::check_uniqueness(start.world, options, result);
    if (result.solution) start.lead_into(*result.solution);
    if (result.softlock) start.lead_into(*result.softlock);
    for (Violation& violation : result.violations) start.lead_into(violation.trace);
    result.brought = start.brought;
    return result;
}

/// A fault that is proven of one start is worse than doubt about another.
bool is_worse(const CheckResult& ours, const CheckResult& theirs) {
    const auto rank = [](const CheckResult& result) {
        return std::tuple{result.verdict() == Verdict::unsolvable, result.softlock.has_value(),
                          result.has_fault(), result.stopped_by.has_value()};
    };
    return rank(ours) > rank(theirs);
}

CheckResult check_every_start(const Room& room, const CheckOptions& options) {
    const std::int64_t starts = RoomData::of(room).starts();
    CheckOptions left = options;
    std::int64_t worst_start = 0;
    CheckResult worst = check_start({room, worst_start}, left);
    std::uint64_t states = worst.states;
    for (std::int64_t number = 1; number < starts && worst.verdict() != Verdict::unsolvable; ++number) {
        CheckResult result = check_start({room, number}, left);
        states = std::max(states, result.states);
        if (!is_worse(result, worst)) continue;
        worst = std::move(result);
        worst_start = number;
    }
    worst.states = states;
    worst.starts = static_cast<std::uint64_t>(starts);
    if (worst.stopped_by != SearchLimits::Kind::players) search::review({room, worst_start}, options, worst);
    return worst;
}

Hint hint_from(const World& world, const SearchLimits& limits) {
    World at_rest = world;
    const Command finish = Command::wait(world.busy_for());
    const bool was_busy = at_rest.apply(finish).ok;
    CheckOptions options{limits};
    Hint hint = search::solve(at_rest, options);
    if (was_busy && hint.solution) hint.solution->commands.insert(hint.solution->commands.begin(), finish);
    return hint;
}

/// The system may refuse memory before the limit does, and then to anything, not just to a search's tables.
template <class Search>
auto within_the_systems_memory(const Search& search) {
    try {
        return search();
    } catch (const std::bad_alloc&) {
        decltype(search()) unknown{};
        unknown.stopped_by = SearchLimits::Kind::memory;
        return unknown;
    }
}

}  // namespace

CheckResult check(const Room& room, const CheckOptions& options) {
    return within_the_systems_memory([&] { return check_every_start(room, options); });
}

Hint find_hint(const World& world, const SearchLimits& limits) {
    return within_the_systems_memory([&] { return hint_from(world, limits); });
}

}  // namespace steelyard
