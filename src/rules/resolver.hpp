#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/terms.hpp"

namespace steelyard {

using Resolved = Result<Term, ExpressionError>;

/// What a context knows that the table of terms does not: its own names.
struct TermContext {
    using Found = Result<std::uint32_t, ExpressionError>;

    /// The first words of the syntaxes that the reference's name fits. A pan's are "PAN" and "PLACE".
    std::vector<std::string_view> owners;
    /// The index of the name that is written where a syntax has this placeholder, such as "THING".
    std::function<Found(std::string_view placeholder, Word written)> find;
    /// For errors: the content's own names for members, and a hint such as "; did you mean 'load'?".
    std::function<std::vector<std::string_view>()> own_members{};
    std::string (*suggest)(std::string_view written, std::span<const std::string_view> valid) = nullptr;
};

/// The result of looking up a name, for `TermContext::find` to return.
[[nodiscard]] inline TermContext::Found found_at(Word name, const Result<std::uint32_t, std::string>& index) {
    if (!index) return error_at(name, index.error());
    return *index;
}

/// The term whose syntax the reference has. A role goes into the term's kind. Of the other names in it, the
/// last gives `Term::first`, and an ACTOR or an earlier name gives `Term::second`.
[[nodiscard]] Resolved resolve_term(const Reference& reference, const TermContext& context);

/// The fixed members that these owners have, such as "load".
[[nodiscard]] std::vector<std::string_view> members_of(std::span<const std::string_view> owners);

/// For an error, as in "; write 'pan.weight' or 'pan.has(THING)'". It is empty if there is no such form.
[[nodiscard]] std::string usage_of(std::string_view name, const TermContext& context);

/// A term as it would be written. `name_of` names an operand. For the noun "actor" it is given
/// `Term::second`.
[[nodiscard]] std::string text_of(Term term,
                                  const std::function<std::string(Noun, std::uint32_t index)>& name_of);

}  // namespace steelyard
