#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "check/review/scale_watch.hpp"
#include "check/start.hpp"

namespace steelyard::search {

/// A way to satisfy a scale with something that is no part of the puzzle.
struct Shortcut {
    /// Whether the room's own things can satisfy the scale, and this shortcut might do so too.
    [[nodiscard]] bool is_worth_seeking(const RoomData& room) const;
    /// Whether the sighting would fail without this shortcut. If so, this fills in `names`.
    [[nodiscard]] bool is_taken_in(const RoomData& room, const Sighting& sighting);

    Warning::Kind kind;  ///< `body_weight` or `carried_things`.
    ScaleId scale;
    /// The names of the things that the shortcut depends on.
    std::vector<std::string> names{};
    /// None until one has been found.
    std::optional<Trace> trace{};
};

/// Every scale's combinations, to be ticked off as plays are found that reach them.
class AnswerSheet {
public:
    explicit AnswerSheet(const RoomData& room);

    /// Marks the combinations that a play from a new world passes through.
    void mark_along(const Room& room, const Trace& trace);
    /// Marks all that can be reached, and removes the shortcuts that none of it takes.
    void mark_all(const Sightings& all, std::vector<Shortcut>& shortcuts);
    /// Marks the combinations that can be reached from a start, and finds the nearest trace of each shortcut.
    /// Returns false if the search was cut short.
    [[nodiscard]] bool mark_from(const Start& start, CheckOptions& options, std::vector<Shortcut>& shortcuts);

    /// With `is_whole`, what was not marked cannot be reached.
    [[nodiscard]] std::vector<ScaleAnswers> finish(bool is_whole) const;

private:
    struct Page {
        ScaleAnswers list;
        /// The identities of the combinations that are not marked yet.
        std::set<std::vector<Combination::Part>> open{};
        /// The least combinations seen on a scale with no upper limit. They may hold more than it needs.
        std::vector<Combination> least{};
    };

    void mark(const Sighting& sighting);

    const RoomData& room_;
    std::vector<ScaleId> scales_;
    std::map<std::pair<ScaleId, std::size_t>, Page> pages_;
    /// How many combinations are still to be looked for.
    std::size_t open_ = 0;
};

}  // namespace steelyard::search
