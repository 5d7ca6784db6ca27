#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "content/name_index.hpp"
#include "content/room/geography.hpp"
#include "content/room/names.hpp"
#include "content/toml/fields.hpp"
#include "content/toml/keys.hpp"
#include "rules/resolver.hpp"
#include "steelyard/content/file_reader.hpp"

namespace steelyard::content {

class StoryDraft;

/// Whether the file has any table of characters, objects or a story. It then needs no player and no goal.
[[nodiscard]] bool has_life(const Fields& top);

/// A room while its file is being read: the definition so far, and the ways to read a value that refers to
/// it. Each takes a node that may be null, reports what is wrong with it, and then gives no id or no value.
struct Draft {
    Draft(std::string_view text, const Fields& top, ErrorLog& errors)
        : source(text),
          log(errors),
          names(top, errors),
          geography(room, names),
          has_unnamed_player(top.find("player") != nullptr ||
                             (names.entries(Symbol::Kind::player).empty() && !has_life(top))) {}

    /// The fields of a table below the top.
    [[nodiscard]] Fields fields_of(const Node* table, std::string what,
                                   const std::vector<std::string_view>& keys) const;

    /// The fields of an entry such as `things.NAME`.
    [[nodiscard]] Fields fields_of(Symbol::Kind kind, const Node& entry,
                                   const std::vector<std::string_view>& keys) const;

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

    [[nodiscard]] ActorId actor_of(const Symbol& player) const;
    [[nodiscard]] SiteId site_or_report(const Geography::Found& found, TextPosition position) const;
    /// A place, or a list of them, each of which `find` looks up.
    [[nodiscard]] SiteId site_of(const Node* node,
                                 const std::function<Geography::Found(std::string_view)>& find);
    /// On a map: labels and cells, but no names.
    [[nodiscard]] SiteId cells(const Node* node);
    /// Where a player must be. No site for `keyword`, which is to stand for anywhere.
    [[nodiscard]] SiteId surroundings(const Node* node, std::string_view keyword = {});
    /// Exactly one place, and no pit.
    [[nodiscard]] PlaceId single_place(const Node* node, std::string_view keyword = {});

    /// Reads a definition's described keys. One that is a duration makes this a room where time matters.
    template <class Definition>
    void read(const Fields& fields, Definition& definition, std::string_view duration = {}) {
        read_keys(fields, definition, {[this](const Node& node) { return expression(&node, 1); }});
        if (!duration.empty() && fields.find(duration) != nullptr && !room.time) room.time.emplace();
    }
    /// The var that counts a weigh-in's readings; none for another scale. These follow the vars of the file.
    [[nodiscard]] VarId progress_of(ScaleId scale) const;

    [[nodiscard]] Resolver resolver();
    /// Text in the rule language, or a plain number or boolean.
    [[nodiscard]] std::optional<Condition> condition(const Node* node);
    [[nodiscard]] Expression expression(const Node* node, std::int64_t fallback);

    std::string_view source;
    /// Packs are read from here.
    Files files;
    ErrorLog& log;
    RoomContent room;
    Names names;
    Geography geography;
    /// The one of `[player]`, who comes before those of `[players]`.
    bool has_unnamed_player;
    /// A story with no map and no areas has been given one area, where everybody is.
    bool is_placeless = false;
    /// These two are made when first wanted.
    mutable NameIndex equipment_names;
    mutable Table<ScaleId, VarId> progress_vars;
};

// The sections of a room file, in the order in which they must be read.
void read_time(Draft& draft, const Node* table);
void read_places(Draft& draft, const Fields& top);
void read_doors(Draft& draft);
/// One-way cells, and where things can be thrown from.
void read_ways(Draft& draft, const Fields& top);
void read_equipment(Draft& draft, const Node* table);
void read_things(Draft& draft);
void read_scales(Draft& draft);
void read_players(Draft& draft, const Node* unnamed);
void read_vars_and_signals(Draft& draft);
/// Each adds a signal, after those of `[signals]`.
void read_modifiers(Draft& draft);
void report_circles(const Draft& draft);
void read_actions(Draft& draft);
void read_life(Draft& draft, const Fields& top);
/// After the goal, in a room that has `life`.
void add_meters_to_goal(Draft& draft);
/// A var has room for only 0 and 1 unless it says otherwise, and then the director could not steer.
void report_a_curve_out_of_reach(const Draft& draft, const StoryDraft& story);

/// What a player and a character both have: a weight, and the means to carry.
[[nodiscard]] ActorDefinition read_body(const Draft& draft, const Fields& fields);

/// The `loses` of the thing or the var in `decay`, which can fall to any of these levels.
void read_decay(Draft& draft, const Node* loses, Decay decay, Range levels);

/// A thing's `wear` and `bonus`.
void read_gear(const Draft& draft, const Fields& fields, Thing& thing);

/// Gives a map's cells to a pan, pit or door, which its name then stands for. `like` has the kind and the id.
void claim_cells(Draft& draft, const Node& entry, const Node* at, const Place& like);

[[nodiscard]] Resolved resolve_in_room(Draft& draft, const Reference& reference);

}  // namespace steelyard::content
