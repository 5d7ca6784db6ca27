#include "content/room/draft.hpp"

#include <fmt/format.h>

#include "cells/material_table.hpp"
#include "content/limits.hpp"
#include "content/spelling.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// The first words of the terms that a name of this kind can begin.
std::vector<std::string_view> owners_in_any_room(Kind kind) {
    switch (kind) {
        case Kind::scale: return {"SCALE"};
        case Kind::signal:
        case Kind::modifier: return {"SIGNAL"};
        case Kind::var: return {"VAR"};
        case Kind::pan: return {"PAN", "PLACE"};
        case Kind::area:
        case Kind::door: return {"PLACE"};
        case Kind::thing: return {"THING"};
        case Kind::pit: return {"PIT"};
        case Kind::player: return {"ACTOR"};
        case Kind::machine: return {"MACHINE"};
        case Kind::belt: return {"BELT"};
        case Kind::recipe:
        case Kind::inserter:
        case Kind::splitter:
        case Kind::action:
        case Kind::chest:
        case Kind::trigger:
        case Kind::place: break;
    }
    return {};
}

std::vector<std::string_view> owners_of(const Draft& draft, Kind kind) {
    std::vector<std::string_view> owners = owners_in_any_room(kind);
    const bool has_tiles =
        kind == Kind::pan || kind == Kind::door || kind == Kind::pit || kind == Kind::place;
    if (has_tiles && draft.room.matter) owners.emplace_back("TILES");
    return owners;
}

bool never_spoils(const Draft& draft, Word name) {
    const Symbol* const symbol = draft.names.find(name.text);
    return symbol != nullptr && symbol->kind == Kind::thing &&
           draft.names.entries(Kind::thing)[symbol->index]->find("spoils") == nullptr;
}

/// Whether it asks for a player's temperature in a room that has no cells.
bool lacks_temperature(const Draft& draft, const Reference& reference) {
    const Symbol* const symbol = draft.names.find(reference.name.text);
    const bool is_a_player =
        reference.name.text == "player" || (symbol != nullptr && symbol->kind == Kind::player);
    return is_a_player && reference.member.text == "temperature" && !draft.room.matter;
}

/// What to add to the error for an unknown name before a dot.
std::string advice_on_owner(const Draft& draft, std::string_view name, std::string_view error) {
    if (draft.names.find(name) != nullptr || error.ends_with('?')) return {};
    if (name == "clock" && draft.room.is_world) {
        return "; only events and characters can read the clock, so have an event set a var";
    }
    return draft.is_in_zone ? "; a room cannot read another room, so share a var or a signal of the zone"
                            : "";
}

/// What a name stands for before a dot, or with no dot as a value.
Result<Symbol, std::string> owner_named(const Draft& draft, const Reference& reference) {
    const std::string_view name = reference.name.text;
    if (name == "player") return Symbol{Kind::player, 0, {}};
    const Symbol* const symbol = draft.names.find(name);
    if (!reference.member.text.empty()) {
        if (symbol != nullptr && (symbol->kind == Kind::machine || symbol->kind == Kind::belt)) {
            return *symbol;
        }
        if (symbol != nullptr && symbol->kind == Kind::place && draft.room.matter) return *symbol;
        return draft.names
            .look_up(name,
                     {Kind::scale, Kind::pan, Kind::area, Kind::door, Kind::thing, Kind::pit, Kind::player},
                     {"player"})
            .map_error([&](const std::string& error) { return error + advice_on_owner(draft, name, error); });
    }
    if (symbol != nullptr && symbol->kind == Kind::modifier) return *symbol;
    return draft.names
        .look_up(name, {Kind::scale, Kind::signal, Kind::var}, {"true", "false", "not", "min", "max"})
        .map_error([&](const std::string& error) {
            return error + (symbol != nullptr ? usage_of(name, {owners_of(draft, symbol->kind), {}}) : "");
        });
}

TermContext::Found find_argument(Draft& draft, std::string_view placeholder, Word name, bool is_quoted) {
    if (placeholder == "THING") {
        return found_at(name, draft.names.look_up(name.text, {Kind::thing}).map(&Symbol::index));
    }
    if (const std::optional<CellsDefinition>& matter = draft.room.matter;
        matter && placeholder == "MATERIAL") {
        if (const MaterialId material = cells::find_material(matter->rules, name.text)) {
            return material.index();
        }
        return error_at(name, no_such("material", name.text, row_names(matter->rules.materials)));
    }
    const auto site = draft.geography.surroundings(name.text);
    if (site && !is_quoted && draft.room.sites[*site].name == name.text &&
        draft.names.find(name.text) == nullptr) {
        return error_at(name, fmt::format(R"(a label needs quotes here: player.at("{}"))", name.text));
    }
    return found_at(name, site.map(&SiteId::index));
}

TermContext::Found find_owner(Draft& draft, std::string_view placeholder, Word name, const Symbol& owner) {
    if (placeholder == "PLACE" || placeholder == "PIT" || placeholder == "TILES") {
        return found_at(name, draft.geography.places(name.text).map(&SiteId::index));
    }
    if (placeholder == "ACTOR") return name.text == "player" ? 0 : draft.actor_of(owner.index).index() + 1;
    // The signals of modifiers come after those of the file.
    const std::size_t before = owner.kind == Kind::modifier ? draft.names.entries(Kind::signal).size() : 0;
    return static_cast<std::uint32_t>(before + owner.index);
}

}  // namespace

SiteId Draft::site_or_report(const Geography::Found& found, TextPosition position) const {
    if (!found) log.report(position, found.error());
    return found ? *found : SiteId{};
}

SiteId Draft::surroundings(const Node* node, std::string_view keyword) {
    if (node != nullptr && !keyword.empty() && node->text == keyword) return {};
    return site_of(node, [&](std::string_view text) { return geography.surroundings(text, keyword); });
}

SiteId Draft::site_of(const Node* node, const std::function<Geography::Found(std::string_view)>& find) {
    if (node == nullptr) return {};
    if (node->kind == Node::Kind::array && node->children.empty()) {
        report(node->position, "{} lists no place", quote(node->key));
    }
    std::vector<SiteId> sites;
    for (const Node* const place : texts(node)) {
        if (const SiteId site = site_or_report(find(place->text), place->position)) sites.push_back(site);
    }
    if (sites.size() > 1) sites = {geography.joined(sites)};
    if (geography.listed_places() > limits::listed_places) {
        stop(node->position, "a room's names and lists of places may stand for at most {} places in all",
             limits::listed_places);
    }
    return sites.empty() ? SiteId{} : sites.front();
}

VarId Draft::progress_of(ScaleId scale) const {
    if (progress_vars.empty()) {
        std::size_t next = names.entries(Symbol::Kind::var).size();
        for (const Node* entry : names.entries(Symbol::Kind::scale)) {
            progress_vars.add(entry->find("readings") != nullptr ? VarId{next++} : VarId{});
        }
    }
    return progress_vars[scale];
}

std::vector<std::string> Draft::names_of_records() const {
    std::vector<std::string> all;
    for (const Node* entry : names.entries(Kind::door)) {
        if (entry->find("key") != nullptr) all.push_back(entry->key + ".unlocked");
    }
    for (const Node* entry : names.entries(Kind::chest)) all.push_back(entry->key);
    for (const Node* entry : names.entries(Kind::trigger)) {
        if (fires_once(*entry)) all.push_back(entry->key);
    }
    return all;
}

VarId Draft::record_of(std::string_view name) const {
    if (!record_vars) {
        record_vars.emplace();
        std::size_t next = names.entries(Kind::var).size();
        for (const Node* entry : names.entries(Kind::scale)) {
            next += entry->find("readings") != nullptr ? 1U : 0U;
        }
        for (const std::string& var : names_of_records()) {
            record_vars->emplace(var.substr(0, var.rfind('.')), VarId{next++});
        }
    }
    const auto found = record_vars->find(name);
    return found != record_vars->end() ? found->second : VarId{};
}

PlaceId Draft::single_place(const Node* node, std::string_view keyword) {
    if (!is_a(Node::Kind::text, node, log)) return {};
    const auto places = places_in(site_or_report(geography.places(node->text, keyword), node->position));
    if (places.empty()) return {};
    if (places.size() > 1) {
        report(node->position, "{} must be a single place, but {} is {} cells", quote(node->key),
               quote(node->text), places.size());
    } else if (room.places[places.front()].kind == Place::Kind::pit) {
        report(node->position, "{} cannot be in a pit, and {} is one", quote(node->key), quote(node->text));
    } else {
        return places.front();
    }
    return {};
}

Resolved Draft::resolve(const Reference& reference) {
    const Symbol* const symbol = names.find(reference.name.text);
    const bool is_door = symbol != nullptr && symbol->kind == Kind::door;
    const bool can_have_record = is_door || (symbol != nullptr && symbol->kind >= Kind::chest);
    if (can_have_record && reference.member.text == (is_door ? "unlocked" : "") && !reference.argument) {
        if (const VarId record = record_of(reference.name.text)) {
            return make_term(TermKind::var, record.index());
        }
        return error_at(reference.name, is_door ? "only a door with a 'key' has 'unlocked'"
                                                : "only a trigger with once = true has a value");
    }
    if (reference.member.text == "age_of" && reference.argument && never_spoils(*this, *reference.argument)) {
        return error_at(*reference.argument, "only a thing that 'spoils' has an age");
    }
    if (symbol == nullptr && reference.name.text == "weather" && room.matter) {
        return resolve_term(reference, {{"weather"}, {}, {}, suggestion});
    }
    if (lacks_temperature(*this, reference)) {
        return error_at(reference.member, "only a world with [cells] has temperatures");
    }
    const auto owner = owner_named(*this, reference);
    if (!owner) return error_at(reference.name, owner.error());
    // A weigh-in counts its readings in a var that has no name of its own.
    if (owner->kind == Kind::scale && reference.member.text == "progress" && !reference.argument) {
        const VarId progress = progress_of(ScaleId{owner->index});
        if (!progress) return error_at(reference.member, "only a scale with 'readings' has 'progress'");
        return make_term(TermKind::var, progress.index());
    }
    const auto find = [&](std::string_view placeholder, Word written) {
        return written.offset == reference.name.offset
                   ? find_owner(*this, placeholder, written, *owner)
                   : find_argument(*this, placeholder, written, reference.argument_is_quoted);
    };
    const auto own_members = [&] { return owner->kind == Kind::scale ? KeyList{"progress"} : KeyList{}; };
    return resolve_term(reference, {owners_of(*this, owner->kind), find, own_members, suggestion});
}

}  // namespace steelyard::content
