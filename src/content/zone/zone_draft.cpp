#include "content/zone/zone_draft.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

Resolved value_in_room(const RoomDefinition& zone, RoomNames& names, const Reference& reference) {
    const bool is_own = reference.member.text.empty();
    const std::string name =
        fmt::format("{}{}{}", reference.name.text, is_own ? "" : ".", reference.member.text);
    if (const ScaleId id = names.scales.find(zone.scales, name)) {
        return make_term(TermKind::scale, id.index());
    }
    if (const SignalId id = names.signals.find(zone.signals, name)) {
        return make_term(TermKind::signal, id.index());
    }
    if (const VarId id = names.vars.find(zone.vars, name)) return make_term(TermKind::var, id.index());
    const KeyList known = row_names(zone.scales, zone.signals, zone.vars);
    return error_at(reference.name,
                    (is_own ? "the zone has no signal or var " : "no room has the scale, signal or var ") +
                        quote(name) +
                        (is_own && suggestion(name, known).empty() ? "; for a room's, write ROOM.NAME"
                                                                   : suggestion(name, known)));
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
    addressed.emplace(text);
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

std::vector<PlaceId> ZoneDraft::ways_in(SiteId site) const {
    std::vector<PlaceId> places = zone.sites[site].places;
    std::erase_if(places, [&](PlaceId id) {
        const Place& place = zone.places[id];
        return place.kind == Place::Kind::pit ||
               (place.area && place.area != id && zone.sites[site].contains(place.area));
    });
    return places;
}

PlaceId ZoneDraft::entrance(Address address, TextPosition position) const {
    const Member& member = members[address.room];
    if (address.site) {
        const std::vector<PlaceId> places = ways_in(address.site);
        if (places.size() == 1) return places.front();
        report(position, "{} must be a single place that is no pit", quote(zone.sites[address.site].name));
    } else if (member.data().notes->sources.has_start) {
        return placements[address.room](member.data().actors[the_player].start);
    } else {
        report(position,
               R"({} has no start to come in at; give it a [player], or name a place as in "{}.PLACE")",
               quote(member.name), member.name);
    }
    return {};
}

std::vector<PlaceId> ZoneDraft::around(PlaceId place) const {
    if (zone.places[place].area != place) return {place};
    const ZoneRoom* const room = zone.zone_room_at(place);
    const auto index = static_cast<std::size_t>(room - zone.zone_rooms.data());
    std::vector<PlaceId> places =
        members[index].data().area_places[PlaceId{place.index() - room->first.index()}];
    std::ranges::transform(places, places.begin(), std::cref(placements[index]));
    return places;
}

RuleNames ZoneDraft::rule_names() {
    const auto thing = [this](std::string_view name, TextPosition position) {
        const ThingId id = names.things.find_short(zone.things, name);
        if (!id) log.report(position, no_such("thing", name, row_names(zone.things)));
        return id;
    };
    const auto var = [this](std::string_view name, TextPosition position) {
        const auto symbol = own.look_up(name, {Symbol::Kind::var});
        if (!symbol) report(position, "{}; a zone's trigger sets only the zone's own vars", symbol.error());
        return symbol ? VarId{symbol->index} : VarId{};
    };
    const auto scale = [this](const Node& node) {
        const ScaleId id = names.scales.find(zone.scales, node.text);
        if (!id && is_a(Node::Kind::text, &node, log)) {
            log.report(node.position, no_such("scale", node.text, row_names(zone.scales)));
        }
        return id;
    };
    const auto place = [this](const Node& node, std::string_view /*keyword*/) {
        const std::optional<Address> found = address(&node);
        return found ? entrance(*found, node.position) : PlaceId{};
    };
    return {thing, var, scale, place, resolver()};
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
    if (!argument && member.text.empty()) return value_in_room(zone, names, reference);
    if (argument) {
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
