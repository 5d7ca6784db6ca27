#include "content/zone/agreement.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"

// Each struct here is taken apart by a structured binding, so a new member does not compile until it is
// handled.
namespace steelyard::content {
namespace {

void report_difference(std::string_view what, const Member& later, const Member& earlier,
                       std::string_view how, ErrorLog& log) {
    log.report(later.position, fmt::format("{} is not the same in {} as in {}: {}", what, quote(later.name),
                                           quote(earlier.name), how));
}

/// Each under its key in a room's file.
using NamedSettings = std::vector<std::pair<std::string_view, std::int64_t*>>;

/// All that a zone has one of and a room can set.
struct ZoneSettings {
    ActorDefinition player{};
    Durations time{};
    Budget questions{};

    [[nodiscard]] NamedSettings named() {
        auto& [name, start, weight, carry, hands, slots] = player;
        auto& [capacity, hard_limit_percent, min_speed_percent] = carry;
        auto& [walk, push, take, put, reset] = time;
        auto& [per_tick, cap, burst] = questions;
        return {{"player.weight", &weight},
                {"player.hands", &hands},
                {"player.slots", &slots},
                {"player.capacity", &capacity},
                {"player.hard_limit_percent", &hard_limit_percent},
                {"player.min_speed_percent", &min_speed_percent},
                {"time.walk", &walk},
                {"time.push", &push},
                {"time.take", &take},
                {"time.put", &put},
                {"time.reset", &reset},
                {"budgets.questions.per_tick", &per_tick},
                {"budgets.questions.cap", &cap},
                {"budgets.questions.burst", &burst}};
    }
};

/// A cooked room does not keep what was written out.
bool is_cooked(const RoomData& room) {
    return room.sources.origins.empty();
}

bool writes_setting(const RoomData& room, std::string_view key) {
    if (key.starts_with("budgets.")) return room.question_budget.per_tick != Budget{}.per_tick;
    if (is_cooked(room)) return room.time || !key.starts_with("time.");
    return room.sources.settings.contains(key);
}

/// A shared thing as one room has it, with the zone's ids.
struct Declaration {
    const Member* member = nullptr;
    Thing thing{};
    std::string slot{};
    std::optional<Decay> decay{};
    /// Whether its `while` reads something of that room's own, so that no other room could say the same.
    bool has_own_while = false;
};

bool is_same_expression(const Expression& a, const Expression& b) {
    const auto parts = [](const Expression::Instruction& step) {
        const auto& [operation, term, constant] = step;
        return std::tuple(operation, term.kind, term.first, term.second, constant);
    };
    return std::ranges::equal(a.code(), b.code(), {}, parts, parts);
}

bool loses_the_same(const Declaration& a, const Declaration& b) {
    if (!a.decay || !b.decay) return (!a.decay || a.has_own_while) && (!b.decay || b.has_own_while);
    const auto& [thing, var, amount, every, down_to, condition] = *a.decay;
    return std::tie(amount, every, down_to) == std::tie(b.decay->amount, b.decay->every, b.decay->down_to) &&
           is_same_expression(condition, b.decay->condition);
}

/// The first key in which they differ, or nothing.
std::string_view difference_of(const Declaration& a, const Declaration& b) {
    const auto& [name, weight, is_bulky, is_kept, is_block, label, max_stack, worn_on, bonus, size,
                 is_hidden] = a.thing;
    const Thing& other = b.thing;
    for (const auto& [key, is_same] : std::initializer_list<std::pair<std::string_view, bool>>{
             {"weight", weight == other.weight},
             {"bulky", is_bulky == other.is_bulky},
             {"keep", is_kept == other.is_kept},
             {"label", label == other.label || label.empty() || other.label.empty()},
             {"stack", max_stack == other.max_stack},
             {"wear", a.slot == b.slot},
             {"bonus", bonus == other.bonus},
             {"size", size == other.size},
             {"hidden", is_hidden == other.is_hidden},
             {"loses", loses_the_same(a, b)}}) {
        if (!is_same) return key;
    }
    return {};
}

bool is_shared_thing(const Thing& thing, const std::set<std::string>& shared) {
    return !thing.is_block && shared.contains(thing.name);
}

Declaration declaration_of(const Member& member, const RoomPlacement& lodging, ThingId id,
                           const std::set<std::string>& shared) {
    const RoomData& room = member.data();
    Declaration declared{&member, room.things[id]};
    if (declared.thing.worn_on) declared.slot = room.equipment[declared.thing.worn_on].name;
    if (!room.decay_of_thing[id]) return declared;
    Decay decay = room.decays[room.decay_of_thing[id]];
    for_each_term(decay.condition, [&](Term term) {
        const TermKind kind = kind_of(term);
        const bool is_of_thing =
            kind == TermKind::thing_count || kind == TermKind::thing_weight || kind == TermKind::player_has;
        const bool is_common = is_of_thing ? is_shared_thing(room.things[ThingId{term.first}], shared)
                                           : kind == TermKind::player_load || kind == TermKind::player_speed;
        if (!is_common) declared.has_own_while = true;
    });
    decay.condition = lodging(decay.condition);
    declared.decay = std::move(decay);
    return declared;
}

void check_equipment_agrees(const std::vector<Member>& members, ErrorLog& log) {
    std::map<std::string_view, std::pair<const Member*, Count>> first;
    for (const Member& member : members) {
        for (const auto& [name, size] : member.data().equipment) {
            const auto& [earlier, its_size] = first.try_emplace(name, &member, size).first->second;
            if (size == its_size) continue;
            report_difference("the equipment slot " + quote(name), member, *earlier,
                              fmt::format("it holds {} and {}", size, its_size), log);
        }
    }
}

/// What a later room's player starts with is not put in the zone: it stands for what is carried in.
void check_pockets_can_be_filled(const Member& member, const RoomPlacement& lodging,
                                 const Table<ThingId, Count>& ceilings, ErrorLog& log) {
    for (const auto& [spot, thing, count] : member.data().start) {
        if (!spot.carrier || count == 0 || ceilings[lodging.things[thing]] > 0) continue;
        log.report(
            member.position,
            fmt::format("the player starts {} with {}, but no room has any to bring there; only the first "
                        "room's pockets are filled",
                        quote(member.name), quote(member.data().things[thing].name)));
    }
}

}  // namespace

void join_settings(const std::vector<Member>& members, RoomDefinition& zone, ErrorLog& log) {
    ZoneSettings defaults;
    ZoneSettings joined{zone.actors[the_player]};
    const NamedSettings fallbacks = defaults.named();
    const NamedSettings settings = joined.named();
    std::vector<const Member*> givers(settings.size());
    for (const Member& member : members) {
        const RoomData& room = member.data();
        ZoneSettings own{room.actors[the_player], room.time.value_or(Durations{}), room.question_budget};
        const NamedSettings given = own.named();
        for (std::size_t index = 0; index < given.size(); ++index) {
            const auto [key, value] = given[index];
            if (*value == *fallbacks[index].second && !writes_setting(room, key)) continue;
            if (givers[index] == nullptr) {
                givers[index] = &member;
                *settings[index].second = *value;
            } else if (*settings[index].second != *value) {
                const auto shown = [](std::int64_t number) {
                    return number > RoomDefinition::max_number ? "unlimited" : std::to_string(number);
                };
                report_difference(
                    quote(key), member, *givers[index],
                    fmt::format("it is {} and {}", shown(*value), shown(*settings[index].second)), log);
            }
        }
        if (room.time) zone.time = joined.time;
    }
    zone.actors[the_player] = std::move(joined.player);
    zone.question_budget = joined.questions;
}

void check_things_agree(const std::vector<Member>& members, const std::vector<RoomPlacement>& placements,
                        const std::set<std::string>& shared, const RoomDefinition& zone, ErrorLog& log) {
    const Table<ThingId, Count> ceilings = zone.ceilings();
    // By name, the rooms' declarations so far, less those that add nothing to the ones before.
    std::map<std::string, std::vector<Declaration>> earlier;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Member& member = members[index];
        for (const ThingId id : member.data().things.ids()) {
            if (!is_shared_thing(member.data().things[id], shared)) continue;
            Declaration declared = declaration_of(member, placements[index], id, shared);
            std::vector<Declaration>& known = earlier[declared.thing.name];
            const auto differing = std::ranges::find_if(
                known, [&](const Declaration& other) { return !difference_of(declared, other).empty(); });
            if (differing != known.end()) {
                report_difference(
                    "the shared thing " + quote(declared.thing.name), member, *differing->member,
                    fmt::format("its {} differs", quote(difference_of(declared, *differing))), log);
            } else if (std::ranges::none_of(known, [&](const Declaration& other) {
                           return other.thing.label == declared.thing.label &&
                                  other.decay.has_value() == declared.decay.has_value();
                       })) {
                known.push_back(std::move(declared));
            }
        }
        check_pockets_can_be_filled(member, placements[index], ceilings, log);
    }
    check_equipment_agrees(members, log);
}

}  // namespace steelyard::content
