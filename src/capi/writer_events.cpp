#include "capi/writer.hpp"
#include "world/named_event.hpp"

namespace steelyard::capi {
namespace {

static_assert(SY_WORLD_STATUS_LOST == code_of(Status::lost));
static_assert(SY_OBJECT_CHANGE_REMOVED == code_of(ObjectChanged::Change::removed));

/// The fields of `sy_game_event` that only some kinds of event use, with ids in place of names.
struct EventFields {
    ActorId actor{};
    ActorId other{};
    ActorId about{};
    ObjectId object{};
    PlaceId from{};
    PlaceId to{};
    Cell cell{};
    sy_burden burden = SY_NO_ID;
    sy_world_status status = SY_NO_ID;
    sy_task_ending ending = SY_NO_ID;
    sy_object_change change = SY_NO_ID;
};

/// What an event is about. It has an id only if `sy_id_kind` has its kind.
struct EventName {
    const char* text = nullptr;
    std::int32_t id = SY_NO_ID;
};

class EventWriter {
public:
    EventWriter(const ResultWriter& names, Results& out) : names_(names), out_(out) {}

    sy_game_event operator()(const ActorMoved& moved) const {
        return of(SY_GAME_EVENT_KIND_ACTOR_MOVED, {},
                  {.actor = moved.actor, .from = moved.from, .to = moved.to});
    }
    sy_game_event operator()(const ThingsMoved& moved) const {
        return of(SY_GAME_EVENT_KIND_THINGS_MOVED, in_room(moved.thing),
                  {moved.to.carrier, moved.from.carrier, {}, {}, moved.from.place, moved.to.place},
                  moved.count);
    }
    sy_game_event operator()(const BurdenChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_BURDEN_CHANGED, {},
                  {.actor = changed.actor, .burden = code_of(changed.to)});
    }
    sy_game_event operator()(const StatusChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_STATUS_CHANGED, {}, {.status = code_of(changed.status)});
    }
    sy_game_event operator()(const PitFilled& filled) const {
        return of(SY_GAME_EVENT_KIND_PIT_FILLED, {}, {.to = filled.place});
    }
    sy_game_event operator()(const Triggered& fired) const {
        return of(SY_GAME_EVENT_KIND_TRIGGERED, {names_.in_room(fired.trigger)}, {.actor = fired.actor});
    }
    sy_game_event operator()(const BatchMade& made) const {
        sy_game_event event = of(SY_GAME_EVENT_KIND_BATCH_MADE, {names_.in_room(made.machine)});
        event.text = names_.in_room(made.recipe);
        return event;
    }
    sy_game_event operator()(const WallChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_WALL_CHANGED, {}, {.to = changed.place}, 0, changed.is_wall);
    }
    sy_game_event operator()(const TaskEnded& ended) const {
        return of(SY_GAME_EVENT_KIND_TASK_ENDED, in_cast(ended.offer),
                  {.actor = ended.actor,
                   .other = ended.other,
                   .object = ended.object,
                   .ending = code_of(ended.ending)});
    }
    sy_game_event operator()(const ObjectChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_OBJECT_CHANGED, in_cast(changed.kind),
                  {.object = changed.object, .change = code_of(changed.change)});
    }
    sy_game_event operator()(const WalkWanted& walk) const {
        return of(SY_GAME_EVENT_KIND_WALK_WANTED, {},
                  {.actor = walk.actor, .object = walk.object, .cell = walk.to});
    }
    sy_game_event operator()(const VarChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_VAR_CHANGED, in_room(changed.var), {}, changed.value);
    }
    sy_game_event operator()(const ScaleChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_SCALE_CHANGED, in_room(changed.scale), {}, 0, changed.is_on);
    }
    sy_game_event operator()(const DoorChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_DOOR_CHANGED, in_room(changed.door), {}, 0, changed.is_open);
    }
    sy_game_event operator()(ThingsReset /*reset*/) const { return of(SY_GAME_EVENT_KIND_THINGS_RESET); }
    sy_game_event operator()(Restarted /*restart*/) const { return of(SY_GAME_EVENT_KIND_RESTARTED); }
    sy_game_event operator()(const QuestionAsked& asked) const {
        return of(SY_GAME_EVENT_KIND_QUESTION_ASKED, {out_.text(asked.key)});
    }
    sy_game_event operator()(const QuestionAnswered& answered) const {
        return of(SY_GAME_EVENT_KIND_QUESTION_ANSWERED, {out_.text(answered.key)});
    }
    sy_game_event operator()(const WeightChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_WEIGHT_CHANGED, in_room(changed.thing), {}, changed.weight);
    }
    sy_game_event operator()(const Decided& decided) const {
        return of(SY_GAME_EVENT_KIND_DECIDED, in_cast(decided.offer),
                  {decided.actor, decided.other, {}, decided.object}, decided.delay, decided.carries_on);
    }
    sy_game_event operator()(const AnimationPlayed& played) const {
        return of(SY_GAME_EVENT_KIND_ANIMATION_PLAYED, {names_.in_cast(played.animation)},
                  {.actor = played.actor, .object = played.object}, played.ticks);
    }
    sy_game_event operator()(const MoveAnswered& answered) const {
        return of(SY_GAME_EVENT_KIND_MOVE_ANSWERED, in_cast(answered.offer), {answered.actor, answered.other},
                  0, answered.accepts);
    }
    sy_game_event operator()(const MemoryTold& told) const {
        return of(SY_GAME_EVENT_KIND_MEMORY_TOLD, {names_.in_cast(told.memory)},
                  {told.actor, told.other, told.about});
    }
    sy_game_event operator()(const PresenceChanged& changed) const {
        return of(SY_GAME_EVENT_KIND_PRESENCE_CHANGED, {}, {changed.actor}, 0, changed.is_gone);
    }
    sy_game_event operator()(const StoryEventFired& fired) const {
        return of(SY_GAME_EVENT_KIND_STORY_EVENT_FIRED, in_room(fired.event),
                  {fired.roles[0], fired.roles[1], fired.roles[2]});
    }
    sy_game_event operator()(const StoryEventLapsed& lapsed) const {
        return of(SY_GAME_EVENT_KIND_STORY_EVENT_LAPSED, in_room(lapsed.event),
                  {lapsed.roles[0], lapsed.roles[1], lapsed.roles[2]});
    }
    sy_game_event operator()(const NamedEvent auto& named) const {
        return of(SY_GAME_EVENT_KIND_NAMED, {out_.text(std::string(named.name))}, {named.actor},
                  named.amount);
    }

private:
    [[nodiscard]] EventName in_room(auto id) const { return {names_.in_room(id), number_of(id)}; }
    [[nodiscard]] EventName in_cast(auto id) const { return {names_.in_cast(id), number_of(id)}; }

    [[nodiscard]] sy_game_event of(sy_game_event_kind kind, EventName name = {}, EventFields fields = {},
                                   std::int64_t amount = 0, bool flag = false) const {
        return {.kind = kind,
                .name = name.text,
                .actor = names_.in_room(fields.actor),
                .other = names_.in_room(fields.other),
                .about = names_.in_room(fields.about),
                .object = names_.in_room(fields.object),
                .actor_id = number_of(fields.actor),
                .other_id = number_of(fields.other),
                .about_id = number_of(fields.about),
                .object_id = number_of(fields.object),
                .from = names_.in_room(fields.from),
                .to = names_.in_room(fields.to),
                .amount = amount,
                .flag = flag_of(flag),
                .x = fields.cell.x,
                .y = fields.cell.y,
                .burden = fields.burden,
                .status = fields.status,
                .ending = fields.ending,
                .change = fields.change,
                .name_id = name.id,
                .from_id = number_of(fields.from),
                .to_id = number_of(fields.to)};
    }

    const ResultWriter& names_;
    Results& out_;
};

}  // namespace

sy_game_event ResultWriter::event(const MindEvent& event) const {
    return std::visit(EventWriter(*this, out_), event);
}

sy_game_event ResultWriter::event(const Event& event, const World& world) const {
    sy_game_event written = std::visit(EventWriter(*this, out_), event);
    if (const auto* const fired = std::get_if<StoryEventFired>(&event)) {
        written.text = out_.text_or_null(world.text_of(*fired));
    }
    return written;
}

}  // namespace steelyard::capi
