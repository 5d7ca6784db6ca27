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

/// Whether a term can be read, or set, in a rule of that kind of object or of none. The host's kinds of term
/// come to its checks without their roles.
[[nodiscard]] bool can_read(const CastDefinition& cast, const HostChecks& host, Term term, KindId kind = {});
[[nodiscard]] bool can_set(const CastDefinition& cast, const HostChecks& host, Term term, KindId kind = {});

/// The first way in which a definition is not what minds take for granted. It is safe on any definition.
[[nodiscard]] std::optional<std::string> validate(const CastDefinition& cast, const HostChecks& host);
/// The same for a cast that is used alone.
[[nodiscard]] std::optional<std::string> validate(const CastDefinition& cast);

}  // namespace steelyard::minds
