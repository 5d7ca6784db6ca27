#include "check/review/uniqueness.hpp"

#include <algorithm>
#include <map>

#include "check/attempt.hpp"
#include "check/review/scale_watch.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

/// The combinations that one scale, or one reading of a weigh-in, has been given.
class Rivals {
public:
    /// Returns whether it is now proven that there are several.
    bool add(const RoomData& room, const Sighting& sighting, const ScaleWatch::Tracer& trace) {
        const ScaleRule rule = rules_of(room.scales[sighting.scale])[sighting.step];
        const Combination combination = sighting.combination();
        if (!add_if_least(least_, combination, rule)) return false;
        common_ = least_.size() == 1 ? combination : common_to(common_, combination);
        if (least_.size() == 1) return false;
        traces_[combination.parts] = trace();
        // With no top, a lighter one may yet be found within them all, if what they share is enough.
        return rule.band.high != no_limit || heaviest_of(room, common_) < rule.band.low;
    }

    [[nodiscard]] std::size_t size() const { return least_.size(); }

    /// There must be several.
    [[nodiscard]] Violation violation(const Scale& scale) const {
        return {Violation::Kind::unique,
                scale.name,
                0,
                traces_.at(least_.back().parts),
                {least_.front(), least_.back()}};
    }

private:
    static Weight heaviest_of(const RoomData& room, const Combination& combination) {
        Weight sum = 0;
        for (const Combination::Part& part : combination.parts) {
            sum += starting_weight_of(room, part.thing) * part.count;
        }
        return sum;
    }

    std::vector<Combination> least_;
    Combination common_;
    std::map<std::vector<Combination::Part>, Trace> traces_;
};

}  // namespace

void check_uniqueness(const World& root, CheckOptions& options, CheckResult& result) {
    const RoomData& room = RoomData::of(root.room());
    const std::vector<ScaleId>& scales = room.notes->expect.unique;
    if (scales.empty()) return;
    std::map<std::pair<ScaleId, std::size_t>, Rivals> all;
    std::map<ScaleId, Violation> violations;
    const auto listen = [&](const Sighting& sighting, const ScaleWatch::Tracer& trace) {
        Rivals& rivals = all[{sighting.scale, sighting.step}];
        if (!violations.contains(sighting.scale) && rivals.add(room, sighting, trace)) {
            violations.emplace(sighting.scale, rivals.violation(room.scales[sighting.scale]));
        }
        return violations.size() < scales.size();
    };
    const auto search = [&](const Model& model, SearchMeter& meter) {
        all.clear();
        ScaleWatch(model, scales).search(root, !options.no_reset, meter, listen);
        result.states = std::max(result.states, meter.peak_states());
    };
    const auto stopped_by = attempt(root, options, search, AlikeThings::apart);
    if (!result.stopped_by && violations.size() < scales.size()) result.stopped_by = stopped_by;

    for (const ScaleId id : scales) {
        const Scale& scale = room.scales[id];
        const Rivals& last = all[{id, rules_of(scale).size() - 1}];
        if (!stopped_by && last.size() > 1) violations.emplace(id, last.violation(scale));
        if (!stopped_by && last.size() == 0) {
            violations.emplace(id, Violation{Violation::Kind::unique, scale.name, 0, {}});
        }
        if (violations.contains(id)) result.violations.push_back(violations.at(id));
    }
}

}  // namespace steelyard::search
