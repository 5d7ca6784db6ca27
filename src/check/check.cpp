#include "steelyard/check/check.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "check/review/review.hpp"
#include "check/start.hpp"
#include "check/story/check_story.hpp"
#include "check/summaries/summary_cache.hpp"
#include "check/verdict.hpp"
#include "steelyard/check/findings.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard {
namespace {

search::Checked check_start(const search::Start& start, CheckOptions& options) {
    search::Checked result = search::answer_all(start.world, options);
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
    search::Checked worst = check_start({room, worst_start}, left);
    std::uint64_t states = worst.states;
    for (std::int64_t number = 1; number < starts && worst.verdict() != Verdict::unsolvable; ++number) {
        search::Checked result = check_start({room, number}, left);
        states = std::max(states, result.states);
        if (!is_worse(result, worst)) continue;
        worst = std::move(result);
        worst_start = number;
    }
    worst.states = states;
    worst.starts = static_cast<std::uint64_t>(starts);
    CheckOptions reviewing = options;
    if (options.on_progress) {
        reviewing.on_progress = [&](const SearchProgress& progress) {
            options.on_progress(
                {progress.states, progress.moves, worst.solution.has_value(), !worst.stopped_by});
        };
    }
    if (worst.stopped_by != SearchLimits::Kind::players) {
        search::review({room, worst_start}, reviewing, worst);
    }
    return std::move(static_cast<CheckResult&>(worst));
}

/// The system may refuse memory before the limit does, and then to anything, not just to a search's tables.
template <class Search>
auto catching_bad_alloc(const Search& search) {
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
    return catching_bad_alloc([&] {
        if (RoomData::of(room).is_world) return search::quest::check_story(room, options);
        search::SummaryCache own;
        CheckOptions cached = options;
        if (cached.summary_cache == nullptr) cached.summary_cache = &own;
        cached.summary_cache->begin_check();
        CheckResult result = check_every_start(room, cached);
        cached.summary_cache->end_check();
        return result;
    });
}

Hint find_hint(const World& world, const SearchLimits& limits) {
    return search::hint_with(world, {limits});
}

Hint search::hint_with(const World& world, CheckOptions options) {
    return catching_bad_alloc([&] {
        World at_rest = world;
        const Command finish = Command::wait(world.busy_for());
        const bool was_busy = at_rest.apply(finish).ok;
        Hint hint = RoomData::of(world.room()).is_world ? quest::hint_in_story(at_rest, options)
                                                        : search::solve(at_rest, options);
        if (was_busy && hint.solution) {
            hint.solution->commands.insert(hint.solution->commands.begin(), finish);
        }
        return hint;
    });
}

std::int64_t Trace::actions() const {
    return std::ranges::count_if(commands, &Command::is_action);
}

Verdict CheckResult::verdict() const {
    if (stopped_by) return Verdict::undecided;
    if (!solution && has_goal) return Verdict::unsolvable;
    if (softlock) return Verdict::softlock;
    return violations.empty() ? Verdict::ok : Verdict::violated;
}

bool CheckResult::has_fault() const {
    return verdict() == Verdict::unsolvable || softlock || !violations.empty();
}

std::string_view to_string(Verdict verdict) {
    constexpr std::array<std::string_view, 5> names{"undecided", "unsolvable", "softlock", "violated", "ok"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view to_string(Warning::Kind kind) {
    static_assert(warning_names.size() == static_cast<std::size_t>(Warning::Kind::unset) + 1);
    return warning_names[static_cast<std::size_t>(kind)];
}

std::string_view to_string(Softlock::Cause cause) {
    constexpr std::array<std::string_view, 10> names{"destroyed", "pushed", "put",     "taken",  "walked",
                                                     "action",    "reset",  "waiting", "pulled", "triggered"};
    return names[static_cast<std::size_t>(cause)];
}

}  // namespace steelyard
