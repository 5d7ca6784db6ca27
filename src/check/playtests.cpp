#include "check/playtests.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "check/review/combinations.hpp"
#include "scales/state_hash.hpp"

namespace steelyard::search {
namespace {

std::optional<Millis> median_of(std::vector<Millis> times) {
    if (times.empty()) return std::nullopt;
    std::ranges::sort(times);
    return std::midpoint(times[(times.size() - 1) / 2], times[times.size() / 2]);
}

/// None unless just one combination has that state.
std::optional<Combination> things_with(const RoomData& room, const std::vector<Ingredient>& ingredients,
                                       ScaleLoad load, std::uint64_t state) {
    constexpr std::size_t most_tried = 1000;
    Combinations all = combinations_making(load, ingredients, most_tried);
    if (all.is_whole && all.found.size() == 1) return all.found.front();
    std::erase_if(all.found, [&](const Combination& combination) {
        std::uint64_t hash = 0;
        for (const Combination::Part& part : combination.parts) {
            hash += state_hash_of(starting_weight_of(room, part), part.is_on_right, part.count);
        }
        return hash != state;
    });
    return all.is_whole && all.found.size() == 1 ? std::optional(all.found.front()) : std::nullopt;
}

std::vector<ThingId> doubled_for(std::vector<Ingredient> ingredients, ScaleLoad load) {
    constexpr std::size_t most_tried = 64;
    std::vector<ThingId> things;
    for (Ingredient& one : std::span(ingredients).first(std::min(most_tried, ingredients.size()))) {
        ++one.most;
        if (one.thing && combinations_making(load, ingredients, 1).exist() == true) {
            things.push_back(one.thing);
        }
        --one.most;
    }
    return things;
}

}  // namespace

Playtests::Playtests(Room room) : room_(std::move(room)), tallies_(RoomData::of(room_).scales.size()) {}

void Playtests::add(ScaleId scale, const content::LoggedEvent& logged, const std::string& file) {
    const TelemetryEvent& event = logged.event;
    using Kind = TelemetryEvent::Kind;
    Tally& tally = tallies_[scale];
    const auto [left, right] = event.load;
    if (event.kind == Kind::started) ++tally.started;
    if (event.kind == Kind::abandoned) tally.abandoned[{left, right, event.state_hash}].push_back(event.time);
    if (event.kind == Kind::solved) {
        tally.times.push_back(event.time);
        if (logged.has_time_on_pan) tally.times_on_pan.push_back(event.time_on_pan);
        const Scale& setup = room_.scale(scale);
        if (setup.readings.empty() && !setup.rule.output(event.load, false)) ++tally.false_solves;
    }
    ScaleSummary::Impossibility& reading = tally.readings[{left, right}];
    if (reading.times++ == 0) reading = {event.load, 1, {file, logged.line}};
}

ScaleSummary Playtests::summary_of(ScaleId scale) const {
    const RoomData& room = RoomData::of(room_);
    const Tally& tally = tallies_[scale];
    const std::vector<Ingredient> ingredients = ingredients_of(room, room.scales[scale], room.ceiling);
    ScaleSummary summary{.scale = scale,
                         .solved = tally.times.size(),
                         .median_time = median_of(tally.times),
                         .median_time_on_pan = median_of(tally.times_on_pan),
                         .false_solves = tally.false_solves};
    for (const auto& [key, times] : tally.abandoned) {
        const auto [left, right, state] = key;
        summary.abandoned += times.size();
        summary.clusters.push_back({{left, right},
                                    state,
                                    times.size(),
                                    median_of(times).value_or(0),
                                    things_with(room, ingredients, {left, right}, state)});
    }
    std::ranges::stable_sort(summary.clusters, std::greater{}, &ScaleSummary::Cluster::attempts);
    summary.unfinished = tally.started - std::min(tally.started, summary.solved + summary.abandoned);
    for (const auto& [sides, reading] : tally.readings) {
        const std::optional<bool> can_be_made = combinations_making(reading.load, ingredients, 1).exist();
        if (!can_be_made) ++summary.undecided;
        if (can_be_made == false) {
            summary.impossibilities.emplace_back(reading).doubled = doubled_for(ingredients, reading.load);
        }
    }
    return summary;
}

std::vector<ScaleSummary> Playtests::summary() const {
    std::vector<ScaleSummary> all;
    all.reserve(tallies_.size());
    for (const ScaleId scale : tallies_.ids()) all.push_back(summary_of(scale));
    return all;
}

}  // namespace steelyard::search
