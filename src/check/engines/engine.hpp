#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "check/review/sighting.hpp"
#include "rules/expression.hpp"
#include "steelyard/check/check.hpp"

// What the checker's engines are asked, and what they answer. Each engine is exact: it settles a finding, or
// leaves it open for another.
namespace steelyard::search {

/// Whether some kind of state can be reached. A finding that is settled and has no trace says that none can.
struct Finding {
    bool is_settled = false;
    std::optional<Trace> trace{};
    /// Whether the trace has been through `without_needless`.
    bool is_trimmed = false;

    [[nodiscard]] bool is_shortest() const { return is_settled && (!trace || trace->is_shortest); }
    /// Keeps the better of two traces. It throws `std::logic_error` if two engines disagree.
    void settle(std::optional<Trace> found);
};

struct Question {
    bool allow_reset = true;
    /// If this is set, only states in which it is false count, and a win must keep to those.
    const Expression* avoid = nullptr;
    /// These two need a root that is a start of the room.
    bool asks_for_softlock = false;
    bool asks_for_nevers = false;
    /// A finding is not final until its trace is a shortest one.
    bool needs_shortest = false;

    [[nodiscard]] bool is_open(const Finding& finding) const {
        return needs_shortest ? !finding.is_shortest() : !finding.is_settled;
    }
};

struct Answer {
    Finding win;
    Finding softlock;
    std::vector<Finding> nevers;

    /// The limit that ended the search while a finding was open.
    std::optional<SearchLimits::Kind> stopped_by{};
    /// These are as in `CheckResult`.
    std::uint64_t states = 0;
    std::string covered{};
    std::optional<Impasse> impasse{};
    std::vector<Multiplier> multipliers{};
    /// All that can satisfy the room's scales, if an engine has come upon it.
    std::optional<Sightings> sightings{};
    /// A search by states would have to hold at least 2 to this power.
    int bits_of_states = 0;

    /// Settles as impossible all that is not asked for.
    Answer(const Question& question, std::size_t never_count);

    /// Whether every finding passes a test. A room that cannot be won has no softlock to find.
    [[nodiscard]] bool all_of(const std::function<bool(const Finding&)>& test) const;
    [[nodiscard]] bool is_settled() const { return all_of(&Finding::is_settled); }
    [[nodiscard]] bool is_shortest() const { return all_of(&Finding::is_shortest); }
};

}  // namespace steelyard::search
