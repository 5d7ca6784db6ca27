#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"
#include "content/toml/keys.hpp"
#include "content/zone/joiner.hpp"
#include "rules/codec.hpp"

// What a zone's rooms must agree on. Each comparison goes through the described keys, so a new key is
// compared too.
namespace steelyard::content {
namespace {

void report_difference(std::string_view what, const Member& later, const Member& earlier,
                       std::string_view how, ErrorLog& log) {
    log.report(later.position, fmt::format("{} is not the same in {} as in {}: {}", what, quote(later.name),
                                           quote(earlier.name), how));
}

/// A setting's key in a room's file, such as "player.capacity", and its value.
using NamedSettings = std::vector<std::pair<std::string, KeyedMember>>;

/// Numbers and flags as they are written, and text as it is.
std::string written_value(const KeyedMember& member) {
    if (auto* const* number = std::get_if<std::int64_t*>(&member.value)) {
        return **number > RoomDefinition::max_number ? "unlimited" : std::to_string(**number);
    }
    if (auto* const* flag = std::get_if<bool*>(&member.value)) return **flag ? "true" : "false";
    if (auto* const* text = std::get_if<std::string*>(&member.value)) return **text;
    auto* const* expression = std::get_if<Expression*>(&member.value);
    const Bytes code = expression != nullptr ? encode_definition(inspect(**expression)) : Bytes{};
    return {code.begin(), code.end()};
}

void copy_value(const KeyedMember& from, const KeyedMember& to) {
    std::visit(
        [&]<class Pointer>(Pointer source) {
            if constexpr (std::is_pointer_v<Pointer>) *std::get<Pointer>(to.value) = *source;
        },
        from.value);
}

/// The first described key in which two definitions differ, or nothing. Text that one leaves out agrees.
template <class Definition>
std::string_view differing_key(Definition ours, Definition theirs) {
    const std::vector<KeyedMember> others = keyed_members_of(theirs);
    auto other = others.begin();
    for (const KeyedMember& member : keyed_members_of(ours)) {
        const std::array values{written_value(member), written_value(*other++)};
        if (values[0] == values[1] || values[0].empty() || values[1].empty()) continue;
        return member.within.empty() ? member.key.name : member.within;
    }
    return {};
}

/// All that a zone has one of and a room can set.
struct ZoneSettings {
    ActorDefinition player{};
    Durations time{};
    Budget questions{};

    [[nodiscard]] NamedSettings named() {
        NamedSettings all;
        const auto add = [&](const std::string& table, auto& definition) {
            for (const KeyedMember& member : keyed_members_of(definition)) {
                all.emplace_back(table + std::string(member.key.name), member);
            }
        };
        add("player.", player);
        add("time.", time);
        add("budgets.questions.", questions);
        return all;
    }
};

bool writes_setting(const RoomData& room, std::string_view key) {
    if (key.starts_with("budgets.")) return room.question_budget.per_tick != Budget{}.per_tick;
    // A cooked room has no origins, and does not keep what was written out.
    if (room.notes->sources.origins.empty()) return room.time || !key.starts_with("time.");
    return room.notes->sources.settings.contains(key);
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

bool loses_the_same(const Declaration& a, const Declaration& b) {
    if (!a.decay || !b.decay) return (!a.decay || a.has_own_while) && (!b.decay || b.has_own_while);
    return a.decay->down_to == b.decay->down_to && differing_key(*a.decay, *b.decay).empty();
}

/// The first key in which they differ, or nothing.
std::string_view difference_of(const Declaration& a, const Declaration& b) {
    if (a.slot != b.slot) return "wear";
    const std::string_view key = differing_key(a.thing, b.thing);
    return key.empty() && !loses_the_same(a, b) ? "loses" : key;
}

bool is_shared_thing(const Thing& thing, const std::set<std::string>& shared) {
    return !thing.is_block && shared.contains(thing.name);
}

Declaration declaration_of(const Member& member, const RoomPlacement& placement, ThingId id,
                           const std::set<std::string>& shared) {
    const RoomData& room = member.data();
    Declaration declared{&member, room.things[id]};
    if (declared.thing.worn_on) declared.slot = room.equipment[declared.thing.worn_on].name;
    if (!room.decay_of_thing[id]) return declared;
    Decay decay = room.decays[room.decay_of_thing[id]];
    for_each_term(decay.condition, [&](Term term) {
        const TermInfo info = info_of(term);
        const bool is_common =
            info.first == "thing"
                ? info.second.empty() && is_shared_thing(room.things[ThingId{term.first}], shared)
                : info.first.empty();
        if (!is_common) declared.has_own_while = true;
    });
    decay.condition = placement(decay.condition);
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

void check_against_zone(const Member& member, const RoomPlacement& placement,
                        const std::set<std::string>& shared,
                        const std::map<std::string_view, const Thing*>& own, ErrorLog& log) {
    for (const ThingId id : member.data().things.ids()) {
        const auto found = own.find(member.data().things[id].name);
        if (found == own.end()) continue;
        const std::string_view key =
            difference_of(declaration_of(member, placement, id, shared), {nullptr, *found->second});
        if (key.empty()) continue;
        log.report(member.position,
                   fmt::format("the thing {} is not the same in {} as in the zone: its {} differs",
                               quote(found->first), quote(member.name), quote(key)));
    }
}

/// What a later room's player starts with is not put in the zone: it stands for what is carried in.
void check_carried_in(const Member& member, const RoomPlacement& placement,
                      const Table<ThingId, Count>& ceilings, ErrorLog& log) {
    for (const auto& [spot, thing, count] : member.data().start) {
        if (!spot.carrier || count == 0 || ceilings[placement.things[thing]] > 0) continue;
        log.report(
            member.position,
            fmt::format("the player starts {} with {}, but no room has any to bring there; only the first "
                        "room's pockets are filled",
                        quote(member.name), quote(member.data().things[thing].name)));
    }
}

}  // namespace

void join_settings(const std::vector<Member>& members, RoomContent& zone, ErrorLog& log) {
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
            const std::string& key = given[index].first;
            const std::string value = written_value(given[index].second);
            if (value == written_value(fallbacks[index].second) && !writes_setting(room, key)) continue;
            if (givers[index] == nullptr) {
                givers[index] = &member;
                copy_value(given[index].second, settings[index].second);
            } else if (const std::string earlier = written_value(settings[index].second); earlier != value) {
                report_difference(quote(key), member, *givers[index],
                                  fmt::format("it is {} and {}", value, earlier), log);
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
    std::map<std::string_view, const Thing*> own;
    for (const Thing& thing : std::span(zone.things.begin(), static_cast<std::size_t>(zone.zone_things))) {
        own.emplace(thing.name, &thing);
    }
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Member& member = members[index];
        check_against_zone(member, placements[index], shared, own, log);
        for (const ThingId id : member.data().things.ids()) {
            if (!is_shared_thing(member.data().things[id], shared) ||
                own.contains(member.data().things[id].name)) {
                continue;
            }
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
        check_carried_in(member, placements[index], ceilings, log);
    }
    check_equipment_agrees(members, log);
}

}  // namespace steelyard::content
