#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "story/definition.hpp"

namespace steelyard::story {

/// What a save keeps of an event beside its name, so that it can tell after a patch which entry of a list and
/// which role it meant. The digests rest on names alone, and cover all that is written within the event.
struct Outline {
    /// The noun of a save's roster that has one `text()` for each event.
    static constexpr std::string_view noun = "event outline";

    /// Its words or, if it has none, what it acts on.
    std::string gist;
    /// All but its words.
    std::string rules;
    std::string whole;
    std::vector<std::string> roles;
    /// Of a prompt, a digest of each number in its text.
    std::vector<std::string> blanks{};

    [[nodiscard]] std::string text() const;
    /// Any text gives some outline.
    [[nodiscard]] static Outline from_text(std::string_view text);
};

/// The name of what a term reads. It may be empty.
using NameOfTerm = std::function<std::string(Term)>;

/// In the order of the events.
[[nodiscard]] std::vector<Outline> outlines_of(const StoryDefinition& story, const NameOfTerm& name_of);

/// The name of the event that one is written within, and the rest of its own. The first may name no event.
[[nodiscard]] std::pair<std::string_view, std::string_view> split_name(std::string_view name);

}  // namespace steelyard::story
