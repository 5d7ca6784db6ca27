#include "content/room/common.hpp"
#include "content/room/draft.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

void read_doorways(Draft& draft, const Node& entry, const Fields& fields, DoorId id) {
    for (const std::string_view key : {"between", "from", "to"}) {
        fields.forbid(key, "is for rooms with 'areas'; on a map a door has 'at'");
    }
    fields.forbid("length", "is for rooms with 'areas'; on a map each cell is one step");
    fields.report_missing({"at", "between", "from", "to"}, "'at'");
    claim_cells(draft, entry, fields.find("at"), {.kind = Place::Kind::doorway, .door = id});
}

void read_ends(Draft& draft, const Fields& fields, DoorDefinition& door) {
    fields.forbid("at", "is for rooms with a 'map'; in areas a door has 'between', or 'from' and 'to'");
    fields.forbid_flag("wedge", "is for rooms with a 'map'");

    const auto [from, to, is_two_way] = read_door_ends(fields, draft.log);
    door.is_two_way = is_two_way;
    door.from = draft.single_place(from);
    door.to = draft.single_place(to);
    if (to != nullptr && door.to && door.from == door.to) {
        draft.log.report(to->position,
                         "the door names " + quote(to->text) + " twice; it must join two places");
    }
}

}  // namespace

void read_doors(Draft& draft) {
    // Any door's `open` may name any door's cells, so all are placed first.
    Table<DoorId, const Node*> conditions;
    for (const Node* entry : draft.names.entries(Symbol::Kind::door)) {
        const Fields fields = draft.fields_of(
            Symbol::Kind::door, *entry, keys_of<DoorDefinition>({"between", "from", "to", "at", "open"}));
        const DoorId id = draft.room.doors.add(DoorDefinition());
        draft.room.doors[id].name = entry->key;
        draft.read(fields, draft.room.doors[id], "length");
        conditions.add(fields.find("open"));
        if (draft.room.is_map()) {
            read_doorways(draft, *entry, fields, id);
        } else {
            read_ends(draft, fields, draft.room.doors[id]);
        }
    }
    for (const DoorId id : conditions.ids()) draft.room.doors[id].open = draft.expression(conditions[id], 1);
}

}  // namespace steelyard::content
