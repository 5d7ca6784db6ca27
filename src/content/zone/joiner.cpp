#include "content/zone/joiner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/name_index.hpp"
#include "content/room/common.hpp"
#include "content/zone/zone_size.hpp"

namespace steelyard::content {
namespace {

using Operation = Expression::Operation;

/// Indexes the zone's rows that the rooms can share.
struct SharedRows {
    NameIndex things;
    NameIndex equipment;
    NameIndex vars;
    NameIndex signals;
    std::set<ThingId> losing_weight;
};

/// Adds one room to a zone. A shared thing keeps its first room's definition.
class Joiner {
public:
    Joiner(RoomContent& zone, SharedRows& rows, const Member& member, ErrorLog& log)
        : zone_(zone),
          shared_rows_(rows),
          room_(member.data()),
          member_(member),
          log_(log),
          to_{member.name, {}} {
        const auto note_each = [this]<class... RowIds, class... Rows>(const Table<RowIds, Rows>&... tables) {
            (to_.firsts.emplace(noun_of(RowIds{}), tables.size()), ...);
        };
        note_each(zone.places, zone.sites, zone.pans, zone.scales, zone.doors);
        to_.vars = number_rows(room_.vars, zone.vars, rows.vars);
        to_.signals = number_rows(room_.signals, zone.signals, rows.signals);
    }

    /// On a map, the room's first row becomes `top`.
    RoomPlacement add(const std::set<std::string>& shared, int top) {
        zone_.zone_rooms.push_back({to_.name, PlaceId{zone_.places.size()}, top, {}, room_.resets_on_entry});
        add_places(top);
        if (is_first_) zone_.actors.add({"player", to_(room_.actors[the_player].start)});
        add_things(shared);
        add_logic();
        add_actions();
        add_decays();
        add_expectations();
        add_sources();
        return std::move(to_);
    }

private:
    [[nodiscard]] bool is_borrowed(const auto& row) const {
        return room_.notes->sources.borrowed.contains(row.name);
    }

    /// The ids that the room's rows will have, each a new one unless it stands in for the zone's own.
    template <class RowId, class Row>
    [[nodiscard]] Table<RowId, RowId> number_rows(const Table<RowId, Row>& ours, const Table<RowId, Row>& all,
                                                  NameIndex& index) const {
        Table<RowId, RowId> ids;
        std::size_t next = all.size();
        for (const Row& row : ours) ids.add(is_borrowed(row) ? index.find(all, row.name) : RowId{next++});
        return ids;
    }

    /// A row as the zone has it.
    template <class Row>
    [[nodiscard]] Row moved(const Row& ours) const {
        Row row = to_(ours);
        row.name.insert(0, to_.name + ".");
        return row;
    }

    void add_places(int top) {
        Site whole{to_.name, {}};
        for (const PlaceDefinition& place : room_.places) {
            const PlaceDefinition ours = moved(place);
            const PlaceId id =
                zone_.is_map() ? zone_.add_cell(place.x, place.y + top) : zone_.places.add(ours);
            static_cast<Place&>(zone_.places[id]) = ours;
            zone_.places[id].y += top;
            whole.places.push_back(id);
        }
        for (const Site& site : room_.sites) zone_.sites.add(moved(site));
        to_.whole = zone_.sites.add(std::move(whole));
    }

    /// A slot joins the zone with the first thing that is worn on it.
    void add_equipment() {
        to_.equipment = Table<SlotId, SlotId>(room_.equipment.size());
        for (const Thing& thing : room_.things) {
            if (!thing.worn_on) continue;
            const BodyPart& part = room_.equipment[thing.worn_on];
            const SlotId known = shared_rows_.equipment.find(zone_.equipment, part.name);
            to_.equipment[thing.worn_on] = known ? known : zone_.equipment.add(part);
        }
    }

    void add_things(const std::set<std::string>& shared) {
        add_equipment();
        for (const Thing& thing : room_.things) {
            const bool is_shared = shared.contains(thing.name) && !thing.is_block;
            const ThingId known = is_shared ? shared_rows_.things.find(zone_.things, thing.name) : ThingId{};
            if (known && zone_.things[known].label.empty()) zone_.things[known].label = thing.label;
            to_.things.add(known ? known : zone_.things.add(is_shared ? to_(thing) : moved(thing)));
        }
        zone_.zone_rooms.back().legend = to_(room_.legend);
        // What a later room's player starts with stands for what is carried in.
        for (const Pile& pile : room_.start) {
            if (pile.spot.place || is_first_) zone_.start.push_back(to_(pile));
        }
        for (const Allowance& allowance : room_.allowances) {
            if (is_first_) zone_.allowances.push_back(to_(allowance));
        }
    }

    void add_logic() {
        for (const PanDefinition& pan : room_.pans) {
            if (auto& accepts = zone_.pans[zone_.pans.add(moved(pan))].accepts) std::ranges::sort(*accepts);
        }
        for (const ScaleDefinition& scale : room_.scales) zone_.scales.add(moved(scale));
        for (const DoorDefinition& door : room_.doors) zone_.doors.add(moved(door));
        for (const VarDefinition& var : room_.vars) {
            if (!is_borrowed(var)) zone_.vars.add(moved(var));
        }
        for (const SignalDefinition& signal : room_.signals) {
            if (!is_borrowed(signal)) zone_.signals.add(moved(signal));
        }
        for (const ThingRecord& record : room_.records) zone_.records.push_back(to_(record));
        for (const ModifierDefinition& modifier : room_.modifiers) {
            Expression& condition = zone_.signals[zone_.modifiers.emplace_back(to_(modifier)).signal].value;
            condition = to_.while_inside(condition);
        }
    }

    [[nodiscard]] SiteId site_or_whole(SiteId site) const { return site ? to_(site) : to_.whole; }

    void add_actions() {
        for (const ActionDefinition& action : room_.actions) {
            zone_.actions[zone_.actions.add(moved(action))].at = site_or_whole(action.at);
        }
        if (!room_.can_reset) return;
        const Site at = zone_.sites[site_or_whole(room_.reset_at)];
        if (!std::exchange(zone_.can_reset, true)) {
            zone_.reset_at = zone_.sites.add(at);
            return;
        }
        Site& all = zone_.sites[zone_.reset_at];
        all.name += " or " + at.name;
        all.places.insert(all.places.end(), at.places.begin(), at.places.end());
    }

    void add_decays() {
        for (const Decay& ours : room_.decays) {
            Decay decay = to_(ours);
            if (decay.var) decay.condition = to_.while_inside(decay.condition);
            const bool is_known = decay.thing && !shared_rows_.losing_weight.insert(decay.thing).second;
            if (!is_known) zone_.decays.add(std::move(decay));
        }
    }

    void add_expectations() {
        const auto while_inside = [this](const Condition& ours) {
            Condition condition = to_(ours);
            condition.expression = to_.while_inside(condition.expression);
            return condition;
        };
        for (const auto list : {&Expectations::never, &Expectations::required, &Expectations::allow_stuck}) {
            std::ranges::transform(room_.notes->expect.*list, std::back_inserter(zone_.expect.*list),
                                   while_inside);
        }
        if (room_.goal.lose) add_way_to_lose(zone_.goal, while_inside(*room_.goal.lose));
        for (const ScaleId scale : room_.notes->expect.unique) zone_.expect.unique.push_back(to_(scale));
        for (const auto& [warning, subject] : room_.notes->expect.silenced) {
            zone_.expect.silenced.push_back({warning, subject.empty() ? to_.name : name_in_zone(subject)});
        }
    }

    [[nodiscard]] std::string name_in_zone(const std::string& name) {
        const ThingId thing = own_things_.find(room_.things, name);
        return thing ? zone_.things[to_.things[thing]].name : to_.name + "." + name;
    }

    void add_sources() {
        auto& origins = zone_.sources.origins;
        auto& includes = zone_.sources.includes;
        origins.emplace(to_.name, log_.origin_at(member_.position));
        for (const auto& [key, origin] : room_.notes->sources.origins) {
            const bool is_rule = key.starts_with(Sources::rule_mark);
            origins.emplace(is_rule ? Sources::rule(to_(Condition{key.substr(1)}).text) : name_in_zone(key),
                            origin);
            if (own_things_.find(room_.things, key)) origins.emplace(to_.name + "." + key, origin);
        }
        if (!member_.file.empty()) includes.push_back(member_.file);
        includes.insert(includes.end(), room_.notes->sources.includes.begin(),
                        room_.notes->sources.includes.end());
        for (const UnusedNames& unread : room_.notes->sources.unread) {
            zone_.sources.unread.push_back({to_.name, unread.names});
        }
    }

    RoomContent& zone_;
    SharedRows& shared_rows_;
    const RoomData& room_;
    NameIndex own_things_;
    const Member& member_;
    ErrorLog& log_;
    RoomPlacement to_;
    bool is_first_ = zone_.zone_rooms.empty();
};

void share_what_is_carried_in(const std::vector<Member>& members, std::set<std::string>& shared) {
    for (const Member& member : members) {
        const RoomData& room = member.data();
        for (const Allowance& allowance : room.allowances) shared.insert(room.things[allowance.thing].name);
        for (const Pile& pile : room.start) {
            if (pile.spot.carrier) shared.insert(room.things[pile.thing].name);
        }
        for (const ThingId thing : room.things.ids()) {
            if (room.ceiling[thing] == 0) shared.insert(room.things[thing].name);
        }
    }
}

/// A room that is left keeps its state, so a thing loses weight only while some of it is with the player, or
/// in the same room.
void stop_time_in_rooms_left(RoomContent& zone, const std::vector<RoomPlacement>& placements) {
    for (const DecayId id : zone.decays.ids()) {
        Decay& decay = zone.decays[id];
        if (!decay.thing) continue;
        Expression is_at_hand{make_term(TermKind::player_has, decay.thing.index())};
        for (const RoomPlacement& room : placements) {
            const Expression lies_there{
                make_term(TermKind::site_has, decay.thing.index(), room.whole.index())};
            is_at_hand = combined(is_at_hand, Operation::logical_or, room.while_inside(lies_there));
        }
        decay.condition = combined(decay.condition, Operation::logical_and, is_at_hand);
    }
}

}  // namespace

void add_way_to_lose(Goal& goal, Condition lose) {
    if (goal.lose) {
        lose = {goal.lose->text + ", or " + lose.text,
                combined(goal.lose->expression, Operation::logical_or, lose.expression)};
    }
    goal.lose = std::move(lose);
}

void join(const std::vector<Member>& members, std::set<std::string> shared, RoomContent& zone,
          std::vector<RoomPlacement>& placements, ErrorLog& log) {
    share_what_is_carried_in(members, shared);
    for (const Thing& thing : zone.things) shared.insert(thing.name);
    // Maps lie one below another, with a row of wall between.
    int width = 0;
    std::vector tops{0};
    for (const Member& member : members) {
        width = std::max(width, member.data().width);
        tops.push_back(width > 0 ? tops.back() + member.data().height + 1 : 0);
        if (std::cmp_greater(tops.back() - 1, RoomDefinition::max_side)) {
            log.stop(member.position,
                     fmt::format("a zone's maps may have at most {} rows in all, with one between each two",
                                 RoomDefinition::max_side));
        }
    }
    if (width > 0) zone.begin_map(width, tops.back() - 1);
    SharedRows rows;
    for (const Member& member : members) {
        placements.push_back(Joiner(zone, rows, member, log).add(shared, tops[placements.size()]));
        // An equipment slot joins only with a thing that is worn on it, so this bounds those too.
        limit_zone(limits::entries, zone.things.size(), "things", member, log);
        limit_zone(limits::zone_decays, rows.losing_weight.size(), "things that lose weight", member, log);
        limit_zone(limits::starting_piles, zone.start.size(), "piles of things", member, log);
    }
    join_settings(members, zone, log);
    check_things_agree(members, placements, shared, zone, log);
    stop_time_in_rooms_left(zone, placements);
}

}  // namespace steelyard::content
