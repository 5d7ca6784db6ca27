#include "carry/slots.hpp"
#include "content/limits.hpp"
#include "content/name_index.hpp"
#include "content/room/draft.hpp"
#include "content/spelling.hpp"
#include "content/text.hpp"
#include "content/toml/table_writer.hpp"

namespace steelyard::content {
namespace {

/// Lays out what there is at the start.
class StartingPiles {
public:
    explicit StartingPiles(Draft& draft) : draft_(draft), blocked_(draft.room.places.size()) {}

    void read(ThingId thing, const Fields& fields) {
        const Node* const at = fields.find("at");
        if (at != nullptr && at->kind != Node::Kind::table) {
            const Count count = fields.number("count", 1, any_count);
            if (is_a(Node::Kind::text, at, draft_.log)) stock(thing, at->text, at->position, count);
            return;
        }
        fields.forbid_but_default("count", 1, any_count,
                                  "needs an 'at' that is a single name, label or cell");
        for (const Node& entry : entries_of(Node::Kind::table, at, draft_.log)) {
            stock(thing, entry.key, entry.key_position, number_in(any_count, &entry, draft_.log).value_or(0));
        }
    }

private:
    /// On a map, a label wins over a player's name spelled the same.
    [[nodiscard]] ActorId carrier_named(std::string_view name) const {
        if (name == "player") return the_player;
        const Symbol* const symbol = draft_.names.find(name);
        const bool is_player = symbol != nullptr && symbol->kind == Symbol::Kind::player;
        return is_player && !draft_.geography.labels().contains(name) ? draft_.actor_of(symbol->index)
                                                                      : ActorId{};
    }

    void stock(ThingId thing, std::string_view where, TextPosition position, Count count) {
        const RoomDefinition& room = draft_.room;
        if (const ActorId carrier = carrier_named(where)) {
            if (room.things[thing].is_block && count > 0) {
                draft_.report(position, "a block cannot be carried");
            }
            add({Spot::with(carrier), thing, count}, position);
            return;
        }
        const SiteId site = draft_.site_or_report(draft_.geography.places(where, "player"), position);
        if (count == 0) return;
        for (const PlaceId place : draft_.places_in(site)) {
            if (room.places[place].kind == Place::Kind::pit) {
                draft_.report(position, "nothing can start in a pit, and {} is one", quote(where));
                return;
            }
            if (room.is_map() && room.things[thing].is_block) blocked_[place] += count;
            if (room.things[thing].is_block && blocked_[place] > 1) {
                draft_.report(position, "only one block fits in the cell {}", room.places[place].name);
                return;
            }
            add({Spot::on(place), thing, count}, position);
        }
    }

    void add(const Pile& pile, TextPosition position) {
        if (draft_.room.start.size() == limits::starting_piles) {
            draft_.stop(position, "a room may start with at most {} piles of things", limits::starting_piles);
        }
        draft_.room.start.push_back(pile);
    }

    Draft& draft_;
    Table<PlaceId, Count> blocked_;
};

void read_equipment(Draft& draft, const Node* table) {
    for (const Node& entry : entries_of(Node::Kind::table, table, draft.log)) {
        if (draft.room.equipment.size() == limits::entries) {
            draft.stop(entry.key_position, "a room may have at most {} equipment slots", limits::entries);
        }
        draft.check_name(entry);
        draft.room.equipment.add(
            {entry.key, number_in({1, largest_equipment_slot}, &entry, draft.log).value_or(1)});
    }
}

/// Reads a thing's `wear` and `bonus`. `slots` indexes the room's equipment.
void read_gear(const Draft& draft, const Fields& fields, NameIndex& slots, Thing& thing) {
    if (!fields.mentions("wear")) {
        fields.forbid("bonus",
                      "needs 'wear'; for a thing that only has to be carried, write a modifier with "
                      "if = \"player.has(" +
                          thing.name + ")\"");
    }
    const Node* const slot = fields.find("wear");
    if (slot == nullptr) return;
    fields.forbid("stack", "is for things in the bag, and what is worn takes a place of its own");
    read_keys(draft.fields_of(fields.find("bonus"), "the bonus of " + quote(thing.name), keys_of<Bonus>()),
              thing.bonus);
    if (!is_a(Node::Kind::text, slot, draft.log)) return;
    thing.worn_on = slots.find(draft.room.equipment, slot->text);
    if (thing.worn_on) return;
    const std::string meant = suggestion(slot->text, row_names(draft.room.equipment));
    draft.report(slot->position, "no equipment slot named {}{}", quote(slot->text),
                 meant.empty() ? "; list it under [equipment], with how many it holds" : meant);
}

/// The entry of a thing whose weight a secret will give.
Node with_a_stand_in_weight(const Draft& draft, Node entry) {
    if (const Node* const written = entry.find("weight")) {
        draft.report(written->key_position,
                     "{} gets its weight from a secret's 'all_of', so leave 'weight' out", quote(entry.key));
    } else if (entry.kind == Node::Kind::table) {
        TableWriter(entry).set("weight", number_node(1));
    }
    return entry;
}

}  // namespace

void read_things(Draft& draft, const Fields& top) {
    read_equipment(draft, top.find("equipment"));
    NameIndex slots;
    StartingPiles piles(draft);
    const std::set<std::string_view> drawn = things_weighed_by_secrets(top);
    for (const Node* entry : draft.names.entries(Symbol::Kind::thing)) {
        const std::optional<Node> weighed =
            drawn.contains(entry->key) ? std::optional(with_a_stand_in_weight(draft, *entry)) : std::nullopt;
        const Fields fields =
            draft.fields_of("thing", weighed ? *weighed : *entry,
                            keys_of<Thing>({"at", "count", "wear", "loses", "spoils", "container", "pours"}));
        Thing thing{entry->key};
        draft.read(fields, thing);
        if (thing.is_block) {
            constexpr std::string_view why = "is for things that are carried, and a block ('push') never is";
            for (const std::string_view key : {"bulky", "keep", "stays"}) fields.forbid_flag(key, why);
            fields.forbid_each({"stack", "wear", "bonus"}, why);
            if (!draft.room.is_map()) {
                fields.forbid_flag("pull", "is for rooms with a 'map'; in areas a block moves any way");
            }
        } else {
            fields.forbid_flag("pull", "is for blocks; add push = true");
            read_gear(draft, fields, slots, thing);
        }
        read_decay(draft, draft.resolver(), fields.find("loses"),
                   {.thing = ThingId{draft.room.things.size()}}, {0, thing.weight}, draft.room);
        piles.read(draft.room.things.add(std::move(thing)), fields);
    }
}

}  // namespace steelyard::content
