#include "steelyard/check/check.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "check/review/review.hpp"
#include "check/secrets/strategies.hpp"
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

/// The first start with the worst result, of all that have been checked.
struct WorstStart {
    void check_each_start(const Room& candidate, Seed seed, CheckOptions& left) {
        const std::int64_t starts = RoomData::of(candidate).starts();
        for (std::int64_t start = 0; start < starts && !is_unsolvable(); ++start) {
            search::Checked found = check_start({candidate, start}, left);
            found.seed = seed;
            found.starts = static_cast<std::uint64_t>(starts);
            found.states = result.states = std::max(result.states, found.states);
            if (room && !is_worse(found, result)) continue;
            *this = {candidate, start, std::move(found)};
        }
    }
    [[nodiscard]] bool is_unsolvable() const { return room && result.verdict() == Verdict::unsolvable; }

    std::optional<Room> room;
    std::int64_t number = 0;
    search::Checked result;
};

/// Makes the traces of one case such that the room with its secrets can play them.
void seed_traces(CheckResult& result) {
    if (result.softlock) result.softlock->seed = result.seed;
    for (Softlock& softlock : result.softlocks) softlock.trace.seed = result.seed;
    for (Violation& violation : result.violations) violation.trace.seed = result.seed;
}

CheckResult check_room(const Room& room, const CheckOptions& options) {
    const bool has_secrets = !RoomData::of(room).secrets.empty();
    CheckOptions left = options;
    WorstStart worst;
    search::Checked& result = worst.result;
    if (has_secrets) {
        const std::vector<Seed> seeds = search::secrets::seeds_of_cases(room);
        for (const std::size_t which : search::secrets::distinct_cases(room)) {
            worst.check_each_start(search::secrets::room_in_case(room, which), seeds[which], left);
        }
        if (!result.stopped_by && result.solution) search::secrets::find_strategy(room, left, result);
        if (!result.strategy) result.solution.reset();
        if (result.dilemma) result.softlock.reset();
        result.covered.clear();
    } else {
        worst.check_each_start(room, {}, left);
    }

    CheckOptions reviewing = options;
    if (options.on_progress) {
        reviewing.on_progress = [&](const SearchProgress& progress) {
            options.on_progress(
                {progress.states, progress.moves, result.solution.has_value(), !result.stopped_by});
        };
    }
    if (result.stopped_by != SearchLimits::Kind::players) {
        search::review({worst.room.value_or(room), worst.number}, reviewing, result,
                       has_secrets ? search::ReviewOf::one_case : search::ReviewOf::whole_room);
    }
    if (has_secrets) seed_traces(result);
    return std::move(static_cast<CheckResult&>(result));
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
        CheckResult result = check_room(room, cached);
        cached.summary_cache->end_check();
        return result;
    });
}

Hint find_hint(const World& world, const SearchLimits& limits) {
    return search::hint_with(world, {limits});
}

Hint search::hint_with(const World& world, CheckOptions options) {
    return catching_bad_alloc([&] {
        if (!RoomData::of(world.room()).secrets.empty()) return secrets::hint_without_telling(world, options);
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
    static_assert(warning_names.size() == static_cast<std::size_t>(Warning::Kind::first_player) + 1);
    return warning_names[static_cast<std::size_t>(kind)];
}

std::string_view to_string(Softlock::Cause cause) {
    constexpr std::array<std::string_view, 10> names{"destroyed", "pushed", "put",     "taken",  "walked",
                                                     "action",    "reset",  "waiting", "pulled", "triggered"};
    return names[static_cast<std::size_t>(cause)];
}

}  // namespace steelyard
