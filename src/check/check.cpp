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
CheckResult inquire(const World& root, const CheckOptions& options, CheckResult (search::Inquiry::*ask)()) {
    constexpr Count growth = 8;
    const RoomData& room = RoomData::of(root.room());
    if (room.actors.size() > 1) return stopped_by(SearchLimits::Kind::players);
    search::Headroom headroom(room.things.size(), 2);
    while (true) {
        try {
            const search::Model model(root, headroom);
            return (search::Inquiry(model, root, options).*ask)();
        } catch (const search::Outgrown& outgrown) {
            headroom[outgrown.thing] *= growth;
        } catch (const search::LimitReached& limit) {
            return stopped_by(limit.kind);
        }
    }
}

}  // namespace

CheckResult check(const Room& room, const CheckOptions& options) {
    return inquire(World(room), options, &search::Inquiry::answer_all);
}

Hint find_hint(const World& world, const SearchLimits& limits) {
    CheckResult result = inquire(world, {limits}, &search::Inquiry::solve);
    return {std::move(result.solution), result.stopped_by};
}

std::int64_t Trace::actions() const {
    return std::ranges::count_if(commands,
                                 [](const Command& command) { return command.verb != Command::Verb::walk; });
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
