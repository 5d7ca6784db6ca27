#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// Lays out what there is at the start.
class Stocker {
public:
    explicit Stocker(Draft& draft) : draft_(draft), blocked_(draft.room.places.size()) {}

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
        return is_player && !draft_.geography.labels().contains(name) ? draft_.actor_of(*symbol) : ActorId{};
    }

    void stock(ThingId thing, std::string_view where, TextPosition position, Count count) {
        const RoomDefinition& room = draft_.room;
        if (const ActorId carrier = carrier_named(where)) {
            if (room.things[thing].is_block && count > 0) {
                draft_.log.report(position, "a block cannot be carried");
            }
            add({Spot::with(carrier), thing, count}, position);
            return;
        }
        const SiteId site = draft_.site_or_report(draft_.geography.places(where, "player"), position);
        if (!site || count == 0) return;
        for (const PlaceId place : room.sites[site].places) {
            if (room.places[place].kind == Place::Kind::pit) {
                draft_.log.report(position, "nothing can start in a pit, and " + quote(where) + " is one");
                return;
            }
            if (room.is_map() && room.things[thing].is_block) blocked_[place] += count;
            if (room.things[thing].is_block && blocked_[place] > 1) {
                draft_.log.report(position, "only one block fits in the cell " + room.places[place].name);
                return;
            }
            add({Spot::on(place), thing, count}, position);
        }
    }

    void add(const Pile& pile, TextPosition position) {
        if (draft_.room.start.size() == limits::starting_piles) {
            draft_.log.stop(position, fmt::format("a room may start with at most {} piles of things",
                                                  limits::starting_piles));
        }
        draft_.room.start.push_back(pile);
    }

    Draft& draft_;
    Table<PlaceId, Count> blocked_;
};

}  // namespace

void read_things(Draft& draft) {
    Stocker stocker(draft);
    for (const Node* entry : draft.names.entries(Symbol::Kind::thing)) {
        const Fields fields =
            draft.fields_of(Symbol::Kind::thing, *entry, keys_of<Thing>({"at", "count", "wear", "loses"}));
        Thing thing{entry->key};
        draft.read(fields, thing);
        if (thing.is_block) {
            constexpr std::string_view why = "is for things that are carried, and a block ('push') never is";
            for (const std::string_view key : {"bulky", "keep"}) fields.forbid_flag(key, why);
            for (const std::string_view key : {"stack", "wear", "bonus"}) fields.forbid(key, why);
        } else {
            read_gear(draft, fields, thing);
        }
        read_decay(draft, fields.find("loses"), {.thing = ThingId{draft.room.things.size()}},
                   {0, thing.weight});
        stocker.read(draft.room.things.add(std::move(thing)), fields);
    }
}

}  // namespace steelyard::content
