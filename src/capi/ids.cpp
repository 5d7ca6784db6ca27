// From names to ids and back, and the lookups by id that only forward.

#include <array>

#include "capi/command.hpp"
#include "capi/forward.hpp"

using namespace steelyard;
using namespace steelyard::capi;

namespace {

/// What can be asked of one kind of id, with its type erased.
struct IdKind {
    std::int32_t (*find)(Call<sy_room>& call, const char* name);
    const char* (*name)(Call<sy_room>& call, std::int32_t number);
};

template <class RowId>
constexpr IdKind id_kind{
    [](Call<sy_room>& call, const char* name) { return number_of(id_named<RowId>(call, name)); },
    [](Call<sy_room>& call, std::int32_t number) {
        const auto id = from_c<RowId>(call, number);
        return call ? owner_of<RowId>(call).name_of(id).c_str() : nullptr;
    }};

/// In the order of `sy_id_kind`.
constexpr std::array id_kinds{
    id_kind<ActorId>,  id_kind<ThingId>,   id_kind<PlaceId>,  id_kind<ScaleId>,    id_kind<DoorId>,
    id_kind<ActionId>, id_kind<VarId>,     id_kind<SignalId>, id_kind<ObjectId>,   id_kind<KindId>,
    id_kind<OfferId>,  id_kind<NeedId>,    id_kind<StatId>,   id_kind<RelationId>, id_kind<StoryEventId>,
    id_kind<HookId>,   id_kind<TemplateId>};
static_assert(id_kinds.size() == SY_ID_KIND_TEMPLATE + 1);

const IdKind& id_kind_of(Request& request, sy_id_kind kind) {
    return id_kinds[request.choice(kind, id_kinds.size() - 1, "the kind of id")];
}

template <class Holder>
sy_status give_count(sy_world* world, std::int32_t holder, Spot (*spot_of)(Holder), std::int32_t thing,
                     std::int64_t* count) {
    Call call(world);
    const Spot spot = spot_of(from_c<Holder>(call, holder));
    return ask(call, count, &World::count, spot, thing);
}

template <class RowId>
sy_status give_value(sy_world* world, std::int32_t id, std::int64_t* value) {
    return ask<std::int64_t>(Call(world), value,
                             static_cast<std::int64_t (World::*)(RowId) const>(&World::value), id);
}

}  // namespace

sy_status sy_room_id_of(sy_room* room, sy_id_kind kind, const char* name, int32_t* id) {
    Call call(room);
    const IdKind& ids = id_kind_of(call, kind);
    return call.give(id, [&] { return ids.find(call, name); });
}

sy_status sy_room_name_of(sy_room* room, sy_id_kind kind, int32_t id, const char** name) {
    Call call(room);
    const IdKind& ids = id_kind_of(call, kind);
    // The room owns the name, and the handle keeps the room alive.
    return call.give(name, [&] { return ids.name(call, id); });
}

sy_status sy_room_cell(sy_room* room, int32_t x, int32_t y, int32_t* place) {
    Call call(room);
    return call.give(place, [&] { return number_of(call->room.cell(x, y)); });
}

sy_status sy_room_line_of(sy_room* room, const sy_command* command, const char** line) {
    Call call(room);
    const Command read = command_of(call, command);
    return call.give(line, [&] { return to_c(call, to_string(call->room, read)); });
}

sy_status sy_world_count_carried(sy_world* world, int32_t actor, int32_t thing, int64_t* count) {
    return give_count(world, actor, Spot::with, thing, count);
}

sy_status sy_world_count_lying(sy_world* world, int32_t place, int32_t thing, int64_t* count) {
    return give_count(world, place, Spot::on, thing, count);
}

sy_status sy_world_readout_by_id(sy_world* world, int32_t scale, const sy_readout** readout) {
    return ask(Call(world), readout, &World::readout, scale);
}

sy_status sy_world_is_open_by_id(sy_world* world, int32_t door, sy_bool* is_open) {
    return ask(Call(world), is_open, &World::is_open, door);
}

sy_status sy_world_is_free_by_id(sy_world* world, int32_t place, sy_bool* is_free) {
    return ask(Call(world), is_free, &World::is_free, place);
}

sy_status sy_world_var_by_id(sy_world* world, int32_t var_id, int64_t* value) {
    return give_value<VarId>(world, var_id, value);
}

sy_status sy_world_signal_by_id(sy_world* world, int32_t signal_id, int64_t* value) {
    return give_value<SignalId>(world, signal_id, value);
}

sy_status sy_world_need_by_id(sy_world* world, int32_t actor, int32_t need, sy_fraction* level) {
    return ask(Call(world), level, &World::need, actor, need);
}

sy_status sy_world_task_by_id(sy_world* world, int32_t actor, const sy_task_view** task) {
    return ask(Call(world), task, &World::task, actor);
}

sy_status sy_world_stat_by_id(sy_world* world, int32_t actor, int32_t stat, int64_t* value) {
    return ask(Call(world), value, &World::stat, actor, stat);
}

sy_status sy_world_relation_by_id(sy_world* world, int32_t actor, int32_t relation, int32_t toward,
                                  int64_t* value) {
    return ask(Call(world), value, &World::relation, actor, relation, toward);
}

sy_status sy_minds_need_by_id(sy_minds* minds, int32_t character, int32_t need, sy_fraction* level) {
    return ask(Call(minds), level, &Minds::need, character, need);
}
