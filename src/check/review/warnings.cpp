#include "check/review/warnings.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/review/combinations.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

using Kind = Warning::Kind;

constexpr std::size_t most_things_for_a_scale = 6;
constexpr std::size_t most_targets_on_a_pan = 2;

/// The things that could count on a scale, of those that start in its own room.
std::vector<ThingId> things_for(const RoomData& room, const Scale& scale) {
    const ZoneRoom* const here = zone_room_of(room, scale);
    std::vector<ThingId> things;
    for (const Ingredient& one : ingredients_of(room, scale, room.ceiling)) {
        if (one.thing && (room.home[one.thing] == here || room.home[one.thing] == nullptr)) {
            things.push_back(one.thing);
        }
    }
    return things;
}

bool reads_unnamed_player(const Expression& expression) {
    return std::ranges::any_of(expression.code(), [](const Expression::Instruction& step) {
        return step.operation == Expression::Operation::term && info_of(step.term).is_about_an_actor() &&
               !subject_of(step.term);
    });
}

}  // namespace

bool Warnings::wants(Kind kind, std::string_view subject, std::string_view where) const {
    const auto silences = [&](const Silence& silence) {
        const std::string& name = silence.subject;
        return silence.warning == to_string(kind) && (name.empty() || name == subject || name == where ||
                                                      name == subject.substr(0, subject.find('.')));
    };
    const auto is_same = [&](const Warning& other) { return other.kind == kind && other.subject == subject; };
    return std::ranges::none_of(room_.notes->expect.silenced, silences) &&
           std::ranges::none_of(warnings_, is_same);
}

void Warnings::add(Warning warning, std::string_view where) {
    if (wants(warning.kind, warning.subject, where)) warnings_.push_back(std::move(warning));
}

std::vector<Warning> Warnings::take() {
    std::ranges::stable_sort(warnings_, {}, &Warning::kind);
    return std::move(warnings_);
}

void Warnings::add_design_warnings() {
    if (room_.zone_rooms.empty()) add_mixed_weights(nullptr);
    for (const ZoneRoom& within : room_.zone_rooms) add_mixed_weights(&within);
    if (!room_.zone_rooms.empty()) add_zone_warnings();
    for (const Scale& scale : room_.scales) add_many_things(scale);
    add_many_targets();
    add_first_player();
    for (const auto& [room, names] : room_.notes->sources.unread) add({Kind::unread, room, names});
    for (const auto& [room, names] : room_.notes->sources.not_in_zone) add({Kind::not_in_zone, room, names});
}

/// Things in the legend are left out, since they are shown so that players can measure the rest.
void Warnings::add_mixed_weights(const ZoneRoom* within) {
    const Legend& legend = within != nullptr ? within->legend : room_.legend;
    std::array<std::vector<std::string>, 2> things;
    std::array<std::vector<std::string>, 2> scales;
    for (const ThingId id : room_.things.ids()) {
        const Thing& thing = room_.things[id];
        if (room_.home[id] == within && thing.weight > 0 && std::ranges::count(legend.things, id) == 0) {
            things[thing.is_hidden ? 1 : 0].push_back(thing.name);
        }
    }
    for (const Scale& scale : room_.scales) {
        if (zone_room_of(room_, scale) == within) scales[scale.hides_weights ? 1 : 0].push_back(scale.name);
    }
    for (const auto& [shown, hidden] : {things, scales}) {
        if (!shown.empty() && !hidden.empty()) {
            add({Kind::mixed_weights, hidden.front(), shown}, within != nullptr ? within->name : "");
        }
    }
}

void Warnings::add_zone_warnings() {
    const ZoneRoom* first_with_unit = nullptr;
    for (const ZoneRoom& room : room_.zone_rooms) {
        if (room.legend.unit.empty()) continue;
        if (first_with_unit == nullptr) first_with_unit = &room;
        if (room.legend.unit != first_with_unit->legend.unit) {
            add({Kind::mixed_units, room.name, {first_with_unit->name}});
        }
    }

    // Scales are in the order of their rooms.
    if (room_.scales.empty()) return;
    const Scale& first = room_.scales[ScaleId{0}];
    std::vector<std::string> hidden;
    for (const ThingId thing : things_for(room_, first)) {
        if (room_.things[thing].is_hidden) hidden.push_back(room_.things[thing].name);
    }
    if (first.hides_weights || !hidden.empty()) {
        add({Kind::first_scale_hidden, first.name, std::move(hidden)});
    }
    const ZoneRoom* const room = zone_room_of(room_, first);
    if (room != nullptr && room->legend.unit.empty() && room->legend.things.empty()) {
        add({Kind::no_legend, first.name, {room->name}});
    }
}

void Warnings::add_many_things(const Scale& scale) {
    std::vector<std::string> names;
    for (const ThingId thing : things_for(room_, scale)) {
        if (!room_.things[thing].is_kept || scale.include_load) names.push_back(room_.things[thing].name);
    }
    if (names.size() > most_things_for_a_scale) add({Kind::many_things, scale.name, std::move(names)});
}

void Warnings::add_many_targets() {
    Table<PanId, std::set<std::tuple<Weight, Weight, PanId>>> targets(room_.pans.size());
    Table<PanId, std::vector<std::string>> readers(room_.pans.size());
    for (const Scale& scale : room_.scales) {
        for (const auto& [pan, other] :
             {std::pair{scale.pan, scale.right_pan}, {scale.right_pan, scale.pan}}) {
            if (!pan) continue;
            readers[pan].push_back(scale.name);
            for (const ScaleRule& rule : rules_of(scale)) {
                targets[pan].emplace(rule.band.low, rule.band.high, other);
            }
        }
    }
    for (const PanId pan : room_.pans.ids()) {
        if (targets[pan].size() > most_targets_on_a_pan) {
            add({Kind::many_targets, room_.pans[pan].name, readers[pan]});
        }
    }
}

/// Where the first player has no other name, `player` plainly means that one.
void Warnings::add_first_player() {
    if (room_.players() < 2 || room_.actors[the_player].name == "player") return;
    std::vector<std::string> rules;
    const auto look_at = [&](const std::string& name, const Expression& expression) {
        if (reads_unnamed_player(expression)) rules.push_back(name);
    };
    for (const DoorDefinition& door : room_.doors) look_at(door.name, door.open);
    for (const SignalDefinition& signal : room_.signals) look_at(signal.name, signal.value);
    for (const ScaleDefinition& scale : room_.scales) look_at(scale.name, scale.after.value_or(Expression{}));
    if (room_.goal.when) look_at("goal.when", room_.goal.when->expression);
    if (room_.goal.lose) look_at("goal.lose", room_.goal.lose->expression);
    for (const Condition& never : room_.notes->expect.never) look_at("expect.never", never.expression);
    for (const Condition& required : room_.notes->expect.required) {
        look_at("expect.requires", required.expression);
    }
    rules.erase(std::ranges::unique(rules).begin(), rules.end());
    if (!rules.empty()) add({Kind::first_player, room_.actors[the_player].name, std::move(rules)});
}

}  // namespace steelyard::search
