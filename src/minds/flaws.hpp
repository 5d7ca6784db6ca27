#pragma once

#include <functional>
#include <optional>
#include <string>

#include "minds/definition.hpp"

namespace steelyard::minds {

/// What only a cast's host can judge.
struct HostChecks {
    std::function<bool(Term)> can_read;
    std::function<bool(Term)> can_set;
    /// Of any step but a wait.
    std::function<bool(const Step&)> can_do;
};

/// The first way in which a definition is not what minds take for granted. It is safe on any definition.
[[nodiscard]] std::optional<std::string> flaw_in(const CastDefinition& cast, const HostChecks& host);
/// The same for a cast that is used alone.
[[nodiscard]] std::optional<std::string> flaw_in(const CastDefinition& cast);

}  // namespace steelyard::minds
