#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "check/review/scale_watch.hpp"
#include "check/review/shortcuts.hpp"
#include "check/start.hpp"

namespace steelyard::search {

/// Every scale's combinations, to be ticked off as plays are found that reach them.
class AnswerSheet {
public:
    explicit AnswerSheet(const RoomData& room);

    /// Those that a play from a new world passes through.
    void mark_those_in(const Room& room, const Trace& trace);
    /// Those that can be reached from a start. It fills in the nearest of each shortcut too. False if it was
    /// cut short.
    [[nodiscard]] bool mark_those_from(const Start& start, CheckOptions& options,
                                       std::vector<Shortcut>& shortcuts);

    /// With `is_whole`, what was not marked cannot be reached.
    [[nodiscard]] std::vector<ScaleAnswers> finish(bool is_whole) const;

private:
    using Parts = std::vector<Combination::Part>;

    struct Page {
        ScaleAnswers list;
        /// The identities of those not yet marked.
        std::set<Parts> open{};
        /// For a scale with no top. They have more than it needs if some of that cannot be taken off.
        std::vector<Combination> least{};
    };

    void mark(const Sighting& sighting);

    const RoomData& room_;
    std::vector<ScaleId> scales_;
    std::map<std::pair<ScaleId, std::size_t>, Page> pages_;
    std::size_t open_ = 0;
};

}  // namespace steelyard::search
