#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/room/draft.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Kind = Symbol::Kind;

/// The first words of the terms that a name of this kind can begin.
std::vector<std::string_view> owners_of(Kind kind) {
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
        case Kind::action:
        case Kind::place: break;
    }
    return {};
}

/// What a name stands for before a dot, or with no dot as a value.
Result<Symbol, std::string> owner_named(const Draft& draft, const Reference& reference) {
    const std::string_view name = reference.name.text;
    if (name == "player") return Symbol{Kind::player, 0, {}};
    if (!reference.member.text.empty()) {
        return draft.names.look_up(
            name, {Kind::scale, Kind::pan, Kind::area, Kind::door, Kind::thing, Kind::pit, Kind::player},
            {"player"});
    }
    const Symbol* const symbol = draft.names.find(name);
    if (symbol != nullptr && symbol->kind == Kind::modifier) return *symbol;
    return draft.names
        .look_up(name, {Kind::scale, Kind::signal, Kind::var}, {"true", "false", "not", "min", "max"})
        .map_error([&](const std::string& error) {
            return error + (symbol != nullptr ? usage_of(name, {owners_of(symbol->kind), {}}) : "");
        });
}

TermContext::Found find_argument(Draft& draft, std::string_view placeholder, Word name, bool is_quoted) {
    if (placeholder == "THING")
        return found_at(name, draft.names.look_up(name.text, {Kind::thing}).map(&Symbol::index));
    const auto site = draft.geography.surroundings(name.text);
    if (site && !is_quoted && draft.room.sites[*site].name == name.text &&
        draft.names.find(name.text) == nullptr) {
        return error_at(name, fmt::format(R"(a label needs quotes here: player.at("{}"))", name.text));
    }
    return found_at(name, site.map(&SiteId::index));
}

TermContext::Found find_owner(Draft& draft, std::string_view placeholder, Word name, const Symbol& owner) {
    if (placeholder == "PLACE" || placeholder == "PIT")
        return found_at(name, draft.geography.places(name.text).map(&SiteId::index));
    if (placeholder == "ACTOR") return name.text == "player" ? 0 : draft.actor_of(owner).index() + 1;
    // The signals of modifiers come after those of the file.
    const std::size_t before = owner.kind == Kind::modifier ? draft.names.entries(Kind::signal).size() : 0;
    return static_cast<std::uint32_t>(before + owner.index);
}

}  // namespace

Resolved resolve_in_room(Draft& draft, const Reference& reference) {
    const auto owner = owner_named(draft, reference);
    if (!owner) return error_at(reference.name, owner.error());
    // A weigh-in counts its readings in a var that has no name of its own.
    if (owner->kind == Kind::scale && reference.member.text == "progress" && !reference.argument) {
        const VarId progress = draft.progress_of(ScaleId{owner->index});
        if (!progress) return error_at(reference.member, "only a scale with 'readings' has 'progress'");
        return make_term(TermKind::var, progress.index());
    }
    const auto find = [&](std::string_view placeholder, Word written) {
        return written.offset == reference.name.offset
                   ? find_owner(draft, placeholder, written, *owner)
                   : find_argument(draft, placeholder, written, reference.argument_is_quoted);
    };
    const auto own_members = [&] {
        return std::vector<std::string_view>(owner->kind == Kind::scale ? 1 : 0, "progress");
    };
    return resolve_term(reference, {owners_of(owner->kind), find, own_members, suggestion});
}

}  // namespace steelyard::content
