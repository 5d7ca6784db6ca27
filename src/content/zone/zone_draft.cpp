#include "content/zone/zone_draft.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

Resolved value_in_room(const RoomDefinition& zone, RoomNames& names, const Reference& reference) {
    const std::string name = fmt::format("{}.{}", reference.name.text, reference.member.text);
    if (const ScaleId id = names.scales.find(zone.scales, name)) {
        return make_term(TermKind::scale, id.index());
    }
    if (const SignalId id = names.signals.find(zone.signals, name)) {
        return make_term(TermKind::signal, id.index());
    }
    if (const VarId id = names.vars.find(zone.vars, name)) return make_term(TermKind::var, id.index());
    const KeyList known = row_names(zone.scales, zone.signals, zone.vars);
    return error_at(reference.name,
                    "no room has the scale, signal or var " + quote(name) + suggestion(name, known));
}

TermContext::Found thing_in_zone(const RoomDefinition& zone, RoomNames& names, Word name) {
    if (const ThingId thing = names.things.find_short(zone.things, name.text)) return thing.index();
    return error_at(
        name,
        quote(name.text) +
            R"( is no shared thing, nor one that just one room has; for one room's, write player.has("ROOM.THING"), or give that room a signal)");
}

}  // namespace

Result<ZoneDraft::Address, std::string> ZoneDraft::address(std::string_view text) {
    const std::string_view name = text.substr(0, text.find('.'));
    const auto member = std::ranges::find(members, name, &Member::name);
    if (member == members.end()) return failure(no_such("room", name, row_names(members)));
    const auto room = static_cast<std::size_t>(member - members.begin());
    if (name == text) return Address{room};
    if (const SiteId site = names.sites.find(zone.sites, text)) return Address{room, site};
    if (const PlaceId cell = names.places.find(zone.places, text)) {
        return Address{room, zone.sites.add({std::string(text), {cell}})};
    }
    return failure(no_such("place", text, row_names(zone.sites)));
}

std::optional<ZoneDraft::Address> ZoneDraft::address(const Node* node) {
    if (!is_a(Node::Kind::text, node, log)) return std::nullopt;
    const auto found = address(node->text);
    if (!found) log.report(node->position, found.error());
    return found ? std::optional(*found) : std::nullopt;
}

Resolved ZoneDraft::resolve(const Reference& reference) {
    const auto& [name, member, argument, is_quoted] = reference;
    const auto find = [this](std::string_view placeholder, Word written) -> TermContext::Found {
        if (placeholder == "ACTOR") return 0;
        if (placeholder == "THING") return thing_in_zone(zone, names, written);
        return found_at(written, address(written.text).map([this](Address place) {
            return (place.site ? place.site : placements[place.room].whole).index();
        }));
    };
    if (name.text == "player") return resolve_term(reference, {{"ACTOR"}, find, {}, suggestion});
    if (argument || member.text.empty()) {
        return error_at(
            name,
            "in a zone's file, write ROOM.NAME for a scale, signal or var; THING.count or THING.weight; or "
            "player.has(THING), player.at(ROOM), player.load or player.speed");
    }
    constexpr std::array<std::string_view, 1> thing{"THING"};
    const bool fits_a_thing = std::ranges::count(members_of(thing), member.text) > 0 ||
                              names.things.find_short(zone.things, name.text);
    const bool is_of_a_thing = fits_a_thing && std::ranges::count(members, name.text, &Member::name) == 0;
    return is_of_a_thing ? resolve_term(reference, {{"THING"}, find, {}, suggestion})
                         : value_in_room(zone, names, reference);
}

}  // namespace steelyard::content
