#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::test {

/// A check's result, reduced to counts of actions.
struct Answers {
    std::optional<std::int64_t> solution{};
    std::optional<std::int64_t> softlock{};
    /// Each under a name such as "never x > 1" or "min_actions 4".
    std::vector<std::pair<std::string, std::int64_t>> violations{};

    bool operator==(const Answers&) const = default;
};

[[nodiscard]] inline std::optional<std::int64_t> actions_in(const std::optional<Trace>& trace) {
    return trace ? std::optional(trace->actions()) : std::nullopt;
}

[[nodiscard]] inline Answers answers_of(const CheckResult& result) {
    Answers answers{actions_in(result.solution), actions_in(result.softlock)};
    for (const auto& [kind, expression, min_actions, trace, combinations] : result.violations) {
        const std::string name = (kind == Violation::Kind::never ? "never " : "requires ") + expression;
        answers.violations.emplace_back(
            kind == Violation::Kind::min_actions ? "min_actions " + std::to_string(min_actions) : name,
            trace.actions());
    }
    return answers;
}

inline std::ostream& operator<<(std::ostream& out, const Answers& answers) {
    out << "solution " << answers.solution.value_or(-1) << ", softlock " << answers.softlock.value_or(-1);
    for (const auto& [name, actions] : answers.violations) out << ", " << name << ": " << actions;
    return out;
}

}  // namespace steelyard::test
