#include <algorithm>
#include <map>

#include "check/model/model.hpp"
#include "check/review/scale_watch.hpp"
#include "check/verdict.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

/// The combinations that one scale, or one reading of a weigh-in, has been given.
class DistinctAnswers {
public:
    /// Returns whether it is now proven that there are several.
    bool add(const RoomData& room, const Sighting& sighting, const ScaleWatch::Tracer& trace) {
        const ScaleRule rule = rules_of(room.scales[sighting.scale])[sighting.step];
        const Combination combination = sighting.combination();
        if (!add_if_least(least_, combination, rule)) return false;
        common_ = least_.size() == 1 ? combination : common_to(common_, combination);
        if (least_.size() == 1) return false;
        traces_[combination.parts] = trace();
        // With no upper limit, a lighter one may yet be found within them all, if what they share is enough.
        Weight shared = 0;
        for (const auto& part : common_.parts) shared += starting_weight_of(room, part) * part.count;
        return rule.band.high != no_limit || shared < rule.band.low;
    }

    [[nodiscard]] std::size_t size() const { return least_.size(); }

    /// There must be at least two combinations.
    [[nodiscard]] Violation violation(const Scale& scale) const {
        const Combination& last = least_.back();
        return {Violation::Kind::unique, scale.name, 0, traces_.at(last.parts), {least_.front(), last}};
    }

private:
    std::vector<Combination> least_;
    Combination common_;
    std::map<std::vector<Combination::Part>, Trace> traces_;
};

}  // namespace

void check_uniqueness(const World& root, CheckOptions& options, CheckResult& result) {
    const RoomData& room = RoomData::of(root.room());
    const std::vector<ScaleId>& scales = room.notes->expect.unique;
    if (scales.empty()) return;
    std::map<std::pair<ScaleId, std::size_t>, DistinctAnswers> all;
    std::map<ScaleId, Violation> violations;
    const auto listen = [&](const Sighting& sighting, const ScaleWatch::Tracer& trace) {
        DistinctAnswers& answers = all[{sighting.scale, sighting.step}];
        if (!violations.contains(sighting.scale) && answers.add(room, sighting, trace)) {
            violations.emplace(sighting.scale, answers.violation(room.scales[sighting.scale]));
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
        const DistinctAnswers& last = all[{id, rules_of(scale).size() - 1}];
        if (!stopped_by && last.size() > 1) violations.emplace(id, last.violation(scale));
        if (!stopped_by && last.size() == 0) {
            violations.emplace(id, Violation{Violation::Kind::unique, scale.name, 0, {}});
        }
        if (violations.contains(id)) result.violations.push_back(violations.at(id));
    }
}

}  // namespace steelyard::search
