#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/snapshot.hpp"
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
    /// A digest of each number in the text, if the event is a prompt.
    std::vector<std::string> blanks{};

    [[nodiscard]] std::string text() const;
    /// Any text gives some outline.
    [[nodiscard]] static Outline from_text(std::string_view text);
};

/// The name of what a term reads. It may be empty.
using NameOfTerm = std::function<std::string(Term)>;

/// The outlines are in the order of the events.
[[nodiscard]] std::vector<Outline> outlines_of(const StoryDefinition& story, const NameOfTerm& name_of);

/// The name of the event that one is written within, and the rest of its own. The first may name no event.
[[nodiscard]] std::pair<std::string_view, std::string_view> split_name(std::string_view name);

/// Rewrites a save's story for content that a patch has changed, so that `restore` can then match it by name.
/// Events that are named by their place in a list get the names that they have today, and roles their places.
/// It fails if something is pending that cannot be told among today's entries. It is safe on any save.
[[nodiscard]] Result<void, ReadError> translate(Snapshot& snapshot, Rosters& rosters,
                                                const StoryDefinition& story,
                                                std::span<const Outline> outlines);

}  // namespace steelyard::story
