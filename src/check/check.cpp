#include "steelyard/check/check.hpp"

#include <algorithm>

#include "check/inquiry.hpp"

namespace steelyard {
namespace {

CheckResult stopped_by(SearchLimits::Kind limit) {
    CheckResult result;
    result.stopped_by = limit;
    return result;
}

/// How many of a thing an action will spawn is not known beforehand, so keys start narrow, and the inquiry
/// starts again with wider ones whenever they are outgrown. They grow so fast that the last run dominates.
/// The moves that it tries are taken off the limit.
CheckResult inquire(const World& root, CheckOptions& options, CheckResult (search::Inquiry::*ask)()) {
    constexpr Count growth = 8;
    const RoomData& room = RoomData::of(root.room());
    if (room.actors.size() > 1) return stopped_by(SearchLimits::Kind::players);
    search::Headroom headroom(room.things.size(), 2);
    while (true) {
        try {
            const search::Model model(root, headroom);
            search::Inquiry inquiry(model, root, options);
            CheckResult result = (inquiry.*ask)();
            options.limits.moves -= std::min(options.limits.moves, inquiry.moves_tried());
            return result;
        } catch (const search::Outgrown& outgrown) {
            headroom[outgrown.thing] *= growth;
        } catch (const search::LimitReached& limit) {
            return stopped_by(limit.kind);
        }
    }
}

/// Starts are numbered from the one that brings the least of everything.
CheckResult check_start(const Room& room, std::int64_t number, CheckOptions& options) {
    World root(room);
    std::vector<Pile> brought;
    std::vector<Command> bringing;
    for (const auto& [actor, thing, least, most] : RoomData::of(room).allowances) {
        const Count count = least + (number % (most - least + 1));
        number /= most - least + 1;
        brought.push_back({Spot::with(actor), thing, count});
        if (count > least) root.apply(bringing.emplace_back(Command::bring(thing, count).by(actor)));
    }
    CheckResult result = inquire(root, options, &search::Inquiry::answer_all);
    const auto begin_with_bringing = [&](Trace& trace) {
        trace.commands.insert(trace.commands.begin(), bringing.begin(), bringing.end());
    };
    if (result.solution) begin_with_bringing(*result.solution);
    if (result.softlock) begin_with_bringing(*result.softlock);
    for (Violation& violation : result.violations) begin_with_bringing(violation.trace);
    result.brought = std::move(brought);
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

}  // namespace

CheckResult check(const Room& room, const CheckOptions& options) {
    const std::int64_t starts = RoomData::of(room).starts();
    CheckOptions left = options;
    CheckResult worst = check_start(room, 0, left);
    std::uint64_t states = worst.states;
    for (std::int64_t number = 1; number < starts && worst.verdict() != Verdict::unsolvable; ++number) {
        CheckResult result = check_start(room, number, left);
        states = std::max(states, result.states);
        if (is_worse(result, worst)) worst = std::move(result);
    }
    worst.states = states;
    worst.starts = static_cast<std::uint64_t>(starts);
    return worst;
}

Hint find_hint(const World& world, const SearchLimits& limits) {
    World at_rest = world;
    const Command finish = Command::wait(world.busy_for());
    const bool was_busy = at_rest.apply(finish).ok;
    CheckOptions options{limits};
    CheckResult result = inquire(at_rest, options, &search::Inquiry::solve);
    if (was_busy && result.solution) {
        result.solution->commands.insert(result.solution->commands.begin(), finish);
    }
    return {std::move(result.solution), result.stopped_by};
}

std::int64_t Trace::actions() const {
    return std::ranges::count_if(commands, &Command::is_action);
}

Verdict CheckResult::verdict() const {
    if (stopped_by) return Verdict::undecided;
    if (!solution) return Verdict::unsolvable;
    if (softlock) return Verdict::softlock;
    return violations.empty() ? Verdict::ok : Verdict::violated;
}

bool CheckResult::has_fault() const {
    return verdict() == Verdict::unsolvable || softlock || !violations.empty();
}

std::string_view to_string(Verdict verdict) {
    switch (verdict) {
        case Verdict::undecided: return "undecided";
        case Verdict::unsolvable: return "unsolvable";
        case Verdict::softlock: return "softlock";
        case Verdict::violated: return "violated";
        case Verdict::ok: return "ok";
    }
    return {};
}

}  // namespace steelyard
