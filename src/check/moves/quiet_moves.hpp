#pragma once

#include <vector>

#include "base/table.hpp"
#include "check/model/packed_state.hpp"
#include "world/logic.hpp"

namespace steelyard::search {

/// Tells which moves of things are quiet: all that reads them is scales, and each of those would keep its
/// output. Settling would then change nothing, so the next key differs only in where the things are. Most
/// moves are such.
class QuietMoves {
public:
    /// Whether the rest of this class may be used for a room with these rules.
    [[nodiscard]] static bool accepts(const RuleAnalysis& rules);

    /// With `shows_scales`, a move is not quiet if it may leave a scale satisfied by other things than
    /// before, unless that scale has latched.
    QuietMoves(const Model& model, bool shows_scales);

    /// Takes note of a settled state, which the moves are from.
    template <class State>
    void study(const State& here) {
        for (const ScaleId id : watched_) {
            const ScaleDefinition& scale = room_.scales[id];
            Gauge& gauge = gauges_[id];
            gauge.load = load_on(here, scale);
            gauge.is_on = here.is_on(id);
            gauge.is_enabled = is_enabled(here, scale);
        }
    }

    /// A null place means the player's hands.
    [[nodiscard]] bool allows(ThingId thing, PlaceId from, PlaceId to, Count count) const {
        const End& source = ends_[from.index() + 1];
        const End& target = ends_[to.index() + 1];
        const Weight each = weights_[thing];
        if (each == is_read || source.is_observed || target.is_observed) return false;
        const Weight weight = each * count;
        const auto keeps_outputs = [&](const End& end) {
            return !end.pan || std::ranges::all_of(readers_[end.pan], [&](ScaleId id) {
                const Gauge& gauge = gauges_[id];
                if (shows_scales_ && gauge.is_on && !gauge.rule.latch) return false;
                const auto change = [&](PanId pan) {
                    return (pan == target.pan ? weight : 0) - (pan == source.pan ? weight : 0);
                };
                const ScaleLoad load{gauge.load.left + change(gauge.left),
                                     gauge.right ? gauge.load.right + change(gauge.right) : 0};
                return gauge.rule.output(load, gauge.is_on, gauge.is_enabled) == gauge.is_on;
            });
        };
        return keeps_outputs(source) && keeps_outputs(target);
    }

private:
    /// This replaces the weight of a thing that a rule names.
    static constexpr Weight is_read = -1;

    /// A place, or the player's hands.
    struct End {
        PanId pan{};
        /// More than scales would notice a thing come or go.
        bool is_observed = false;
    };
    struct Gauge {
        ScaleRule rule;
        PanId left;
        PanId right;
        ScaleLoad load{};
        bool is_on = false;
        bool is_enabled = false;
    };

    const RoomData& room_;
    bool shows_scales_;
    std::vector<End> ends_;
    Table<ThingId, Weight> weights_;
    Table<PanId, std::vector<ScaleId>> readers_;
    Table<ScaleId, Gauge> gauges_;
    std::vector<ScaleId> watched_;
};

}  // namespace steelyard::search
