#include "steelyard/check/findings.hpp"

#include <algorithm>
#include <array>

#include "steelyard/check/check.hpp"
#include "world/definition.hpp"
#include "world/design_notes.hpp"

namespace steelyard {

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
    constexpr std::array<std::string_view, 5> names{"undecided", "unsolvable", "softlock", "violated", "ok"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view to_string(Warning::Kind kind) {
    static_assert(warning_names.size() == static_cast<std::size_t>(Warning::Kind::not_in_zone) + 1);
    return warning_names[static_cast<std::size_t>(kind)];
}

std::string_view to_string(Softlock::Cause cause) {
    constexpr std::array<std::string_view, 8> names{"destroyed", "pushed", "put",   "taken",
                                                    "walked",    "action", "reset", "waiting"};
    return names[static_cast<std::size_t>(cause)];
}

}  // namespace steelyard
