#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "content/room/common.hpp"
#include "content/room/geography.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

[[nodiscard]] bool has_a_factory(const Fields& top);
/// Whether the file has any table of characters, objects, a story or a factory. It then needs no player and
/// no goal.
[[nodiscard]] bool has_life(const Fields& top);

struct CastDraft;

/// A room while its file is being read: the definition so far, and the ways to read a value that refers to
/// it.
struct Draft : FileDraft {
    Draft(std::string_view text, const Fields& top, ErrorLog& errors)
        : FileDraft{text, errors},
          names(top, errors),
          geography(room, names),
          has_unnamed_player(top.has("player") ||
                             (names.entries(Symbol::Kind::player).empty() && !has_life(top))) {}

    template <class RowId>
    [[nodiscard]] RowId named(Symbol::Kind kind, std::string_view name, TextPosition position) const {
        const auto symbol = names.look_up(name, {kind});
        if (!symbol) log.report(position, symbol.error());
        return symbol ? RowId{symbol->index} : RowId{};
    }

    template <class RowId>
    [[nodiscard]] RowId named(Symbol::Kind kind, const Node* node) const {
        return is_a(Node::Kind::text, node, log) ? named<RowId>(kind, node->text, node->position) : RowId{};
    }

    /// The actor of an entry of `[players]`.
    [[nodiscard]] ActorId actor_of(std::uint32_t index) const {
        return ActorId{index + (has_unnamed_player ? 1 : 0)};
    }
    /// A site's places. The list is empty for no site.
    [[nodiscard]] std::vector<PlaceId> places_in(SiteId site) const {
        return site ? room.sites[site].places : std::vector<PlaceId>{};
    }
    [[nodiscard]] SiteId site_or_report(const Geography::Found& found, TextPosition position) const;
    /// Reads a place or a list of places, looking each up with `find`.
    [[nodiscard]] SiteId site_of(const Node* node,
                                 const std::function<Geography::Found(std::string_view)>& find);
    /// Reads where a player must be. `keyword` means anywhere, and gives no site.
    [[nodiscard]] SiteId surroundings(const Node* node, std::string_view keyword = {});
    /// Reads exactly one place, which must not be a pit.
    [[nodiscard]] PlaceId single_place(const Node* node, std::string_view keyword = {});

    /// Reads a definition's described keys. If the key `duration` is there, the room gets a clock.
    template <class Definition>
    void read(const Fields& fields, Definition& definition, std::string_view duration = {}) {
        read_keys(fields, definition, {[this](const Node& node) { return expression(&node, 1); }});
        if (!duration.empty() && fields.has(duration) && !room.time) room.time.emplace();
    }
    /// The var that counts a weigh-in's readings; none for another scale. These follow the vars of the file.
    [[nodiscard]] VarId progress_of(ScaleId scale) const;
    /// The var that records whether a door has been unlocked, a chest opened, or a trigger with `once` fired.
    /// It is null for any other name. These follow the weigh-ins' vars, and `names_of_records` has their
    /// names in that order.
    [[nodiscard]] VarId record_of(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> names_of_records() const;

    [[nodiscard]] Resolved resolve(const Reference& reference);
    [[nodiscard]] Resolver resolver() { return std::bind_front(&Draft::resolve, this); }
    [[nodiscard]] auto condition(const Node* node) { return read_condition(node, resolver()); }
    [[nodiscard]] Expression expression(const Node* node, std::int64_t fallback) {
        return read_expression(node, resolver(), fallback);
    }

    /// Packs are read from here.
    Files files;
    RoomContent room;
    Names names;
    Geography geography;
    /// Whether there is a `[player]`, who comes before those of `[players]`.
    bool has_unnamed_player;
    /// A story with no map and no areas has been given one area, where everybody is.
    bool is_placeless = false;
    /// It is being read as part of a zone, and so needs no start and no goal.
    bool is_in_zone = false;
    /// `progress_of` and `record_of` fill these on first use.
    mutable Table<ScaleId, VarId> progress_vars;
    mutable std::optional<std::map<std::string, VarId, std::less<>>> record_vars;
};

// The sections of a room file, in the order in which they must be read.
void read_places(Draft& draft, const Fields& top);
void read_things(Draft& draft, const Fields& top);
void read_containers(Draft& draft);
/// Only the names of the materials, which expressions may need. `read_cell_rules` reads the rest.
void declare_materials(Draft& draft, const Fields& top);
void read_cell_rules(Draft& draft, const CastDraft& cast, const Node* table);
/// A material other than air and wall.
[[nodiscard]] MaterialId poured_material(const Draft& draft, const Node* name);
void read_scales(Draft& draft);
void read_players(Draft& draft, const Node* unnamed);
void read_vars_and_signals(Draft& draft);
void read_actions(Draft& draft);
void read_factory(Draft& draft);
void read_life(Draft& draft, const Fields& top);
void check_stations(const Draft& draft);
void read_secrets(Draft& draft, const Fields& top);
/// Their actions follow those of the file.
void read_recipes(Draft& draft);
/// The names in each `all_of`, which have no `weight` of their own.
[[nodiscard]] std::set<std::string_view> things_weighed_by_secrets(const Fields& top);
/// Makes an empty or full meter lose the game. Call it after reading a world's goal.
void add_meters_to_goal(Draft& draft);

/// What a player and a character both have: a weight, and the means to carry.
[[nodiscard]] ActorDefinition read_body(const Draft& draft, const Fields& fields);

}  // namespace steelyard::content
